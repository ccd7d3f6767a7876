"""Drawings with no shapes in them, for a browser that paints nothing.

Shapes are four in five of a game's elements, and each is styled, laid out and searched by every check.
A drawing keeps its size and its groups without them, and a tap lands on it as before.
"""

import re
from functools import cache

from cluck.hosting.server.http import pages
from cluck.hosting.server.http.pages import _bundle as whole_bundle

SHAPE = re.compile(rb"<(path|circle|ellipse|rect)\b[^>]*/>")


@cache
def _bundle_without_shapes(path, folders):
    bundle = whole_bundle(path, folders)
    return pages.compress(SHAPE.sub(b"", bundle.plain)) if path.startswith("art") else bundle


def leave_shapes_out(monkeypatch):
    monkeypatch.setattr(pages, "_bundle", _bundle_without_shapes)
