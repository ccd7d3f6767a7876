"""Loading a bot from somebody's Python file. This runs the file, so the server never does it."""

import sys
from os import PathLike
from pathlib import Path
from types import ModuleType

from cluck.bots.errors import LONGEST, describe
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, quote

MODULE_PREFIX = "cluck_bot_file:"


class BadBotFile(BadInput):
    """`fault` goes after the file's name."""

    def __init__(self, name: str, fault: str) -> None:
        super().__init__(name, fault)
        self.fault = fault

    def __str__(self) -> str:
        return f"{self.args[0]} {self.fault}."


def load_bot(path: str | PathLike[str]) -> type[Bot]:
    """The one bot that the file defines."""
    name = quote(path, LONGEST)
    return pick_bot(load_bots(Path(path), name), name)


def load_bots(path: Path, name: str) -> list[type[Bot]]:
    """Classes that the file imports, or only builds on, do not count. `name` is the file's, in messages."""
    module = _run_file(path, name)
    defined = [
        value
        for value in dict.fromkeys(value for value in vars(module).values() if isinstance(value, type))
        if issubclass(value, Bot) and value.__module__ == module.__name__
    ]
    return [bot for bot in defined if not any(bot in other.__mro__[1:] for other in defined)]


def pick_bot(bots: list[type[Bot]], name: str, wanted: str = "") -> type[Bot]:
    if wanted and not (bots := [bot for bot in bots if bot.__name__ == wanted][-1:]):
        raise BadBotFile(name, f"has no bot called {quote(wanted)}")
    if not bots:
        raise BadBotFile(name, "has no bot in it. Write a class that inherits from cluck.Bot")
    if len(bots) > 1:
        names = quote(", ".join(bot.__name__ for bot in bots), LONGEST)
        raise BadBotFile(name, f"has several bots in it: {names}. Give each a file of its own")
    if bots[0].choose is Bot.choose:
        raise BadBotFile(name, f"has no method choose(self, view) in its class {quote(bots[0].__name__)}")
    return bots[0]


def _run_file(path: Path, name: str) -> ModuleType:
    if path.suffix == ".ipynb":
        raise BadBotFile(name, "is a notebook. Export it as a .py file")
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BadBotFile(name, f"cannot be read: {error.strerror}") from None
    full_path = path.resolve()
    module = ModuleType(MODULE_PREFIX + full_path.as_posix().replace(".", "_"))
    module.__file__ = str(full_path)
    # Dataclasses look their module up by name, and a bot may import the files that lie beside it.
    sys.modules[module.__name__] = module
    if str(full_path.parent) not in sys.path:
        sys.path.append(str(full_path.parent))
    try:
        exec(compile(source, full_path, "exec"), vars(module))
    except SyntaxError as error:
        where = f"{quote(Path(error.filename or full_path).name, LONGEST)}, line {error.lineno or 1}"
        raise BadBotFile(name, f"has a syntax error: {quote(error.msg, LONGEST)} ({where})") from None
    except (Exception, SystemExit) as error:
        raise BadBotFile(name, f"{describe(error)} while loading") from error
    return module
