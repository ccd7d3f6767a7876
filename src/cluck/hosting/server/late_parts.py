"""Which of the page's modules are imported only when they are needed."""

import re
from functools import cache
from posixpath import dirname, join, normpath

from cluck.hosting.files import PACKAGE

_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'\b(?:from |import |(?P<late>import\())"(?P<path>\.[^"]+)"')


@cache
def late_parts() -> list[str]:
    """The shell's come first, since a table needs them soonest.

    Otherwise a part follows the one that asks for it, as its styles must.
    """
    modules, parts = ["web/main.js"], []
    for module in modules:
        source = _JSDOC.sub("", (PACKAGE / module).read_text(encoding="utf-8"))
        for found in _IMPORT.finditer(source):
            path = normpath(join(dirname(module), found["path"]))
            if path not in modules:
                modules.append(path)
            if found["late"] and path not in parts:
                parts.append(path)
    return sorted(parts, key=lambda part: part.startswith(("games/", "web/workshop/")))
