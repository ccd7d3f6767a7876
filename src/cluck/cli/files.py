"""Reading and writing the files that a person names."""

import os
from contextlib import suppress
from pathlib import Path

from cluck.core.errors import BadInput


def write_whole(path: Path, data: bytes) -> None:
    """Write all of it or nothing: a failure leaves any earlier file as it was."""
    if path.is_dir():
        raise BadInput(f"Cannot write {path}: it is a folder.")
    partial = path.with_name(f".cluck-{os.getpid()}.partial")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            path.write_bytes(data)
            return
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            partial.unlink()
