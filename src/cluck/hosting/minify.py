"""Scripts and styles as they are sent: without comments and spaces, which would be a third of a first visit.

Nothing is renamed, so an error still names its file and function.
"""

from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin


def read_minified(file: Path) -> bytes:
    """Any other kind of file comes as it is."""
    body = file.read_bytes()
    if file.suffix == ".js":
        return bytes(jsmin(body))
    if file.suffix == ".css":
        return bytes(cssmin(body))
    return body
