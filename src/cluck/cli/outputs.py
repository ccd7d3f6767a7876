"""Finding out before a long run, and not after it, that its results could not be saved."""

import os
from pathlib import Path

from cluck.core.errors import BadInput


def check_writable(path: Path) -> None:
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
