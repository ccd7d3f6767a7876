"""Python for the browser: Pyodide, and as much of Cluck as runs there."""

import gzip
import json
import tempfile
from pathlib import Path

import cluck
from tools.site.downloads import downloads, run

PACKAGE = Path(cluck.__file__).parent
NOT_DATA = ("printing/", "web/")
"""The rest of the package's data goes along, and so do the drawings, which a variant may name."""


def runtime() -> dict[str, bytes]:
    pyodide = downloads() / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    # Not every file server knows that .mjs is a script, and some would unpack a .gz on its way.
    return {
        "runtime/pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime/pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "runtime/lock.js": f"export default {json.dumps(lock)};\n".encode(),
        "runtime/python.bin": _zip((pyodide / "pyodide.asm.wasm").read_bytes()),
        "runtime/modules.bin": _zip(_pack(_modules() | _data())),
    }


def _modules() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as out:
        run("node", Path(__file__).with_name("in_pyodide.js"), downloads(), PACKAGE.parent, out)
        files = (file for file in Path(out).rglob("*") if file.is_file())
        return {file.relative_to(out).as_posix(): file.read_bytes() for file in files}


def _data() -> dict[str, bytes]:
    return {
        f"cluck/{path}": file.read_bytes()
        for file in PACKAGE.rglob("*.*")
        if (path := file.relative_to(PACKAGE).as_posix()).startswith("web/art/")
        or not path.startswith(NOT_DATA)
        if file.suffix not in (".py", ".pyc")
    }


def _pack(files: dict[str, bytes]) -> bytes:
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths])
    return b"".join([index.encode(), b"\n", *map(files.__getitem__, paths)])


def _zip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=7, mtime=0)
