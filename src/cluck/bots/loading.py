"""Loading a bot from somebody's Python file. This runs the file, so the server never does it."""

import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from functools import lru_cache
from os import PathLike
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple
from zlib import crc32

from cluck.bots.errors import LONGEST, describe
from cluck.bots.finding import UNPARSABLE, BotFinder
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, quote

MODULE_PREFIX = "cluck_bot_folder_"


class BotFile(NamedTuple):
    path: Path
    class_name: str = ""
    """Empty for the only bot in the file."""

    @classmethod
    def named(cls, typed: str | PathLike[str]) -> "BotFile":
        """From `FILE` or `FILE:CLASS`.

        >>> BotFile.named("bots.py:Shy").class_name, BotFile.named("C:bots.py").class_name
        ('Shy', '')
        """
        file, _, class_name = os.fspath(typed).rpartition(":")
        if file and class_name.isidentifier() and not os.path.lexists(typed):
            return cls(Path(file), class_name)
        return cls(Path(typed))


class BadBotFile(BadInput):
    """`fault` goes after the file's name."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(path, fault)
        self.fault = fault

    def __str__(self) -> str:
        return f"{quote(self.args[0], LONGEST)} {self.fault}."


def load_bot(typed: str | PathLike[str]) -> type[Bot]:
    """The bot of `FILE` or `FILE:CLASS`, loaded in this process."""
    return load_class(with_class_name(BotFile.named(typed)))


@contextmanager
def working_as_bot(typed: str) -> Iterator[type[Bot]]:
    """For a command that serves one bot, and so can be its process: it works in the bot's folder."""
    path, class_name = with_class_name(BotFile.named(typed))
    path = path.resolve()
    with chdir(path.parent):
        yield load_class(BotFile(path, class_name))


def with_class_name(file: BotFile) -> BotFile:
    """The same bot with its class named, once the file is known to have it. The file is only read."""
    path, class_name = file
    if path.suffix == ".ipynb":
        raise BadBotFile(path, "is a notebook. Export it as a .py file")
    finder = BotFinder()
    try:
        names = [bot.written.name for bot in finder.bots_in(path)]
    except OSError as error:
        raise BadBotFile(path, f"cannot be read: {error.strerror}") from None
    except UNPARSABLE as error:
        raise BadBotFile(path, _syntax_fault(error, path)) from None
    if class_name:
        if not finder.defines(path, class_name):
            raise BadBotFile(path, f"has no bot called {quote(class_name)}")
        return file
    if not names:
        if slip := finder.slip_in(path):
            raise BadBotFile(path, f"has no bot in it: {slip}")
        raise BadBotFile(path, "has no bot in it. Write a class that inherits from cluck.Bot")
    if len(names) > 1:
        listed = quote(", ".join(names), LONGEST)
        example = quote(f"{path.name}:{names[0]}", LONGEST)
        raise BadBotFile(path, f"has several bots in it: {listed}. Name one, as in {example}")
    return BotFile(path, names[0])


def load_class(file: BotFile) -> type[Bot]:
    """Run the file, and take the class that is named."""
    path, class_name = file
    try:
        module = _run(path.resolve())
    except SyntaxError as error:
        raise BadBotFile(path, _syntax_fault(error, path)) from None
    except (Exception, SystemExit) as error:
        raise BadBotFile(path, f"{describe(error)} while loading") from error
    bot = vars(module).get(class_name)
    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise BadBotFile(path, f"has no bot called {quote(class_name)}")
    if bot.choose is Bot.choose:
        raise BadBotFile(path, f"has no method choose(self, view) in its class {quote(class_name)}")
    return bot


def _syntax_fault(error: Exception, path: Path) -> str:
    if "null bytes" in str(error):
        return "cannot be read as Python. Save it as UTF-8"
    if not isinstance(error, SyntaxError):
        return f"cannot be read as Python: {quote(error, LONGEST)}"
    where = f"{quote(Path(error.filename or path).name, LONGEST)}, line {error.lineno or 1}"
    return f"has a syntax error: {quote(error.msg, LONGEST)} ({where})"


def _run(path: Path) -> ModuleType:
    """Its folder is both a package and on the path, so that `from . import plan` and `import plan` work."""
    folder = str(path.parent)
    package = ModuleType(f"{MODULE_PREFIX}{crc32(os.fsencode(folder))}")
    package.__path__ = [folder]
    sys.modules.setdefault(package.__name__, package)
    if folder not in sys.path:
        sys.path.append(folder)

    module = ModuleType(f"{package.__name__}.{path.stem.replace('.', '_')}")
    module.__file__ = str(path)
    module.__package__ = package.__name__
    sys.modules[module.__name__] = module  # Dataclasses look their module up by name.
    exec(_compiled(path.read_bytes(), path), vars(module))
    return module


@lru_cache(maxsize=1)  # A tournament loads a bot again for each table.
def _compiled(source: bytes, path: Path) -> CodeType:
    return compile(source, path, "exec")
