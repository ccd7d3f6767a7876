"""The chance that each card of a Chicken Chicken deck is the first one worth a slap: counted, or sampled."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import NamedTuple

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import count, empty_yard, turn_over
from cluck.games.chicken.lab.exact import OverBudgetError, first_reached
from cluck.games.chicken.rulebook import Rulebook

BUDGET = 1_000_000
"""In states. It is enough for the printed cards, with any house rules."""
FEWEST_SAMPLES = 500


class Odds(NamedTuple):
    first_five: dict[int, Fraction]
    """By the card's place in the pile, from 1. A card that asks for the count and makes it is here too."""
    rooster: Fraction
    """A card that asks for the count, such as the rooster, comes first."""
    never: Fraction
    """The deck runs out first."""
    samples: int = 0
    """How many rounds were sampled, where the deck was not counted."""

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def mean_card(self) -> Fraction | None:
        """Where the target comes on average, in the rounds that reach it."""
        reached = sum(self.first_five.values())
        if not reached:
            return None
        weighted = sum(card * chance for card, chance in self.first_five.items())
        return Fraction(weighted, reached)


def odds(
    book: Rulebook, budget: int = BUDGET, progress: Callable[[int], None] = lambda percent: None
) -> Odds:
    """Exact within `budget` states. Past that, rounds are sampled until as many cards have been turned.

    So time and memory are in proportion to the budget. `progress` is told roughly what percentage is done.

    >>> from cluck.games.chicken.rulebook import PRINTED
    >>> odds(PRINTED).first_five[5], odds(PRINTED, budget=100).exact
    (Fraction(39, 4216), False)
    """
    with suppress(OverBudgetError):
        return _with_the_rest(book, first_reached(book, budget, progress), samples=0)
    # Sampling waits until the error is gone, since its traceback holds on to all that was counted.
    return _sample(book, budget, progress)


def _with_the_rest(book: Rulebook, first_five: dict[int, Fraction], samples: int) -> Odds:
    """A deck with a card that asks for the count never runs out."""
    rest = 1 - sum(first_five.values(), Fraction())
    if book.asks_for_count:
        return Odds(first_five, rooster=rest, never=Fraction(), samples=samples)
    return Odds(first_five, rooster=Fraction(), never=rest, samples=samples)


def _sample(book: Rulebook, cards: int, progress: Callable[[int], None]) -> Odds:
    """The seed is fixed, so that a deck always gets the same answer."""
    rng = Random(0)
    deck = list(book.deck)
    reached_at = Counter[int]()
    rounds = 0
    turned = 0
    while turned < cards or rounds < FEWEST_SAMPLES:
        length, reached = _play_round(book, deck, rng)
        if reached:
            reached_at[length] += 1
        rounds += 1
        turned += length
        if rounds % FEWEST_SAMPLES == 0:
            progress(min(100, 100 * turned // cards))
    first_five = {number: Fraction(times, rounds) for number, times in sorted(reached_at.items())}
    return _with_the_rest(book, first_five, samples=rounds)


def _play_round(book: Rulebook, deck: list[CardId], rng: Random) -> tuple[int, bool]:
    """How many cards were turned, and whether the last was worth a slap. It shuffles only those."""
    yard = empty_yard(book)
    for place in range(len(deck)):
        drawn = rng.randrange(place, len(deck))
        deck[place], deck[drawn] = deck[drawn], deck[place]
        card = deck[place]
        yard = turn_over(book, yard, card)
        if book.worth_a_slap(count(book, yard)):
            return place + 1, True
        if book.cards[card].ritual == "say_count":
            return place + 1, False
    return len(deck), False
