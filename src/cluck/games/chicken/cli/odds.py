"""`cluck odds`: the chances for a Chicken Chicken deck."""

import json
import sys
from fractions import Fraction
from math import sqrt
from typing import Annotated

import typer

from cluck.cli.progress import progress_bar
from cluck.cli.variant_option import VariantFile
from cluck.engine.errors import quote
from cluck.games.chicken.cli.options import DeckOptions, Rule, With, deck_settings
from cluck.games.chicken.lab.odds import BUDGET, Odds, odds, quick_budget
from cluck.games.chicken.rulebook import Rulebook

BAR_WIDTH = 50
LEAST_SHOWN = Fraction(1, 10_000)


def run(
    bonus: With = None,
    rule: Rule = None,
    variant: VariantFile = None,
    states: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Past this many states, sample instead of counting."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Give the chance that each card of Chicken Chicken is the first worth a slap.

    It is exact, unless a variant has too many states to count in a few seconds. Then it is sampled,
    and says so.

    \b
    Examples:
      cluck odds
      cluck odds --with all --rule lazy_farmer --json
      cluck odds --variant badger-night.toml
    """
    book = deck_settings(variant, DeckOptions(bonus, rule)).rulebook
    if states is None:
        states = quick_budget(book) if variant else BUDGET
    with progress_bar("Counting", 100) as progress:
        found = odds(book, states, progress)
    if as_json:
        figures = {
            "first_five": found.first_five,
            "rooster": found.stopped,
            "never": found.never,
            "mean_card": found.mean_card,
            "cards": len(book.deck),
            "exact": found.exact,
            "samples": found.samples,
        }
        print(json.dumps(figures, default=float))
        return
    deck = quote(book.title or variant.name) if variant else "The base deck"
    if book.bonus:
        deck += f" with {', '.join(book.bonus)}"
    print(f"{deck}: {len(book.deck)} cards.")
    if book.house_rules:
        print(f"House rules: {', '.join(book.house_rules)}.")
    if found.samples:
        error = 100 / sqrt(found.samples)
        print(f"Not exact: this deck has too many states to count within the limit of {states:,}.")
        print(f"These are {found.samples:,} sampled rounds, so each chance may be {error:.1f} points off.")
        print("A higher --states takes longer, and comes closer.")
    _tell(found, book)


def _tell(found: Odds, book: Rulebook) -> None:
    goal = f"exactly {book.target}" if book.exactly else f"{book.target} or more"
    label = f"{book.target} eggs come first:"
    if book.target_moves:
        goal = "the right number of"
        label = "The target comes first:"
    if any(chance >= LEAST_SHOWN for chance in found.first_five.values()):
        print(f"The chance that each card is the first with {goal} eggs in play:\n")
        _chart(found)
    reached = _percent(1 - found.stopped - found.never)
    mean = f", on card {float(found.mean_card):.2f} on average" if found.mean_card else ""
    print(f"\n{label:<31}{reached}{mean}")
    if found.stopped:
        print(f"The count is asked for first:  {_percent(found.stopped)}")
    print(f"The deck runs out first:       {_percent(found.never)}")


def _chart(found: Odds) -> None:
    terminal_has_blocks = bool("█".encode(sys.stdout.encoding or "ascii", "ignore"))
    block = "█" if terminal_has_blocks else "#"
    tallest = max(found.first_five.values())
    so_far = Fraction()
    print("Card   Chance  By then")
    for number, chance in found.first_five.items():
        so_far += chance
        if chance >= LEAST_SHOWN:
            bar = block * round(BAR_WIDTH * chance / tallest)
            print(f"{number:>4}  {_percent(chance)}  {_percent(so_far)}  {bar}".rstrip())


def _percent(chance: Fraction) -> str:
    """Rounding must not make the unlikely look impossible, or the likely certain."""
    shown = f"{float(chance):.2%}"
    if 0 < chance < 1:
        shown = {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)
    return f"{shown:>7}"
