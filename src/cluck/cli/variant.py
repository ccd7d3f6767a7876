"""`cluck variant`: check a variant file, and tell its rules in words."""

import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cluck.assets import idea_files
from cluck.catalog import GAMES
from cluck.cli.output_files import check_outputs
from cluck.engine import own_pictures
from cluck.engine.description import Description, Item
from cluck.engine.errors import BadInput, pick_name
from cluck.engine.input.plain_data import convert
from cluck.engine.rules import JsonObject
from cluck.engine.user_files import read_whole, write_whole
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES
from cluck.engine.variant.comments import rewrite
from cluck.engine.variant.file import text_of
from cluck.locales import LANGUAGES
from cluck.locales.wording import Wording
from cluck.variants import example_variants, load_variant, variant_file

NARROWEST = 20
WIDEST = 100


def run(
    file: Annotated[
        Path | None,
        typer.Argument(
            show_default=False, help="A TOML file, or an example's name. With none, lists the examples."
        ),
    ] = None,
    lang: Annotated[str, typer.Option(metavar="CODE", help=f"The language: {', '.join(LANGUAGES)}.")] = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    copy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save it as a new file, to change.")
    ] = None,
) -> None:
    """Check a variant, and tell its rules in words: what differs, the whole rules, and then what looks odd.

    \b
    Examples:
      cluck variant
      cluck variant badger-night
      cluck variant badger-night --copy my-game.toml
      cluck variant my-game.toml --lang fr
      cluck variant my-game.toml --json
    """
    language = pick_name(lang, LANGUAGES, "a language")
    if file is None:
        if copy:
            raise BadInput("--copy needs a variant to copy. `cluck variant` lists the examples.")
        _list_examples(Wording(language), as_json)
        return
    variant = load_variant(file)
    if copy:
        _copy(variant_file(file), copy, variant)
    game = GAMES[variant["game"]]
    description = game.describe(convert({"variant": variant}, game.rules.settings), language)
    if as_json:
        print(msgspec.json.encode(description).decode())
    elif not copy:
        print("\n".join(_lines(description, Wording(language))))


def _list_examples(say: Wording, as_json: bool) -> None:
    examples = {name: load_variant(file) for name, file in example_variants().items()}
    ideas = {name: load_variant(file) for name, file in idea_files().items()}
    if as_json:
        print(msgspec.json.encode({"examples": examples, "ideas": ideas}).decode())
        return
    _print_names(examples, say)
    print("\nIdeas, each of one new rule:")
    _print_names(ideas, say)
    print("\nRead one with `cluck variant NAME`, or play it with `cluck serve --variant NAME`.")


def _print_names(variants: dict[str, JsonObject], say: Wording) -> None:
    for name, variant in sorted(variants.items(), key=lambda named: named[1]["game"]):
        print(f"{name:<18}{say('game.' + variant['game'])}")


def _copy(source: Path, target: Path, variant: JsonObject) -> None:
    """The copy holds the photos that the file only names, so it is whole wherever it goes."""
    check_outputs([target], [source])
    if target.is_file():
        raise BadInput(f"Cannot write {target}: it exists already. Choose another name.")
    data = read_whole(source, MOST_BYTES_WITH_PICTURES)
    if own_pictures.TABLE in variant:
        data = rewrite(text_of(data), variant).encode()
    write_whole(target, data)
    typer.echo(f"Wrote {target}. Change it in any text editor.", err=True)


def _lines(description: Description, say: Wording) -> Iterator[str]:
    game = say(f"game.{description.game}")
    yield f"{description.title} ({game})" if description.title else game
    if description.differences:
        yield f"\n{say('rules.title.differences')}"
        for item in description.differences:
            yield _entry("-", _words(item))
    for section in description.sections_for("screen"):
        yield f"\n{section.title}"
        for number, item in enumerate(section.items, 1):
            yield _entry(f"{number}." if section.steps else "-", _words(item))
    # Last, where a terminal leaves them in sight.
    if description.oddities:
        yield f"\n{say('rules.title.oddities')}"
        for oddity in description.oddities:
            yield _entry("!", f"{oddity.key}: {oddity.text}")


def _words(item: Item) -> str:
    text = item.brief or item.text
    return f"{item.name}: {text}" if item.name else text


def _entry(mark: str, words: str) -> str:
    """One item of a list, wrapped to the terminal."""
    columns = shutil.get_terminal_size((WIDEST, 0)).columns
    width = max(NARROWEST, min(WIDEST, columns))
    indent = f"  {mark} "
    return textwrap.fill(words, width, initial_indent=indent, subsequent_indent=" " * len(indent))
