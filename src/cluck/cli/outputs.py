"""Where a command's results go."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from cluck.core.errors import BadInput
from cluck.core.files import write_whole


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Find out before a long run, and not after it, that its results could not be saved."""
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in filter(None, outputs):
        _check_writable(path)
        if os.path.realpath(path) in taken:
            raise BadInput(f"Cannot write {path}: this command already uses that file. Choose another name.")
        taken.add(os.path.realpath(path))


def _check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise BadInput(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        is_device = path.exists() and not path.is_file()
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    if not is_device and not os.access(path.parent, os.W_OK):
        raise BadInput(f"Cannot write {path}: its folder is read-only.")


def save_fault(record: bytes, bot: str, seat: int | None = None) -> str:
    """Save the record of a bot's fault, never over another file, and say how to use it."""
    paths = (Path(f"bot-error-{number}.json") for number in count(1))
    try:
        path = next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == record))
        write_whole(path, record)
    except (BadInput, OSError) as trouble:
        return f"The game's record could not be saved. {trouble}"
    saved = f"The game up to that move is in {path}."
    if not Path(bot).is_file():
        return saved
    options = (f'"{bot}"' if " " in bot else bot) + ("" if seat is None else f" --seat {seat}")
    return f"{saved} To try the move again:\n  cluck replay {path} --bot {options}"
