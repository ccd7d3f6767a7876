"""The chance that each card of a Chicken Chicken deck is the first one worth a slap: counted, or sampled."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from cluck.games.chicken.counting import count, empty_yard, turn_over
from cluck.games.chicken.lab.exact import OverBudgetError, first_reached
from cluck.games.chicken.rulebook import Rulebook

BUDGET = 1_000_000
"""In states. It is enough for the printed cards, with any house rules."""
FEWEST_SAMPLES = 500


class Odds(NamedTuple):
    first_five: dict[int, Fraction]
    """By the card's place in the pile, from 1. A card that asks for the count and makes it is here too."""
    stopped: Fraction
    """A card that asks for the count comes first."""
    never: Fraction
    samples: int = 0
    """How many rounds were sampled, where the deck was not counted."""

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def mean_card(self) -> Fraction | None:
        """Where the target comes on average, in the rounds that reach it."""
        reached = sum(self.first_five.values())
        return Fraction(sum(n * p for n, p in self.first_five.items()), reached) if reached else None


def odds(
    book: Rulebook, budget: int = BUDGET, progress: Callable[[int], None] = lambda percent: None
) -> Odds:
    """Exact within `budget` states. Past that, rounds are sampled until as many cards have been turned.

    So time and memory are in proportion to the budget. `progress` is told roughly what percentage is done.

    >>> from cluck.games.chicken.rulebook import PRINTED
    >>> odds(PRINTED).first_five[5], odds(PRINTED, budget=100).exact
    (Fraction(39, 4216), False)
    """
    try:
        first, samples = first_reached(book, budget, progress), 0
    except OverBudgetError:
        first = None
    if first is None:  # Not in the handler, whose traceback holds on to all that was counted.
        first, samples = _sample(book, budget, progress)
    rest = 1 - sum(first.values(), Fraction())
    if any(book.cards[id].ritual == "say_count" for id in book.deck):
        return Odds(first, rest, Fraction(), samples)
    return Odds(first, Fraction(), rest, samples)


def _sample(book: Rulebook, cards: int, progress: Callable[[int], None]) -> tuple[dict[int, Fraction], int]:
    """The seed is fixed, so that a deck always gets the same answer."""
    rng, deck, reached = Random(0), list(book.deck), Counter[int]()
    rounds = turned = 0
    while turned < cards or rounds < FEWEST_SAMPLES:
        yard = empty_yard(book)
        for at in range(len(deck)):
            drawn = rng.randrange(at, len(deck))
            deck[at], deck[drawn] = deck[drawn], deck[at]
            yard = turn_over(book, yard, deck[at])
            if book.worth_a_slap(count(book, yard)):
                reached[at + 1] += 1
                break
            if book.cards[deck[at]].ritual == "say_count":
                break
        rounds, turned = rounds + 1, turned + at + 1
        if rounds % FEWEST_SAMPLES == 0:
            progress(min(100, 100 * turned // cards))
    return {number: Fraction(times, rounds) for number, times in sorted(reached.items())}, rounds
