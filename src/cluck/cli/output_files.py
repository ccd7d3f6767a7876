"""Checking the files that a command is to write."""

import os
from collections.abc import Iterable
from pathlib import Path

from cluck.engine.errors import BadInput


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
