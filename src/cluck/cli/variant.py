"""`cluck variant`: check a variant file, and tell its rules in words."""

import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cluck.catalog import GAMES, load_variant
from cluck.core.description import Description, Item
from cluck.core.errors import pick_name
from cluck.core.plain_data import convert
from cluck.locales import LANGUAGES
from cluck.locales.wording import Wording

WIDEST = 100


def run(
    file: Annotated[Path, typer.Argument(help="A variant, as a TOML file, or the name of an example.")],
    lang: Annotated[str, typer.Option(help=f"The language: {', '.join(LANGUAGES)}.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a variant, and tell its rules in words: what differs, the whole rules, and then what looks odd.

    \b
    Examples:
      cluck variant badger-night
      cluck variant my-game.toml --lang fr
      cluck variant my-game.toml --json
    """
    language = pick_name(lang, LANGUAGES, "a language")
    variant = load_variant(file)
    game = GAMES[variant["game"]]
    description = game.describe(convert({"variant": variant}, game.rules.settings), language)
    if as_json:
        print(msgspec.json.encode(description).decode())
    else:
        print("\n".join(_lines(description, Wording(language))))


def _lines(description: Description, say: Wording) -> Iterator[str]:
    game = say(f"game.{description.game}")
    yield f"{description.title} ({game})" if description.title else game
    if description.differences:
        yield f"\n{say('rules.title.differences')}"
        yield from (_entry("-", _words(item)) for item in description.differences)
    for section in description.sections_for("screen"):
        yield f"\n{section.title}"
        for number, item in enumerate(section.items, 1):
            yield _entry(f"{number}." if section.steps else "-", _words(item))
    # Last, where a terminal leaves them in sight.
    if description.oddities:
        yield f"\n{say('rules.title.oddities')}"
        yield from (_entry("!", f"{odd.key}: {odd.text}") for odd in description.oddities)


def _words(item: Item) -> str:
    return f"{item.name}: {item.text}" if item.name else item.text


def _entry(mark: str, words: str) -> str:
    width = max(20, min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns))
    return textwrap.fill(words, width, initial_indent=f"  {mark} ", subsequent_indent=" " * (len(mark) + 3))
