"""`cluck count`: settle an argument over a pile of real cards."""

import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import typer
from wcwidth import ljust, width

from cluck.cli.game_options import listed
from cluck.cli.narration import printable_names
from cluck.cli.variant_option import VariantFile
from cluck.engine.description import Description
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.text import fold
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.cli.narration import what_moved
from cluck.games.chicken.cli.options import DeckOptions, Rule, deck_settings
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.rulebook import CARDS, OPTIONS, Rulebook
from cluck.games.chicken.so_far import SoFar
from cluck.games.chicken.spec import GAME
from cluck.locales import LANGUAGES, text


def run(
    cards: Annotated[list[str], typer.Argument(metavar="CARD...", help=f"In order: {', '.join(CARDS)}.")],
    rule: Rule = None,
    variant: VariantFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Count the eggs in play after each card of a Chicken Chicken pile.

    Cards may be named in English, French, Spanish, German or Italian, and a variant's by their names, ids or
    emoji. Put quotes around a name of two words.

    \b
    Examples:
      cluck count egg egg hen
      cluck count egg hen hen --rule exactly_five --json
      cluck count egg golden badger --variant badger-night.toml
    """
    settings = deck_settings(variant, DeckOptions(rule=rule))
    book = settings.rulebook
    counted = beats(_read_pile(cards, book), book)
    if as_json:
        counts = [beat.count for beat in counted]
        targets = [book.target + beat.target_raised for beat in counted]
        print(json.dumps({"counts": counts, "targets": targets} if book.target_moves else {"counts": counts}))
        return
    _print_table(counted, GAME.describe(settings, "en"))
    if book.target_moves:
        print(f"A slap needs {book.target + counted[-1].target_raised}.")


def _read_pile(arguments: Sequence[str], book: Rulebook) -> list[CardId]:
    known = _CardNames(book)
    names = []
    for argument in arguments:
        # A comma parts two cards, unless it is in a card's own name.
        if _plain(argument) in known.exact:
            names.append(argument)
        else:
            names += listed([argument])
    pile = [known.card(name) for name in names]
    for first, second in pairwise(names):
        meant = known.split_in_two(first, second)
        if meant:
            typed = quote(f"{first} {second}")
            print(f'"{typed}" was taken as two cards. For one, write {meant}.', file=sys.stderr)
    if not pile:
        raise BadInput("Name at least one card, as in: cluck count egg egg")
    so_far = SoFar.of(book)
    for number, (card, following) in enumerate(pairwise(pile), 2):
        so_far = so_far.after(book, card)
        if so_far.ritual == "say_count":
            raise BadInput(f'No card is turned after the {card}, but card {number} is "{following}".')
    return pile


def _print_table(counted: Sequence[Beat], description: Description) -> None:
    cards = printable_names(description, "cards")
    counters = printable_names(description, "counters")
    column = max(12, *(width(cards[beat.card]) for beat in counted)) + 2
    print(f"     {'Card':<{column}}Eggs  What moved")
    for number, beat in enumerate(counted, 1):
        print(f"{number:>3}  {ljust(cards[beat.card], column)}{beat.count:>4}  {what_moved(beat, counters)}")
    count = counted[-1].count
    print(f"\n{count} {'egg is' if count == 1 else 'eggs are'} in play.")


class _CardNames:
    """An id goes before a name, and a variant's own name before a printed one."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.exact = _exact_names(book)
        self.folded = _printed_names() | _own_names(book)
        """For names that are typed in any case, with or without their accents and spaces."""

    def split_in_two(self, first: str, second: str) -> CardId | None:
        """The card whose name these two words make together, if there is one."""
        if not fold(first) or not fold(second):
            return None
        meant = self.folded.get(fold(first + second), [])
        return meant[0] if len(meant) == 1 else None

    def card(self, typed: str) -> CardId:
        meant = self.exact.get(_plain(typed))
        # "egg*3" must not pass for one egg.
        if not meant and not any(map(str.isdigit, typed)):
            meant = self.folded.get(fold(typed))
        if not meant:
            return pick_name(typed, self.book.cards, "a card")
        if len(meant) > 1:
            raise BadInput(f'"{quote(typed)}" could be {" or ".join(meant)}. Write one of those.')
        return meant[0]


def _exact_names(book: Rulebook) -> dict[str, list[CardId]]:
    names: dict[str, list[CardId]] = {}
    for id, card in book.cards.items():
        for spelling in {_plain(card.name), _plain(card.picture)} - {""}:
            names.setdefault(spelling, []).append(id)
    return names | {id: [id] for id in book.cards}


def _printed_names() -> dict[str, list[CardId]]:
    names = {}
    for id in CARDS:
        translations = [text(language, f"card.{id}") for language in LANGUAGES]
        for name in (*translations, *OPTIONS["nicknames"].get(id, ())):
            names[fold(name)] = [id]
    return names


def _own_names(book: Rulebook) -> dict[str, list[CardId]]:
    names: dict[str, list[CardId]] = {}
    for id, card in book.cards.items():
        if fold(card.name):
            names.setdefault(fold(card.name), []).append(id)
    return names


def _plain(name: str) -> str:
    """Keyboards differ in whether they add the emoji's variation selector."""
    return " ".join(name.casefold().replace("\ufe0f", "").split())
