"""The code applies cards and rooms without knowing the printed ones, so that a new one needs none."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import cluck

SOURCE = Path(cluck.__file__).parent
CARDS = tomllib.loads((SOURCE / "games/chicken/printed.toml").read_text(encoding="utf-8"))["cards"]
ROOMS = tomllib.loads((SOURCE / "games/kitchen/printed.toml").read_text(encoding="utf-8"))["rooms"]
# These also name the score, whoever turns the cards, a game, and the start that every board has.
OF_EVERY_VARIANT = {"egg", "farmer", "kitchen", "front_hall"}


def code(file):
    """Without comments, or sentences such as docstrings and the command line's help, which give examples."""
    text = file.read_text(encoding="utf-8")
    if file.suffix != ".py":
        return re.sub(r"/\*.*?\*/|(//|#) [^\n]*", "", text, flags=re.S)
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and " " in str(node.value):
            node.value = ""
    return ast.unparse(tree)


@pytest.fixture(scope="module")
def sources():
    return {
        file.relative_to(SOURCE).as_posix(): code(file)
        for suffix in ("py", "js", "css", "typ", "toml")
        for file in SOURCE.rglob(f"*.{suffix}")
        if file.parent.name != "variants" and file.parent.name != "migrations"
    }


@pytest.mark.parametrize("name", sorted({*CARDS, *ROOMS} - OF_EVERY_VARIANT))
def test_at_most_four_files_name_a_printed_card_or_room(sources, name):
    named = re.compile(rf"(?<![\w-]){name}(?![\w-])", re.IGNORECASE)
    files = [path for path, text in sources.items() if named.search(text)]
    assert 1 <= len(files) <= 4, files
