"""Telling whether a bot is the same as when its tournament was stopped."""

import hashlib
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from cluck.bots.loading import BadBotFile
from cluck.bots.process.folder import contents_for, named_files
from cluck.lab.tournament.entrants import Entrant


def fingerprints(entrants: Iterable[Entrant], is_result: Callable[[Path], bool]) -> dict[Entrant, str]:
    """Of each bot's own code, and of all the data in its folder. A classmate's code does not count.

    Nor do the tournament's results, which may be saved in that folder, or an empty file that is to take them.
    """
    digest_of = cache(_digest)
    found = {}
    for entrant in entrants:
        if entrant.file is None:
            continue
        bot = entrant.file.resolve()
        digest = hashlib.sha256()
        for file in _files_that_count(bot):
            if not is_result(file) and digest_of(file):
                digest.update(os.fsencode(file.relative_to(bot.parent).as_posix()) + digest_of(file))
        found[entrant] = digest.hexdigest()[:16]
    return found


def _files_that_count(bot: Path) -> list[Path]:
    try:
        data = [file for file in contents_for(bot).files if file.suffix.lower() != ".py"]
        return sorted({*named_files(bot), *data})
    except BadBotFile:  # It will forfeit.
        return []


def _digest(file: Path) -> bytes:
    """Empty if the file is, or cannot be read."""
    with suppress(OSError), file.open("rb") as opened:
        if opened.peek():
            return hashlib.file_digest(opened, "sha256").digest()
    return b""
