"""The page's shared code goes by what each game offers, so that a new game needs no change to it."""

import re
from pathlib import Path

import cluck
from cluck import catalog
from cluck.games.chicken.rulebook import CARDS

WEB = Path(cluck.__file__).parent / "web"
WORDS = [*catalog.GAMES, "yard", "slap", "calm", "head_start", "house_rules"]
# Mama Chicken is the coach of every game.
OF_ONE_GAME = re.compile(rf"(?<![a-z])(?<!mama )({'|'.join(WORDS)})(?![a-z])", re.IGNORECASE)


def mentions(folder):
    return [
        f"{file.relative_to(folder)}:{number}: {line.strip()}"
        for file in sorted(folder.rglob("*.*"))
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if OF_ONE_GAME.search(line)
    ]


def test_shared_code_names_no_game():
    assert mentions(WEB) == []
    assert mentions(catalog.GAMES["kitchen"].folder / "web"), "the search finds nothing anywhere"


def test_no_script_or_style_names_a_printed_card():
    """The egg is also what is counted, and the farmer whoever turns the cards. Comments may give examples."""
    named = re.compile(
        rf"(?<![A-Za-z])({'|'.join(set(CARDS) - {'egg', 'farmer'})})(?![a-z_])|cards/(egg|farmer)"
    )

    def naming(*patterns):
        return [
            file.name
            for pattern in patterns
            for file in WEB.parent.glob(f"**/web/**/{pattern}")
            if named.search(re.sub(r"/\*.*?\*/|// [^\n]*", "", file.read_text(encoding="utf-8"), flags=re.S))
        ]

    assert naming("*.js", "*.css") == []
    assert naming("artwork.json"), "the search finds nothing anywhere"
