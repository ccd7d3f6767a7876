"""`cluck count`: settle an argument over a pile of real cards."""

import json
import sys
from functools import cache
from itertools import pairwise
from typing import Annotated

import typer

from cluck.cli.chicken_options import Rule, house_rules, listed
from cluck.core.errors import BadInput, pick_name, quote
from cluck.core.text import fold
from cluck.games.chicken.counting import beats
from cluck.games.chicken.rulebook import CARDS, CardId, rulebook
from cluck.locales import LANGUAGES, text

# What the characters are called on the printed game's cards, and what people say for short.
NICKNAMES: dict[CardId, str] = {
    "farmer": "Roger",
    "dog": "Aspen",
    "disguised_fox": "Vanessa",
    "duck": "Dolly",
    "rooster": "Rico",
    "worm": "Tiger",
    "ostrich_egg": "Double ostrich autruche avestruz Strauß struzzo",
}

TOLD: dict[str, str] = {
    "egg_laid": "one more egg",
    "ostrich_egg_laid": "counts as two",
    "hen_sits": "she sits on an egg",
    "hen_leaves": "no egg to sit on: she leaves",
    "hen_takes_worm": "she goes off with a worm",
    "fox_scares_hen": "a hen is scared off her egg",
    "fox_leaves": "no hen to scare",
    "dog_stops_fox": "a dog chases him away",
    "dog_waits": "waits for a fox",
    "worm_waits": "waits for a hen",
    "farmer_collects": "he collects the eggs",
    "duck_quacks": "quack",
    "duck_eats_worm": "she eats a worm",
    "rooster_crows": "say the count",
    "rooster_scares_hens": "every hen is scared off: say the count",
}


def run(
    cards: Annotated[list[str], typer.Argument(metavar="CARD...", help=f"In order: {', '.join(CARDS)}.")],
    rule: Rule = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Count the eggs in play after each card of a Chicken Chicken pile.

    Cards may be named in English, French, Spanish, German or Italian. Put quotes around a name of two words.

    \b
    Examples:
      cluck count egg egg hen fox
      cluck count egg hen rooster --rule loud_rooster --json
    """
    names = listed(cards)
    pile = [_card(name) for name in names]
    for first, second in pairwise(names):
        if card := _cards().get(fold(first + second)):
            both = quote(f"{first} {second}")
            print(f'"{both}" was taken as two cards. For one, write {card}.', file=sys.stderr)
    if not pile:
        raise BadInput("Name at least one card, as in: cluck count egg hen fox")
    if "rooster" in pile[:-1]:
        at = pile.index("rooster") + 1
        raise BadInput(f'No card is turned after the rooster, but card {at + 1} is "{pile[at]}".')
    told = beats(pile, rulebook(None, (), house_rules(rule)))
    if as_json:
        print(json.dumps({"counts": [beat.count for beat in told]}))
        return
    print(f"     {'Card':<14}Eggs")
    for number, beat in enumerate(told, 1):
        print(f"{number:>3}  {beat.card:<14}{beat.count:>4}  {TOLD[beat.effect]}")
    count = told[-1].count
    print(f"\n{count} {'egg is' if count == 1 else 'eggs are'} in play.")


def _card(typed: str) -> CardId:
    # "egg*3" must not pass for one egg.
    known = None if any(map(str.isdigit, typed)) else _cards().get(fold(typed))
    return known or pick_name(typed, CARDS, "a card")


@cache
def _cards() -> dict[str, CardId]:
    names = {card: [text(language, f"card.{card}") for language in LANGUAGES] for card in CARDS}
    return {fold(name): card for card in CARDS for name in names[card] + NICKNAMES.get(card, "").split()}
