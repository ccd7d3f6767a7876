"""Shared Python asks the catalog, and knows no game by name. Its docstrings may give one as an example."""

import ast
import re
from pathlib import Path

import pytest

import cluck
from cluck.catalog import GAMES

PACKAGE = Path(cluck.__file__).parent
MAY_NAME_GAMES = ("games", "migrations")
PUBLIC_NAMES = {
    "__init__.py": ("ChickenView", "KitchenView"),
    "api/__init__.py": ("ChickenView", "KitchenView", "games.chicken.view", "games.kitchen.view"),
    # The types that `Game.view` is known to return.
    "api/game.py": ("ChickenView", "KitchenView", ".view", "Literal"),
    "rl/__init__.py": ("chicken_v0", "kitchen_v0"),
    "rl/chicken_v0.py": ("make_env", "AmongBots("),
    "rl/kitchen_v0.py": ("make_env", "AmongBots("),
}
"""The public entry points. In each, only a line with one of these may name a game."""
A_GAME = re.compile("|".join(GAMES), re.IGNORECASE)


def lines_that_name_a_game(source):
    """Of the code, without its comments and docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text:
            node.value.value = None
    return [line.strip() for line in ast.unparse(tree).splitlines() if A_GAME.search(line)]


def test_no_shared_module_names_a_game():
    offences = []
    for file in sorted(PACKAGE.rglob("*.py")):
        path = file.relative_to(PACKAGE)
        if path.parts[0] in MAY_NAME_GAMES:
            continue
        allowed = PUBLIC_NAMES.get(path.as_posix(), ())
        for line in lines_that_name_a_game(file.read_text(encoding="utf-8")):
            if not any(name in line for name in allowed):
                offences.append(f"{path}: {line}")
    assert offences == []


@pytest.mark.parametrize(
    "code",
    [
        'if game == "kitchen": pass',
        "from cluck.games.chicken import rules",
        "KITCHEN_BOTS = 2",
        'f"{x} trainer"',
    ],
)
def test_a_name_is_found_however_it_is_written(code):
    assert len(lines_that_name_a_game(f'"""As in the Kitchen."""\n{code}')) == 1
