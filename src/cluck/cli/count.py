"""`cluck count`: settle an argument over a pile of real cards."""

import json
import sys
from itertools import pairwise
from typing import Annotated

import typer
from wcwidth import ljust, width

from cluck.cli.chicken_options import Rule, chicken_settings, listed
from cluck.cli.narration import things_of, what_moved
from cluck.cli.variant_option import VariantFile
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.text import fold
from cluck.games.chicken.counting import beats
from cluck.games.chicken.rulebook import CARDS, OPTIONS, CardId, Rulebook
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
    settings = chicken_settings(variant, None, rule)
    book, known = settings.rulebook, _CardNames(settings.rulebook)
    # A comma parts two cards, unless it is in a card's own name.
    names = [name for each in cards for name in ([each] if _plain(each) in known.exact else listed([each]))]
    pile = [known.card(name) for name in names]
    for first, second in pairwise(names):
        if fold(first) and fold(second) and len(both := known.folded.get(fold(first + second), [])) == 1:
            typed = quote(f"{first} {second}")
            print(f'"{typed}" was taken as two cards. For one, write {both[0]}.', file=sys.stderr)
    if not pile:
        raise BadInput("Name at least one card, as in: cluck count egg egg")
    for number, (card, following) in enumerate(pairwise(pile), 2):
        if book.cards[card].ritual == "say_count":
            raise BadInput(f'No card is turned after the {card}, but card {number} is "{following}".')
    told = beats(pile, book)
    if as_json:
        print(json.dumps({"counts": [beat.count for beat in told]}))
        return
    things = things_of("chicken", settings)
    shown = {card: things["cards"][card] for card in pile}
    column = max(12, *map(width, shown.values())) + 2
    print(f"     {'Card':<{column}}Eggs  What moved")
    for number, beat in enumerate(told, 1):
        print(f"{number:>3}  {ljust(shown[beat.card], column)}{beat.count:>4}  {what_moved(beat, things)}")
    count = told[-1].count
    print(f"\n{count} {'egg is' if count == 1 else 'eggs are'} in play.")


class _CardNames:
    """An id goes before a name, and a variant's own name before a printed one."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        own: dict[str, list[CardId]] = {}
        self.exact: dict[str, list[CardId]] = {}
        for id, card in book.cards.items():
            own.setdefault(fold(card.name), []).append(id)
            for spelling in {_plain(card.name), _plain(card.picture)} - {""}:
                self.exact.setdefault(spelling, []).append(id)
        self.exact |= {id: [id] for id in book.cards}
        printed = {
            fold(name): [id]
            for id in CARDS
            for name in (*(text(each, f"card.{id}") for each in LANGUAGES), *OPTIONS["nicknames"].get(id, ()))
        }
        self.folded = printed | {name: ids for name, ids in own.items() if name}

    def card(self, typed: str) -> CardId:
        # "egg*3" must not pass for one egg.
        loosely = None if any(map(str.isdigit, typed)) else self.folded.get(fold(typed))
        meant = self.exact.get(_plain(typed)) or loosely or [pick_name(typed, self.book.cards, "a card")]
        if len(meant) > 1:
            raise BadInput(f'"{quote(typed)}" could be {" or ".join(meant)}. Write one of those.')
        return meant[0]


def _plain(name: str) -> str:
    """Keyboards differ in whether they add the emoji's variation selector."""
    return " ".join(name.casefold().replace("\ufe0f", "").split())
