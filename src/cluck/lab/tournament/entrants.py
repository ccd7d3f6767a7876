"""Who is in a tournament: built-in bots, files, and the files in folders. No file is run here."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cluck.bots.errors import LONGEST
from cluck.bots.finding import UNPARSABLE, BotFinder, FoundBot, looks_like_a_bot
from cluck.bots.loading import BadBotFile, BotFile
from cluck.bots.process.folder import named_files
from cluck.engine.errors import BadInput, pick_name, quote

HANDED_IN = (".py", ".ipynb", ".py.txt", ".zip")
"""Only the first is ever run. The others are listed as skipped, so that no pupil is overlooked."""


class Entrant(NamedTuple):
    name: str
    """Safe to print, and no other entrant's."""
    file: Path | None = None
    """As it was typed. A built-in bot has none."""
    chosen: str = ""
    """Its class, where the file has several."""
    skipped: bool = False
    """A file from a folder that has no bot, or is not Python."""
    slip: str = ""
    """Why it was skipped, if it looks as if it was meant to be a bot."""
    ranked: bool = True
    """False for one that only fills a seat."""

    @property
    def bot_file(self) -> BotFile | None:
        return None if self.file is None else BotFile(self.file, self.chosen)

    @property
    def argument(self) -> str:
        """What names it on the command line."""
        if self.file is None:
            return self.name
        path = str(self.file)
        if path.startswith("-"):
            path = f"./{path}"  # Or it would be read as an option.
        return f"{path}:{self.chosen}" if self.chosen else path

    def with_class(self, chosen: str) -> "Entrant":
        return self._replace(name=f"{self.name}:{quote(chosen)}", chosen=chosen)


def find_entrants(given: Sequence[str], built_in: Collection[str]) -> list[Entrant]:
    """Each bot once. Files of the same name are told apart by their folders."""
    unique: dict[object, Entrant] = {}
    finder = BotFinder()
    for word in given:
        for entrant in read_argument(word, built_in, finder):
            key = (entrant.file.resolve(), entrant.chosen) if entrant.file else entrant.name
            if key not in unique or unique[key].skipped:
                unique[key] = entrant
    return _with_distinct_names(unique.values())


def _with_distinct_names(entrants: Collection[Entrant]) -> list[Entrant]:
    namesakes = Counter(entrant.name for entrant in entrants)
    renamed: dict[str, Entrant] = {}
    for entrant in entrants:
        name = quote(entrant.argument, LONGEST) if namesakes[entrant.name] > 1 else entrant.name
        while name in renamed:
            name += "'"
        renamed[name] = entrant._replace(name=name)
    return list(renamed.values())


def read_argument(word: str, built_in: Collection[str], finder: BotFinder) -> list[Entrant]:
    try:
        return _read_argument(word, built_in, finder)
    except OSError as error:
        raise BadInput(f"Cannot read {quote(error.filename, LONGEST)}: {error.strerror}.") from None


def _read_argument(word: str, built_in: Collection[str], finder: BotFinder) -> list[Entrant]:
    if word in built_in:
        return [Entrant(word)]
    if word and Path(word).is_dir():
        return _read_folder(word, finder)
    file, chosen = BotFile.named(word)
    if file.is_file():
        entrant = Entrant(quote(file.name, LONGEST), file)
        return [entrant.with_class(chosen)] if chosen else _each_bot(entrant, _bots_in(file, finder))
    if file.suffix.lower() == ".py" or file.name != word:
        raise BadInput(f"There is no file or folder {quote(word, LONGEST)}.")
    return [Entrant(pick_name(word, built_in, "a file, a folder or a bot of this game"))]


def _read_folder(typed: str, finder: BotFinder) -> list[Entrant]:
    files = list(_handed_in(Path(typed)))
    python_files = [file for file in files if file.suffix.lower() == ".py"]
    if not python_files:
        raise BadInput(f"There is no .py file in {quote(typed, LONGEST)}.")
    folder = _Folder(python_files, finder)
    entrants = []
    for file in files:
        entrant = Entrant(quote(file.relative_to(typed).as_posix(), LONGEST), file)
        if folder.enters(file):
            entrants += _each_bot(entrant, folder.bots.get(file, []))
        elif (slip := folder.slip_in(file)) or not file.name.startswith("__"):
            entrants.append(entrant._replace(skipped=True, slip=slip))
    return entrants


class _Folder:
    """Tells the bots' files from their helpers, and from all the rest."""

    def __init__(self, python_files: list[Path], finder: BotFinder) -> None:
        self._finder = finder
        self.bots: dict[Path, list[FoundBot]] = {}
        """Of each file that can be read as Python."""
        self._broken_bots: set[Path] = set()
        for file in python_files:
            bots = _bots_in(file, finder)
            if bots is not None:
                self.bots[file] = bots
            elif _may_be_a_bot(file):
                self._broken_bots.add(file)
        self._built_on = {base for bots in self.bots.values() for bot in bots for base in bot.ancestors}

    def enters(self, file: Path) -> bool:
        """A bot that cannot work is entered too, and its forfeit says what is wrong."""
        if file in self._broken_bots:
            return file not in self._helpers
        # A class with no `choose` may be there for other bots to build on.
        return any(bot.can_choose or bot.written not in self._built_on for bot in self.bots.get(file, []))

    def slip_in(self, skipped: Path) -> str:
        if skipped in self._broken_bots:
            return "it cannot be read as Python, and another bot imports it"
        if self.bots.get(skipped) != []:
            return ""
        slip = self._finder.slip_in(skipped)
        return slip if slip and skipped not in self._helpers else ""

    @cached_property
    def _helpers(self) -> set[Path]:
        """The files that a bot imports or names."""
        helpers: set[Path] = set()
        for file, bots in self.bots.items():
            if bots:
                with suppress(BadBotFile):  # It will forfeit.
                    helpers.update(named_files(file)[1:])
        return helpers


def _bots_in(file: Path, finder: BotFinder) -> list[FoundBot] | None:
    """None if the file cannot be read as Python."""
    try:
        return finder.bots_in(file) if file.is_file() else None
    except (OSError, *UNPARSABLE):
        return None


def _may_be_a_bot(broken: Path) -> bool:
    try:
        return broken.is_file() and looks_like_a_bot(broken)
    except OSError:
        return True


def _each_bot(entrant: Entrant, bots: list[FoundBot] | None) -> list[Entrant]:
    if bots is None or len(bots) < 2:
        return [entrant]
    return [entrant.with_class(bot.written.name) for bot in bots]


def _handed_in(folder: Path) -> Iterator[Path]:
    """At any depth, but for hidden files, virtual environments, and such as __pycache__ and __MACOSX."""

    def unreadable(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__")) and not Path(parent, name, "pyvenv.cfg").exists()
        )
        for name in sorted(files):
            if name.lower().endswith(HANDED_IN) and not name.startswith("."):
                yield Path(parent, name)
