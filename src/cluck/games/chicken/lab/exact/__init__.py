"""Counts every order of a Chicken Chicken deck, for the chance that each card is the first worth a slap.

How likely a pile is depends only on its *mix*: how many cards of each kind it holds. So piles are counted,
not walked: for each mix, how many orders lead to each yard. With every bonus card that is still millions of
counts. Those that differ only in a few *packed* kinds therefore stand side by side in one long integer,
where one addition moves them all and one shift adds a card to them all.

A *state* is a yard with a mix of the other, *plain* kinds. What a card does is asked of `counting.turn_over`.

    piles.py    the count itself, from the shortest piles to the longest
    packing.py  the long integers
    yards.py    where each card takes each yard, and which yards can still reach the target
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import comb, perm

from cluck.games.chicken.cards import Card
from cluck.games.chicken.lab.exact.piles import PileCounter
from cluck.games.chicken.lab.exact.yards import OverBudgetError as OverBudgetError
from cluck.games.chicken.rulebook import Rulebook


def first_reached(book: Rulebook, budget: int, progress: Callable[[int], None]) -> dict[int, Fraction]:
    """By the card's place in the pile, from 1. Raises `OverBudgetError` past `budget` states."""
    copies = Counter(id for id in book.deck if _matters(book.cards[id]))
    busy = copies.total()
    idle = len(book.deck) - busy
    piles_by_size = PileCounter(book, copies, budget).piles_by_size(progress)

    # The idle cards were left out of the count. Each of them falls before the slap or after it.
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for size, piles in piles_by_size.items():
        all_orders = perm(busy, size) * comb(len(book.deck), idle)
        for before in range(idle + 1):
            after = idle - before
            places = comb(size - 1 + before, before) * comb(busy - size + after, after)
            chances[size + before] += Fraction(piles * places, all_orders)
    return dict(sorted(chances.items()))


def _matters(card: Card) -> bool:
    return bool(card.moves) or card.ritual == "say_count"
