"""The catalogues of texts, for the page, for print and for board files.

A language is a folder of JSON files, one for each part of the product, that together map keys to texts.
A text has `{name}` placeholders. One that depends on a number is an object with `one` and `other`,
chosen by the value called `count`.
"""

import json
from functools import cache
from pathlib import Path

Text = str | dict[str, str]

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "fr", "es", "de", "it")

_FOR_PYTHON = ("board.", "fault.", "print.", "report.", "variant.", "rules.", "card.", "counter.")
_ALSO_FOR_THE_PAGE = (
    "rules.credit.",
    "rules.unofficial",
    "rules.title.differences",
    "rules.title.house_rules",
    "rules.house_rule.bathroom_redraw",
    "rules.kitchen.own_board",
    "editor.usual",
)
ON_DEMAND = ("editor", "workshop", "wish", "playtest")
"""The parts that the page asks for when it needs them."""


@cache
def catalogue(language: str) -> dict[str, Text]:
    """Every text of a language. English fills any gap."""
    texts = {} if language == "en" else dict(catalogue("en"))
    for part in sorted((FOLDER / language).glob("*.json")):
        texts.update(json.loads(part.read_text(encoding="utf-8")))
    return texts


def page_catalogue(language: str) -> dict[str, Text]:
    """Without what only Python reads. The page gets the rules in a game's description."""
    return {
        key: found
        for key, found in catalogue(language).items()
        if key.startswith(_ALSO_FOR_THE_PAGE)
        or not (key.startswith(_FOR_PYTHON) or key.split(".")[0] in ON_DEMAND)
    }


def part_of_catalogue(language: str, part: str) -> dict[str, Text]:
    return {key: found for key, found in catalogue(language).items() if key.startswith(f"{part}.")}


def text(language: str, key: str, /, **values: object) -> str:
    """
    >>> text("en", "room.front_hall")
    'Front Hall'
    """
    found = catalogue(language)[key]
    if isinstance(found, dict):
        singular = (0, 1) if language == "fr" else (1,)
        found = found["one" if values["count"] in singular else "other"]
    return found.format(**values)
