"""Who is in a tournament: built-in bots, files, and the files in folders."""

import os
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cluck.bots.errors import LONGEST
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
    in_folder: bool = False
    """Nobody named this file, so it may be a module that a bot imports."""
    ranked: bool = True
    """False for one that only fills a seat."""

    @property
    def runnable(self) -> bool:
        return not self.in_folder or str(self.file).lower().endswith(".py")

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
    for word in given:
        for entrant in read_argument(word, built_in):
            key = (entrant.file.resolve(), entrant.chosen) if entrant.file else entrant.name
            if key not in unique or not unique[key].runnable:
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


def read_argument(word: str, built_in: Collection[str]) -> list[Entrant]:
    try:
        return _read_argument(word, built_in)
    except OSError as error:
        raise BadInput(f"Cannot read {quote(error.filename, LONGEST)}: {error.strerror}.") from None


def _read_argument(word: str, built_in: Collection[str]) -> list[Entrant]:
    path = Path(word)
    if word in built_in:
        return [Entrant(word)]
    if word and path.is_dir():
        return _read_folder(word)
    if path.is_file():
        return [Entrant(quote(path.name, LONGEST), path)]
    file, _, chosen = word.rpartition(":")
    if chosen.isidentifier() and Path(file).is_file():
        return [Entrant(quote(Path(file).name, LONGEST), Path(file)).with_class(chosen)]
    if word.lower().endswith(".py") or path.name != word:
        raise BadInput(f"There is no file or folder {quote(word, LONGEST)}.")
    return [Entrant(pick_name(word, built_in, "a file, a folder or a bot of this game"))]


def _read_folder(typed: str) -> list[Entrant]:
    entrants = []
    for file in _handed_in(Path(typed)):
        name = quote(file.relative_to(typed).as_posix(), LONGEST)
        entrants.append(Entrant(name, file, in_folder=True))
    if not any(entrant.runnable for entrant in entrants):
        raise BadInput(f"There is no .py file in {quote(typed, LONGEST)}.")
    return entrants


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
            if name.lower().endswith(HANDED_IN) and not name.startswith((".", "__")):
                yield Path(parent, name)
