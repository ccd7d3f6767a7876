"""The chance that each card of a Chicken Chicken deck is the first one worth a slap: counted, or sampled."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Literal, NamedTuple

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import asks_for_count, carry_out, first_yard, net_count
from cluck.games.chicken.lab.exact import OverBudgetError, first_reached, running_out, slowness
from cluck.games.chicken.rulebook import Rulebook

BUDGET = 1_000_000
"""In states. It is enough for the printed cards, with any house rules."""
FEWEST_SAMPLES = 500
"""With printed cards. Those that take more effort to turn get fewer, down to a tenth."""
STATES_PER_CARD = 2
"""What it costs to draw a printed card and turn it."""

End = Literal["reached", "stopped", "never"]


class Odds(NamedTuple):
    first_five: dict[int, Fraction]
    """By the card's place in the pile, from 1. A card that asks for the count and makes it is here too."""
    stopped: Fraction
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


def quick_budget(book: Rulebook) -> int:
    """With no more states than this, any variant's odds take a few seconds at most."""
    return BUDGET // slowness(book)


def odds(
    book: Rulebook, budget: int = BUDGET, progress: Callable[[int], None] = lambda percent: None
) -> Odds:
    """Exact within `budget` states. Past that, rounds are sampled for about as long again.

    So time and memory are in proportion to the budget. `progress` is told roughly what percentage is done.

    >>> from cluck.games.chicken.rulebook import PRINTED
    >>> odds(PRINTED).first_five[5], odds(PRINTED, budget=100).exact
    (Fraction(39, 4216), False)
    """
    with suppress(OverBudgetError):
        return exact_odds(book, budget, progress)
    # Sampling waits until the error is gone, since its traceback holds on to all that was counted.
    cards = budget * slowness(book) // (STATES_PER_CARD * book.effort)
    return _sample(book, max(1, cards), progress)


def exact_odds(book: Rulebook, budget: int, progress: Callable[[int], None]) -> Odds:
    """Raises `OverBudgetError` past `budget` states."""
    first_five = first_reached(book, budget, progress)
    reached = sum(first_five.values(), Fraction())
    never = running_out(book, reached, budget)
    return Odds(first_five, stopped=1 - reached - never, never=never)


def _sample(book: Rulebook, cards: int, progress: Callable[[int], None]) -> Odds:
    """The seed is fixed, so that a deck always gets the same answer."""
    rng = Random(0)
    deck = list(book.deck)
    reached_at = Counter[int]()
    ends = Counter[End]()
    rounds = 0
    turned = 0
    fewest = FEWEST_SAMPLES // min(book.effort, 10)
    while turned < cards or rounds < fewest:
        length, end = _play_round(book, deck, rng)
        ends[end] += 1
        if end == "reached":
            reached_at[length] += 1
        rounds += 1
        turned += length
        if rounds % fewest == 0:
            progress(min(100, 100 * turned // cards))
    first_five = {number: Fraction(times, rounds) for number, times in sorted(reached_at.items())}
    return Odds(first_five, Fraction(ends["stopped"], rounds), Fraction(ends["never"], rounds), rounds)


def _play_round(book: Rulebook, deck: list[CardId], rng: Random) -> tuple[int, End]:
    """How many cards were turned, and what ended the round. It shuffles only those."""
    yard = first_yard(book)
    for place in range(len(deck)):
        drawn = rng.randrange(place, len(deck))
        deck[place], deck[drawn] = deck[drawn], deck[place]
        yard, deeds = carry_out(book, book.at_card[deck[place]], yard)
        if book.worth_a_slap(net_count(book, yard)):
            return place + 1, "reached"
        if asks_for_count(deeds):
            return place + 1, "stopped"
    return len(deck), "never"
