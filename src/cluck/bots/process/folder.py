"""A bot works in a temporary copy of its own folder, so that it finds its files and spoils none."""

import ast
import os
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cluck.bots.errors import PACKAGE
from cluck.bots.finding import UNPARSABLE, parse
from cluck.bots.loading import BadBotFile

MEGABYTE = 1_000_000
NEVER_COPIED = ("__pycache__", "__MACOSX", "node_modules")


class Size(NamedTuple):
    files: int
    megabytes: int

    def __str__(self) -> str:
        return f"{self.files:,} files or {self.megabytes:,} MB"


WHOLE_FOLDER = Size(files=1000, megabytes=50)
"""A larger one is seldom the bot's alone: it may be a home folder."""
NAMED_FILES = Size(files=5000, megabytes=1000)


class Contents(NamedTuple):
    files: list[Path]
    whole: bool
    """If not, they are only the `named_files`."""


def contents_for(bot: Path) -> Contents:
    """What the copy of this bot's folder holds."""
    everything = _files_within(WHOLE_FOLDER, _entries(bot.parent))
    if everything is None:
        return Contents(named_files(bot), whole=False)
    return Contents(list(dict.fromkeys([bot, *everything])), whole=True)


def named_files(bot: Path) -> list[Path]:
    """The bot's file, and what its code imports or names in its folder, and so on for what those do."""
    unnamed = set(_entries(bot.parent)) - {bot}
    files = [bot]
    for file in files:
        words = _words_in(file)
        named = sorted(entry for entry in unnamed if entry.name in words or entry.stem in words)
        unnamed.difference_update(named)
        with_those = _files_within(NAMED_FILES, [*files, *named]) if named else files
        if with_those is None:
            raise BadBotFile(bot, f"names more than {NAMED_FILES} in its folder, which is too much to copy")
        files += with_those[len(files) :]
    return files


def copy_files(files: Iterable[Path], source: Path, copy: Path) -> None:
    """A file that is gone or locked is left out, since the bot could not have read it either."""
    for file in files:
        target = copy / file.relative_to(source)
        target.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError, PermissionError):
            shutil.copy(file, target)


class WorkingCopy:
    """Remembers a new copy, so as to undo whatever a bot does to it."""

    def __init__(self, source: Path, copy: Path) -> None:
        self.source = source
        self.copy = copy
        self._stamps = dict(_stamps_in(str(copy)))

    def restore(self) -> None:
        self.copy.mkdir(exist_ok=True)
        stamps = dict(_stamps_in(str(self.copy)))
        if stamps == self._stamps:
            return
        for name, stamp in stamps.items():
            if stamp != self._stamps.get(name):
                _remove(Path(name))
        for name, stamp in self._stamps.items():
            path = Path(name)
            if stamp == _FOLDER:
                path.mkdir(exist_ok=True)
            elif stamp != stamps.get(name):
                copy_files([self.source / path.relative_to(self.copy)], self.source, self.copy)
        self._stamps = {name: stamp for name, stamp in _stamps_in(str(self.copy)) if name in self._stamps}


_FOLDER = (-1, -1)


def _stamps_in(folder: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each file's size and time of change. A folder comes before what is in it."""
    for entry in list(os.scandir(folder)):
        if not entry.is_dir(follow_symlinks=False):
            status = entry.stat(follow_symlinks=False)
            yield entry.path, (status.st_size, status.st_mtime_ns)
        elif entry.name != "__pycache__":
            yield entry.path, _FOLDER
            yield from _stamps_in(entry.path)


def _remove(path: Path) -> None:
    """Windows removes no file that the bot still has open."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path, ignore_errors=True)
    else:
        with suppress(OSError):
            path.unlink()


def _entries(folder: Path) -> list[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError:
        return []
    return [entry for entry in entries if not entry.name.startswith(".") and entry.name not in NEVER_COPIED]


def _files_within(limit: Size, entries: Iterable[Path]) -> list[Path] | None:
    """The files among and below these, in that order, but for virtual environments. None past the limit."""
    files = []
    total_bytes = 0
    listed = list(entries)
    for entry in listed:
        try:
            status = entry.stat()
            if stat.S_ISREG(status.st_mode):
                files.append(entry)
                total_bytes += status.st_size
            elif stat.S_ISDIR(status.st_mode) and not (entry / "pyvenv.cfg").exists():
                listed += _entries(entry)
        except OSError:
            continue
        if len(listed) > limit.files or total_bytes > limit.megabytes * MEGABYTE:
            return None
    return files


def _words_in(file: Path) -> set[str]:
    """The modules that a Python file imports, the first part of each text in it, and its own name."""
    if file.suffix.lower() != ".py":
        return set()
    try:
        tree = parse(file)
    except (OSError, *UNPARSABLE):
        return set()
    imported: set[str] = set()
    texts = {file.stem}
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=str(name)):
                imported.add(name.partition(".")[0])
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                imported.update(alias.name.partition(".")[0] for alias in aliases)
            case ast.Constant(value=str(text)):
                texts.add(text.replace("\\", "/").lstrip("./").partition("/")[0])
    return texts | (imported - sys.stdlib_module_names - {PACKAGE.name})
