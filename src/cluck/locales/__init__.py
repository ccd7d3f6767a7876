"""The catalogues of texts, one for each language.

A catalogue maps keys to texts. It is put together from the JSON files in `locales/LANGUAGE/`, here and in
each game's folder. The files that share a name make up a part, such as `editor`, and the page is sent only
the parts that it needs.

A text has `{name}` placeholders. One that depends on a number is an object with `one` and `other`, chosen
by the value called `count`. `phrase.py` holds a text until its reader's language is known, and `wording.py`
joins texts into sentences.
"""

import json
from functools import cache
from pathlib import Path

from cluck import assets

Text = str | dict[str, str]

LANGUAGES = ("en", "fr", "es", "de", "it")


def catalogue(language: str) -> dict[str, Text]:
    """Every text of a language. English fills any gap."""
    return _read(assets.folders(), language, "*")


def part_of_catalogue(language: str, part: str) -> dict[str, Text]:
    """The texts in the files of this name. English fills any gap."""
    return _read(assets.folders(), language, part)


@cache
def _read(folders: tuple[Path, ...], language: str, file_stem: str) -> dict[str, Text]:
    texts: dict[str, Text] = {}
    if language != "en":
        texts.update(_read(folders, "en", file_stem))
    for folder in folders:
        for file in sorted((folder / "locales" / language).glob(f"{file_stem}.json")):
            texts.update(json.loads(file.read_text(encoding="utf-8")))
    return texts


def text(language: str, key: str, /, **values: object) -> str:
    """
    >>> text("en", "table.wins", count=2)
    '2 wins'
    """
    found = catalogue(language)[key]
    if isinstance(found, dict):
        singular_counts = (0, 1) if language == "fr" else (1,)
        form = "one" if values["count"] in singular_counts else "other"
        found = found[form]
    return found.format(**values)
