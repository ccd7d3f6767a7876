"""Reading and writing the files that a person names."""

import glob
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from cluck.engine.errors import BadInput, quote


def read_whole(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.{_suggest_longer_name(path)}") from None
    if len(data) > most_bytes:
        raise BadInput(f"{path} is too large: the limit is {most_bytes // 1024:,} KB.")
    return data


def _suggest_longer_name(path: Path) -> str:
    """Editors add endings of their own, and file managers hide them."""
    longer = sorted(glob.glob(f"{glob.escape(str(path))}.*"))  # noqa: PTH207 - it passes over any error
    if not longer or os.path.lexists(path):
        return ""
    return f" Did you mean {quote(longer[0], 260)}?"


def write_whole(path: Path, data: bytes) -> None:
    """Write all of it or nothing: a failure leaves any earlier file as it was."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    partial = target.parent / f".cluck-{os.getpid()}.partial"
    try:
        if path.is_dir():
            raise BadInput(f"Cannot write {path}: it is a folder.")
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(data)
            return
        with partial.open("wb") as file:
            file.write(data)
            sync(file)
        try:
            partial.replace(target)
        except PermissionError:  # Windows replaces no file that a PDF viewer or a spreadsheet has open.
            raise BadInput(f"Cannot write {path}: it is read-only, or open in another program.") from None
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()


def sync(file: BinaryIO) -> None:
    """Wait until what has been written would survive a power cut."""
    file.flush()
    if sys.platform == "darwin":
        import fcntl

        # Here `fsync` stops at the drive's cache. It is still the best there is on a network share.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())
