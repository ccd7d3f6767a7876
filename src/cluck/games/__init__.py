"""The games, and the one list of them, from which `cluck.catalog` is made.

A game is one package, and none imports another. Its `spec.py` has a `GAME`, through which the rest of Cluck
finds its rules, its bots and its optional parts. Its `__init__.py` may list `COMMANDS` of its own.
"""

PACKAGES = ["cluck.games.chicken", "cluck.games.kitchen", "cluck.games.chicken.trainer"]
"""Named, not imported, so that `cluck --help` waits for no game's rules."""
