"""The exact chance that each card of a Chicken Chicken deck is the first one worth a slap.

How likely a pile is depends only on how many cards of each kind it holds. So piles are counted, not
walked: for each mix of cards, how many orders lead to each yard. With every bonus card that is still
millions of counts. Those that differ only in their foxes and ducks are therefore packed side by
side in one long integer, where one addition moves them all and one shift adds a fox to them all.

What a card does is asked of `counting.turn_over`. Two things are assumed here: foxes and ducks alone cannot
change a yard and then change it back, and a card that does nothing to a yard with one of everything
does nothing to any.
"""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import product
from math import comb, factorial, perm, prod
from operator import add
from typing import NamedTuple

from cluck.games.chicken.counting import Yard, count, empty_yard, turn_over
from cluck.games.chicken.rulebook import PRINTED, CardId, Rulebook

PACKED: tuple[CardId, ...] = ("fox", "disguised_fox", "duck")
FIVE, ROOSTER = -1, -2
"""The two ends of a round, in place of a yard's number."""

Piles = dict[int, int]
"""For each yard, by number, the packed counts of the piles that lead to it."""


class Odds(NamedTuple):
    first_five: dict[int, Fraction]
    """By the card's place in the pile, from 1. A loud rooster who makes five is counted here."""
    rooster: Fraction
    never: Fraction

    @property
    def mean_card(self) -> Fraction | None:
        """Where five comes on average, in the rounds that reach it."""
        reached = sum(self.first_five.values())
        return Fraction(sum(n * p for n, p in self.first_five.items()), reached) if reached else None


def odds(
    deck: Sequence[CardId],
    book: Rulebook = PRINTED,
    progress: Callable[[int], None] = lambda percent: None,
) -> Odds:
    """`progress` is told roughly what percentage is done.

    >>> odds(["egg"] * 5 + ["rooster"]).first_five
    {5: Fraction(1, 6)}
    """
    full = (1,) * len(book.counters)
    copies = Counter(c for c in deck if c == "rooster" or turn_over(book, full, c) != full)
    busy, idle = copies.total(), len(deck) - copies.total()
    ends = _count_endings(copies, book, progress)
    first_five: dict[int, Fraction] = defaultdict(Fraction)
    for size, ways in ends[FIVE].items():
        # The cards that do nothing were left out. Each falls before the fifth egg or after it.
        for before in range(idle + 1):
            places = comb(size - 1 + before, before) * comb(busy - size + idle - before, idle - before)
            first_five[size + before] += Fraction(ways * places, perm(busy, size) * comb(len(deck), idle))
    rooster = sum((Fraction(ways, perm(busy, size)) for size, ways in ends[ROOSTER].items()), Fraction())
    return Odds(dict(sorted(first_five.items())), rooster, 1 - rooster - sum(first_five.values()))


def _count_endings(
    copies: Counter[CardId], book: Rulebook, progress: Callable[[int], None]
) -> dict[int, Counter[int]]:
    """For each end of a round, how many piles of each size come to it, with every card told apart."""
    packing, yards = _Packing(copies), _Yards(book)
    plain = [card for card in copies if card not in PACKED]
    ends: dict[int, Counter[int]] = {FIVE: Counter(), ROOSTER: Counter()}
    layer: dict[tuple[int, ...], Piles] = {(0,) * len(plain): {yards.number(empty_yard(book)): 1}}
    while layer:
        longer: dict[tuple[int, ...], Piles] = defaultdict(dict)
        for mix, arrivals in layer.items():
            piles = _add_packed_cards(arrivals, packing, yards)
            size, ways = sum(mix), prod(map(perm, [copies[card] for card in plain], mix))
            for end, sizes in ends.items():
                for more, piles_of in packing.unpack(piles.pop(end, 0)):
                    sizes[size + more] += ways * piles_of
            for at, card in enumerate(plain):
                if piles and mix[at] < copies[card]:
                    _add_card(piles, yards.after[card], longer[(*mix[:at], mix[at] + 1, *mix[at + 1 :])])
        progress(100 * (size + 1) // (1 + sum(copies[card] for card in plain)))
        layer = longer
    return ends


def _add_card(piles: Piles, after: Mapping[int, int], into: Piles) -> None:
    for yard, packed in piles.items():
        goal = after[yard]
        into[goal] = into[goal] + packed if goal in into else packed


def _add_packed_cards(piles: Piles, packing: "_Packing", yards: "_Yards") -> Piles:
    """Add to these piles all that they become with any run of foxes and ducks on top."""
    steps = [(yards.after[card], room, shift) for card, (room, shift) in packing.steps.items()]
    waiting = sorted(piles)
    while waiting and (yard := waiting.pop()) >= 0:
        packed = fresh = piles[yard]
        in_vain = [(room, shift) for after, room, shift in steps if after[yard] == yard]
        while in_vain and (fresh := reduce(add, [(fresh & room) << shift for room, shift in in_vain])):
            piles[yard] = packed = packed + fresh
        for after, room, shift in steps:
            if (goal := after[yard]) != yard and (moved := (packed & room) << shift):
                if goal in piles:
                    piles[goal] += moved
                else:
                    piles[goal] = moved
                    insort(waiting, goal)
    return piles


class _Packing:
    """One slot of an integer for each mix of the packed cards, wide enough for every order of the deck."""

    def __init__(self, copies: Counter[CardId]) -> None:
        self.width = (factorial(copies.total()) // prod(map(factorial, copies.values()))).bit_length()
        self.full = (1 << self.width) - 1
        most = [copies[card] for card in PACKED]
        mixes = list(product(*(range(number + 1) for number in most)))
        self.slots = [(sum(mix), prod(map(perm, most, mix))) for mix in mixes]
        self.steps: dict[CardId, tuple[int, int]] = {}
        """For each card, a mask of the slots that have room for one more, and the shift that adds it."""
        for at, card in enumerate(PACKED):
            if most[at]:
                room = sum(self.full << n * self.width for n, mix in enumerate(mixes) if mix[at] < most[at])
                self.steps[card] = room, self.width * prod(number + 1 for number in most[at + 1 :])

    def unpack(self, packed: int) -> Iterator[tuple[int, int]]:
        """How many packed cards each slot stands for, and its count with those cards told apart."""
        for size, ways in self.slots:
            if count := packed & self.full:
                yield size, count * ways
            packed >>= self.width


class _Yards:
    """Numbers the yards as they are met, so that a packed card never leads to a higher number."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.numbers: dict[Yard, int] = {}
        self.yards: list[Yard] = []
        self.after: dict[CardId, _After] = {card: _After(self, card) for card in book.cards}

    def number(self, yard: Yard) -> int:
        if yard not in self.numbers:
            for card in PACKED:
                if (lower := turn_over(self.book, yard, card)) != yard:
                    self.number(lower)
            self.numbers[yard] = len(self.yards)
            self.yards.append(yard)
        return self.numbers[yard]


class _After(dict[int, int]):
    """Where one card takes each yard, worked out when it is first asked."""

    def __init__(self, yards: _Yards, card: CardId) -> None:
        self.yards = yards
        self.card = card

    def __missing__(self, number: int) -> int:
        book = self.yards.book
        yard = turn_over(book, self.yards.yards[number], self.card)
        if book.worth_a_slap(count(book, yard)):
            self[number] = FIVE
        else:
            self[number] = ROOSTER if self.card == "rooster" else self.yards.number(yard)
        return self[number]
