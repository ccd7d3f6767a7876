"""Which of the page's modules are imported only when they are needed, so that it can fetch them ahead."""

import re
from functools import cache
from posixpath import dirname, join, normpath

from cluck.catalog import GAMES
from cluck.hosting.page_files import entry_module, web_file

_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'\b(?:from |import |(?P<late>import\())"(?P<path>\.[^"]+)"')


def lazy_modules() -> list[str]:
    """Their paths under `static/`, in the order in which to fetch them.

    Style sheets apply in the order in which they were fetched, so a part follows the one that asks for it.
    """
    entries = [entry_module(game) for game in GAMES.values()]
    return sorted(_late_imports("web/main.js", *entries), key=_urgency)


def _urgency(part: str) -> int:
    """A table needs the shared screens soonest. The workshop's styles come before its editors'."""
    if part.startswith("web/workshop/"):
        return 1
    return 2 if part.startswith("games/") else 0


@cache
def _late_imports(*first_modules: str) -> list[str]:
    modules = list(first_modules)
    parts = []
    # The list grows as this goes, until every module that can be reached has been read.
    for module in modules:
        source = _JSDOC.sub("", web_file(module).read_text(encoding="utf-8"))
        for found in _IMPORT.finditer(source):
            path = normpath(join(dirname(module), found["path"]))
            if path not in modules:
                modules.append(path)
            if found["late"] and path not in parts:
                parts.append(path)
    return parts
