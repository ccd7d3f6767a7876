// Starts Python, and passes messages between the page and hosting/browser/backend.py.
import { isWebKit, switchOffWasmGc } from "./webkit.js";

const scope = /** @type {any} */ (self);
const RUNTIME = new URL("../../../../runtime/", import.meta.url).href;
const MODULES = "/modules";
const NEWLINE = 10;
/** The real `fetch`, since `loadPython` replaces the global one. */
const download = fetch.bind(self);

/** @param {unknown[]} message */
const tell = (...message) => scope.postMessage(message);

/** They are gzipped by the build, since a plain file server compresses nothing. @param {string} name */
async function unpack(name) {
  const response = await download(`${RUNTIME}${name}.bin`);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const counting = new TransformStream({
    transform(chunk, stream) {
      tell("loaded", chunk.length);
      stream.enqueue(chunk);
    },
  });
  const plain = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(plain).arrayBuffer();
}

/** A line of JSON with each file's path and size, and then the files. @param {any} FS @param {Uint8Array} pack */
function install(FS, pack) {
  let at = pack.indexOf(NEWLINE) + 1;
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  for (const [name, size] of index) {
    const path = `${MODULES}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {Error} error */
function fail(error) {
  const tooOld = ["CompileError", "LinkError", "SyntaxError", "ReferenceError"].includes(error.name);
  if (!tooOld) console.warn(error);
  tell("failed", tooOld ? "too_old" : "no_runtime");
}

async function loadPython() {
  // Pyodide tries wasm-gc as soon as it is imported.
  if (isWebKit) switchOffWasmGc();
  const [wasm, pack, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    unpack("python"),
    unpack("modules"),
    import(`${RUNTIME}pyodide.js`),
    import(`${RUNTIME}pyodide.asm.js`),
  ]);
  // Pyodide would fetch its own files, and keep it to itself if it could not compile them.
  scope.fetch = async () => new Response();
  scope.WebAssembly.instantiateStreaming = (/** @type {unknown} */ _, /** @type {any} */ imports) =>
    WebAssembly.instantiate(wasm, imports).catch((error) => {
      fail(error);
      return new Promise(() => {}); // Pyodide waits on this until the page ends the worker.
    });
  return loadPyodide({
    indexURL: RUNTIME,
    packageBaseUrl: RUNTIME,
    lockFileContents: import(`${RUNTIME}lock.js`).then((lock) => lock.default),
    createPyodideModule,
    env: { PYTHONPATH: MODULES },
    fsInit: async (/** @type {unknown} */ FS) => install(FS, new Uint8Array(pack)),
    stderr: console.error,
  });
}

/** @param {any[]} message Python's own objects among its parts, such as bytes, become JavaScript's. */
function tellFromPython(...message) {
  tell(...message.map((part) => part?.toJs?.() ?? part));
}

async function start() {
  const pyodide = await loadPython();
  const backend = pyodide.pyimport("cluck.hosting.browser.backend").BrowserBackend(tellFromPython);
  // What has been imported stays for good, so the collector need never pause a table to look at it.
  pyodide.pyimport("gc").freeze();
  // A message's name is that of one of the backend's methods.
  scope.onmessage = (/** @type {MessageEvent} */ { data: [name, ...parts] }) => {
    const pythonParts = parts.map((/** @type {unknown} */ part) => pyodide.toPy(part));
    try {
      backend[name](...pythonParts);
    } catch (error) {
      console.error(error);
      tell("failed", "server_error");
    }
    for (const part of pythonParts) part?.destroy?.();
  };
  // Such as running out of memory, after which Python is of no more use.
  pyodide._api.on_fatal = () => tell("failed", "server_error");
  // For the browser's console.
  Object.assign(scope, { pyodide, backend });
  tell("ready");
}

start().catch(fail);
