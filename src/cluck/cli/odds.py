"""`cluck odds`: exact chances for a Chicken Chicken deck."""

import json
import sys
from fractions import Fraction
from typing import Annotated

import typer

from cluck.cli.chicken_options import Rule, With, bonus_cards, house_rules
from cluck.cli.progress import progress_bar
from cluck.games.chicken.rulebook import rulebook
from cluck.lab.chicken.odds import Odds, odds

BAR_WIDTH = 50


def run(
    bonus: With = None,
    rule: Rule = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Give the exact chance that each card of Chicken Chicken is the first with five eggs in play.

    \b
    Examples:
      cluck odds
      cluck odds --with dog,worm
      cluck odds --with all --rule lazy_farmer --json
    """
    added, rules = bonus_cards(bonus), house_rules(rule)
    cards = rulebook(None, added).deck
    with progress_bar("Counting", 100) as progress:
        found = odds(cards, rulebook(None, (), rules), progress)
    if as_json:
        figures = found._asdict() | {"mean_card": found.mean_card, "cards": len(cards)}
        print(json.dumps(figures, default=float))
        return
    print(f"The base deck{' with ' + ', '.join(added) if added else ''}: {len(cards)} cards.")
    if rules:
        print(f"House rules: {', '.join(rules)}.")
    goal = "exactly five" if "exactly_five" in rules else "five or more"
    print(f"The chance that each card is the first with {goal} eggs in play:\n")
    _chart(found)
    print(f"\nFive comes first:         {_percent(1 - found.rooster - found.never)}", end="")
    print(f", on card {float(found.mean_card):.2f} on average" if found.mean_card else "")
    if "rooster" in cards:
        print(f"The rooster comes first:  {_percent(found.rooster)}")
    print(f"The deck runs out first:  {_percent(found.never)}")


def _chart(found: Odds) -> None:
    block = "█" if "█".encode(sys.stdout.encoding or "ascii", "ignore") else "#"
    tallest, so_far = max(found.first_five.values()), Fraction()
    print("Card   Chance  By then")
    for number, chance in found.first_five.items():
        so_far += chance
        bar = block * round(BAR_WIDTH * chance / tallest)
        print(f"{number:>4}  {_percent(chance)}  {_percent(so_far)}  {bar}".rstrip())


def _percent(chance: Fraction) -> str:
    """Rounding must not make the unlikely look impossible, or the likely certain."""
    shown = f"{float(chance):.2%}"
    if 0 < chance < 1:
        shown = {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)
    return f"{shown:>7}"
