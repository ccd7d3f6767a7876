"""Scripts and styles as they are sent: without comments and spaces, which a first visit cannot afford.

Nothing is renamed, so an error still names its file and function. The sheets that a style sheet imports are
sent as part of it, since one file is much lighter than several small ones.
"""

import re
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

_CSS_IMPORT = re.compile(rb'^@import "(?P<path>[^"]+)";', re.MULTILINE)


def read_minified(file: Path) -> bytes:
    """Any other kind of file comes as it is."""
    if file.suffix == ".js":
        return bytes(jsmin(file.read_bytes()))
    if file.suffix == ".css":
        sheets = b"\n".join(sheet.read_bytes() for sheet in source_files(file))
        return bytes(cssmin(_CSS_IMPORT.sub(b"", sheets)))
    return file.read_bytes()


def source_files(file: Path) -> list[Path]:
    """What is sent for this file, in order: any sheets that it imports, and then itself."""
    sources = []
    if file.suffix == ".css":
        for found in _CSS_IMPORT.finditer(file.read_bytes()):
            sources += source_files(file.parent / found["path"].decode())
    return [*sources, file]
