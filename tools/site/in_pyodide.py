"""Runs in Pyodide, at build time: finds the modules that the site imports, and compiles them.

It imports the backend, every route's handler and the games' parts, and then whatever any function of an
imported module could import, until there is no more.
What a browser cannot import, such as Numba, stays behind.
"""

import dis
import marshal
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, ModuleType

FOR_DEBUGGING = ("bdb", "code", "doctest", "pdb", "pprint", "pydoc", "py_compile", "tracemalloc", "unittest")
FOR_A_TERMINAL = ("_pyrepl", "argparse", "getopt", "rlcompleter")
FOR_A_NETWORK = ("email", "http", "urllib", "webbrowser")
FOR_PROCESSES = ("multiprocessing", "concurrent.futures.process", "concurrent.futures.interpreter")
OF_NO_USE = (*FOR_DEBUGGING, *FOR_A_TERMINAL, *FOR_A_NETWORK, *FOR_PROCESSES, "ctypes", "tarfile")
"""Functions of the standard library import these, and the site calls none of those functions.
A module of ours that imports one at its top still gets it."""
PARTS_LEFT_BEHIND = ("commands", "environment", "narration", "play_outs")
"""The fields of a `GameSpec` that only an installed Cluck uses."""
WITH_DOCSTRINGS = ("cluck", "pyodide", "_pyodide")
"""The others lose theirs, and their assertions."""


def modules() -> dict[str, bytes]:
    """Each one's compiled file, by its path."""
    _import_entry_points()
    files: dict[str, bytes] = {}
    seen = {"__main__", __name__}
    # Compiling a module imports what its functions could, so this goes on until nothing new comes.
    while fresh := sorted(set(sys.modules) - seen):
        seen.update(fresh)
        for name in fresh:
            files |= _compile(sys.modules[name])
    return files


def _import_entry_points() -> None:
    import_module("cluck.hosting.browser.backend")
    for route in import_module("cluck.routes.index").ROUTES:
        import_module(route.module)
    for game in import_module("cluck.catalog").GAMES.values():
        for name, part in game.parts.items():
            if name not in PARTS_LEFT_BEHIND:
                part.load()
    # Codecs are imported by name, and people's files come in any of them.
    for codec in pkgutil.iter_modules(import_module("encodings").__path__):
        with suppress(ImportError):
            import_module(f"encodings.{codec.name}")


def _compile(module: ModuleType) -> dict[str, bytes]:
    spec = getattr(module, "__spec__", None)
    if spec is None or not spec.has_location or not spec.origin:
        return {}
    path = spec.name.replace(".", "/")
    if spec.origin.endswith(".so"):
        return {f"{path}.so": Path(spec.origin).read_bytes()}
    path += "/__init__.py" if spec.submodule_search_locations is not None else ".py"
    optimize = 0 if spec.name.partition(".")[0] in WITH_DOCSTRINGS else 2
    code = compile(spec.loader.get_data(spec.origin), path, "exec", dont_inherit=True, optimize=optimize)
    for name in _late_imports(code, spec.parent):
        if not _is_of_no_use(name):
            with suppress(ImportError):
                import_module(name)
    header = MAGIC_NUMBER + bytes(12)  # No flags, and no date or size of a source.
    return {f"{path}c": header + marshal.dumps(code)}


def _is_of_no_use(name: str) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in OF_NO_USE)


def _late_imports(code: CodeType, package: str) -> Iterator[str]:
    """What its functions import. After `from a import b`, `a.b` may be a module too."""
    is_function = code.co_flags & CO_OPTIMIZED
    if is_function and dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
        # An import is three steps: its number of dots, the names that it wants, and the module.
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                name = resolve_name("." * level.argval + step.argval, package)
                yield name
                for wanted in names.argval or ():
                    yield f"{name}.{wanted}"
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _late_imports(inner, package)
