"""Python for the browser: Pyodide, and as much of Cluck as runs there."""

import gzip
import json
import tempfile
from pathlib import Path

import cluck
from cluck.assets import idea_files
from tools.site.downloads import downloads, run

PACKAGE = Path(cluck.__file__).parent


def runtime() -> dict[str, bytes]:
    pyodide = downloads() / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Not every file server knows that .mjs is a script, and some would unpack a .gz on its way.
    return {
        "runtime/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "runtime/lock.js": f"export default {json.dumps(lock)};\n".encode(),
        "runtime/python.bin": zipped((pyodide / "pyodide.asm.wasm").read_bytes()),
        "runtime/modules.bin": zipped(_pack(_modules() | _data())),
    }


def _modules() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as out:
        run("node", Path(__file__).with_name("in_pyodide.js"), downloads(), PACKAGE.parent, out)
        files = (file for file in Path(out).rglob("*") if file.is_file())
        return {file.relative_to(out).as_posix(): file.read_bytes() for file in files}


def _data() -> dict[str, bytes]:
    files = {}
    for file in PACKAGE.rglob("*.*"):
        path = file.relative_to(PACKAGE)
        if _is_read_by_python(path):
            files[f"cluck/{path.as_posix()}"] = file.read_bytes()
    for file in idea_files().values():
        files[f"cluck/ideas/{file.name}"] = file.read_bytes()
    return files


def _is_read_by_python(path: Path) -> bool:
    """Of the page's files, Python reads only the art, which a variant may name."""
    if path.suffix in (".py", ".pyc"):
        return False
    return "web" not in path.parts or "art" in path.parts


def _pack(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then the files. `worker.js` unpacks it."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths])
    bodies = b"".join(files[path] for path in paths)
    return index.encode() + b"\n" + bodies


def zipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)
