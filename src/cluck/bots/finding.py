"""Finding the bots in a Python file by reading it. Nothing is run: the file may be somebody's `train.py`.

A class is a bot if its bases lead to `cluck.Bot`, through however many classes and imports.
"""

import ast
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cluck.bots.errors import PACKAGE
from cluck.engine.errors import quote

LONGEST_IMPORT = 12
"""In dotted parts. Files that import each other can make a name grow for ever."""
LOOKS_LIKE_A_BOT = re.compile(rb"class\s+\w+\s*\(.*Bot\b|def\s+choose\s*\(\s*self")
UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


class _Import(NamedTuple):
    parts: tuple[str, ...]
    """A dotted name, as in `cluck.Bot`."""
    package: Path | None = None
    """The folder that a relative import starts from."""

    def joined(self, *parts: str) -> "_Import":
        return _Import(self.parts + parts, self.package)


@dataclass(eq=False)
class WrittenClass:
    name: str
    file: Path
    bases: "list[WrittenClass | _Import]"
    says_bot: bool
    """Whether a base is written as `Bot`. That counts even with no import, so that the slip is told."""
    has_choose: bool


Meanings = list[WrittenClass | _Import]
"""All that a name may stand for. It can be bound twice, as in `try` and `except`."""


@dataclass
class _Module:
    classes: dict[str, WrittenClass] = field(default_factory=dict)
    names: dict[str, Meanings] = field(default_factory=dict)
    starred: list[_Import] = field(default_factory=list)

    def bind(self, name: str, meanings: Meanings) -> None:
        self.names[name] = list(dict.fromkeys(self.names.get(name, []) + meanings))

    def look_up(self, name: str, *attributes: str) -> Meanings:
        meanings = self.names.get(name) or [module.joined(name) for module in self.starred]
        if not attributes:
            return list(meanings)
        return [meaning.joined(*attributes) for meaning in meanings if isinstance(meaning, _Import)]


class FoundBot(NamedTuple):
    written: WrittenClass
    ancestors: list[WrittenClass]

    @property
    def can_choose(self) -> bool:
        """`Bot.choose` itself only raises."""
        return any(each.has_choose and not _is_bot_itself(each) for each in [self.written, *self.ancestors])


class BotFinder:
    """It reads each file once, so keep one only for as long as the files stay the same."""

    def __init__(self) -> None:
        self._modules: dict[Path, _Module] = {}

    def bots_in(self, file: Path) -> list[FoundBot]:
        """Classes that the file imports, or only builds on, do not count. Raises as `parse` does."""
        file = file.resolve()
        bots = []
        for written in self._read(file).classes.values():
            ancestors = self._ancestors(written, file.parent)
            if any(each.says_bot or _is_bot_itself(each) for each in [written, *ancestors]):
                bots.append(FoundBot(written, ancestors))
        built_on = {ancestor for bot in bots for ancestor in bot.ancestors}
        return [bot for bot in bots if bot.written not in built_on]

    def defines(self, file: Path, name: str) -> bool:
        """Whether the file gives anything that name, as it may a class that a function has made."""
        return name in self._read(file.resolve()).names

    def slip_in(self, file: Path) -> str:
        """Why a class with a `choose` is no bot, in a file that has none. Empty if there is no such class."""
        classes = self._read(file.resolve()).classes
        for node in ast.walk(parse(file)):
            if not (isinstance(node, ast.ClassDef) and _has_choose(node)):
                continue
            its_class = f"its class {quote(node.name)}"
            if node.name not in classes:
                return f"{its_class} must be moved out of the function, class or `if` that it is in"
            if not node.bases:
                return f"{its_class} does not inherit from cluck.Bot"
            base = quote(".".join(_dotted(node.bases[0])))
            return f"{its_class} inherits from {base}, which is misspelt, wrongly imported or no cluck.Bot"
        return ""

    def _read(self, file: Path) -> _Module:
        if file not in self._modules:
            self._modules[file] = _read_module(file)
        return self._modules[file]

    def _ancestors(self, written: WrittenClass, folder: Path) -> list[WrittenClass]:
        waiting = list(written.bases)
        seen: Meanings = [written]
        while waiting:
            meaning = waiting.pop()
            if meaning in seen:
                continue
            seen.append(meaning)
            if isinstance(meaning, WrittenClass):
                waiting += meaning.bases
            elif len(meaning.parts) <= LONGEST_IMPORT:
                waiting += self._follow(meaning, folder)
        return [each for each in seen[1:] if isinstance(each, WrittenClass)]

    def _follow(self, name: _Import, folder: Path) -> Meanings:
        """What the modules along a dotted name say that the rest of it is."""
        if name.package:
            return self._look_inside(name.package, name.parts)
        top, *rest = name.parts
        if top in sys.stdlib_module_names:
            return []
        roots = [PACKAGE.parent] if top == PACKAGE.name else [folder, *map(Path, sys.path)]
        return [meaning for root in roots for meaning in self._look_inside(root / top, rest)]

    def _look_inside(self, module: Path, parts: Iterable[str]) -> Meanings:
        """`module` is a package's folder, or a file without its `.py`."""
        meanings: Meanings = []
        rest = list(parts)
        while rest:
            for file in (module / "__init__.py", Path(f"{module}.py")):
                try:
                    meanings += self._read(file.resolve()).look_up(*rest)
                except OSError:
                    continue
                except UNPARSABLE:
                    # Whatever builds on it counts as a bot, so that the fault is told.
                    if looks_like_a_bot(file):
                        meanings.append(_unreadable_bot(rest[0], file))
            module /= rest.pop(0)
        return meanings


def parse(file: Path) -> ast.Module:
    """Raises `OSError`, or one of `UNPARSABLE`."""
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(file.read_bytes(), file.name)


def looks_like_a_bot(file: Path) -> bool:
    """For a file that Python cannot parse, perhaps because it was saved as UTF-16."""
    return bool(LOOKS_LIKE_A_BOT.search(file.read_bytes().replace(b"\0", b"")))


def _unreadable_bot(name: str, file: Path) -> WrittenClass:
    return WrittenClass(name, file.resolve(), bases=[], says_bot=True, has_choose=True)


def _is_bot_itself(written: WrittenClass) -> bool:
    return written.name == "Bot" and written.file.is_relative_to(PACKAGE.resolve())


def _read_module(file: Path) -> _Module:
    module = _Module()
    for statement in _run_on_import(parse(file)):
        match statement:
            case ast.Import(names=aliases):
                for alias in aliases:
                    parts = tuple(alias.name.split("."))
                    module.bind(alias.asname or parts[0], [_Import(parts if alias.asname else parts[:1])])
            case ast.ImportFrom():
                _bind_imported(module, statement, file)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                module.bind(name, module.look_up(*_dotted(value)))
            case ast.ClassDef(name=name):
                module.classes[name] = _read_class(module, statement, file)
                module.bind(name, [module.classes[name]])
    return module


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    """The statements that bind a module's names: none in a function, a class or the part for `__main__`."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.expr() | ast.FunctionDef() | ast.AsyncFunctionDef():
                pass
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
                pass
            case ast.ClassDef():
                yield child
            case _:
                yield child
                yield from _run_on_import(child)


def _bind_imported(module: _Module, statement: ast.ImportFrom, file: Path) -> None:
    parts = tuple(statement.module.split(".")) if statement.module else ()
    package = file.parents[min(statement.level, len(file.parents)) - 1] if statement.level else None
    source = _Import(parts, package)
    for alias in statement.names:
        if alias.name == "*":
            module.starred.append(source)
        else:
            module.bind(alias.asname or alias.name, [source.joined(alias.name)])


def _read_class(module: _Module, statement: ast.ClassDef, file: Path) -> WrittenClass:
    bases = [_dotted(base) for base in statement.bases]
    return WrittenClass(
        name=statement.name,
        file=file,
        bases=[meaning for base in bases for meaning in module.look_up(*base)],
        says_bot=any(base in (("Bot",), ("cluck", "Bot")) for base in bases),
        has_choose=_has_choose(statement),
    )


def _has_choose(statement: ast.ClassDef) -> bool:
    return any(getattr(member, "name", "") == "choose" for member in statement.body)


def _dotted(expression: ast.expr) -> tuple[str, ...]:
    """The parts of a name such as `cluck.Bot`. Anything else gives a name that nothing has."""
    match expression:
        case ast.Name(id=name):
            return (name,)
        case ast.Attribute(value=owner, attr=name):
            return (*_dotted(owner), name)
        case ast.Subscript(value=generic):
            return _dotted(generic)
    return ("?",)
