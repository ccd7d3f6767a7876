"""Counts every order of a Chicken Chicken deck, for the chance that each card is the first worth a slap.

How likely a pile is depends only on its *mix*: how many cards of each kind it holds. So piles are counted,
not walked: for each mix, how many orders lead to each yard. With every bonus card that is still millions of
counts. Those that differ only in a few *packed* kinds therefore stand side by side in one long integer,
where one addition moves them all and one shift adds a card to them all.

A *state* is a yard with a mix of the other, *plain* kinds. What a card does is asked of `counting.carry_out`.

    piles.py    the count itself, from the shortest piles to the longest
    packing.py  the long integers
    yards.py    where each card takes each yard, and which yards can still reach the target
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb, perm

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import first_yard, net_count
from cluck.games.chicken.lab.exact.packing import Packing
from cluck.games.chicken.lab.exact.piles import PileCounter
from cluck.games.chicken.lab.exact.yards import OverBudgetError as OverBudgetError
from cluck.games.chicken.lab.exact.yards import may_stop
from cluck.games.chicken.rulebook import Rulebook

BITS_PER_STATE = 2000
"""A state takes as long again for each so many bits of its packed counts."""


def slowness(book: Rulebook) -> int:
    """Roughly how many times longer each state of this deck takes than the quickest."""
    packing = Packing(book, _busy_cards(book))
    counts = 2 if _may_or_may_not_stop(book) else 1
    return counts * (1 + packing.width * len(packing.slots) // BITS_PER_STATE)


def first_reached(book: Rulebook, budget: int, progress: Callable[[int], None]) -> dict[int, Fraction]:
    """By the card's place in the pile, from 1. Raises `OverBudgetError` past `budget` states."""
    return _chances_by_card(book, budget, progress, or_stopped=False)


def running_out(book: Rulebook, reached: Fraction, budget: int) -> Fraction:
    """The chance that the deck runs out, given that of reaching the target. It may take a second count."""
    if not _may_or_may_not_stop(book):
        return Fraction() if book.asks_for_count else 1 - reached
    ended = _chances_by_card(book, budget, lambda percent: None, or_stopped=True)
    return 1 - sum(ended.values(), Fraction())


def _may_or_may_not_stop(book: Rulebook) -> bool:
    """Whether a rule can ask for the count, though no card is sure to."""
    return book.asks_for_count and all(book.cards[id].ritual != "say_count" for id in book.deck)


def _chances_by_card(
    book: Rulebook, budget: int, progress: Callable[[int], None], or_stopped: bool
) -> dict[int, Fraction]:
    copies = _busy_cards(book)
    busy = copies.total()
    idle = len(book.deck) - busy
    piles_by_size = PileCounter(book, copies, budget, or_stopped).piles_by_size(progress)

    # The idle cards were left out of the count. Each of them falls before the slap or after it.
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for size, piles in piles_by_size.items():
        all_orders = perm(busy, size) * comb(len(book.deck), idle)
        for before in range(idle + 1):
            after = idle - before
            places = comb(size - 1 + before, before) * comb(busy - size + after, after)
            chances[size + before] += Fraction(piles * places, all_orders)
    return dict(sorted(chances.items()))


def _busy_cards(book: Rulebook) -> Counter[CardId]:
    return Counter(id for id in book.deck if _matters(book, id))


def _matters(book: Rulebook, card: CardId) -> bool:
    """Where a round starts at the target, even a card that does nothing is worth a slap."""
    if book.worth_a_slap(net_count(book, first_yard(book))):
        return True
    return may_stop(book, card) or any(chain.moves for chain in book.at_card[card])
