// node in_pyodide.js DOWNLOADS SOURCE OUT: runs in_pyodide.py, and writes its files under OUT.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

const [downloads, source, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(downloads, "pyodide", "pyodide.mjs")).href);
// With a fixed seed, the same source always compiles to the same bytes.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/source", source);
pyodide.mountNodeFS("/wheels", join(downloads, "wheels"));
pyodide.runPython("import sys; sys.path += ['/source', '/wheels']");
pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
try {
  for (const [path, bytes] of pyodide.runPython("[*modules().items()]").toJs()) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), bytes);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
