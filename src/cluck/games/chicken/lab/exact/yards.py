"""The yards that a count meets: their numbers, where each card takes them, and which are hopeless.

Counts and worths are all net here: less what they raise the target by.
"""

from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from math import inf
from operator import mul

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import Yard, asks_for_count, carry_out, net_count
from cluck.games.chicken.parts.moves import CounterId, Move, Worth, best_worth
from cluck.games.chicken.parts.rule import Chain
from cluck.games.chicken.rulebook import Rulebook

REACHED = -1
"""In place of a yard's number, once the count is worth a slap."""
STOPPED = -2
"""Likewise, once a card has asked for the count. Such a pile is dropped."""

Piles = dict[int, int]
"""For each yard, by number, the packed counts of the piles that lead to it."""


class OverBudgetError(Exception):
    pass


def greatest_rise(chains: Iterable[Chain], worth: Worth) -> float:
    """A card with these chains never raises the yard's worth by more."""
    total = 0.0
    for chain in chains:
        total += chain.times * max(sum(_rise(move, worth) for move in case.moves) for case in chain.cases)
    return total


def _rise(move: Move, worth: Worth) -> float:
    gain = move.gain(worth)
    if gain <= 0:
        return 0
    return inf if move.n == "all" else gain * move.n


def greatest_fall(chains: Iterable[Chain], worth: Worth) -> float:
    negated = {counter: -value for counter, value in worth.items()}
    return greatest_rise(chains, negated)


def may_stop(book: Rulebook, card: CardId) -> bool:
    return any(asks_for_count(chain.cases) for chain in book.at_card[card])


def downstream_first(book: Rulebook, cards: Iterable[CardId]) -> list[CounterId | None]:
    """The counters, so ordered that these cards move things only to an earlier one. Raises `CycleError`."""
    order = TopologicalSorter[CounterId | None](dict.fromkeys(book.counters, (None,)))
    for id in cards:
        for chain in book.at_card[id]:
            for move in chain.moves:
                order.add(move.source, move.to)
    return list(order.static_order())


class Yards:
    """Numbers the yards as they are met, so that a packed card never leads to a higher number."""

    def __init__(self, book: Rulebook, packed: Iterable[CardId], budget: int, or_stopped: bool) -> None:
        self.book = book
        self.or_stopped = or_stopped
        self.budget = budget
        self.spent = 0

        order = downstream_first(book, packed)
        self.heights = [order.index(id) for id in book.counters]
        moves = [move for chain in book.chains for move in chain.moves]
        best = best_worth(book.net_worth, moves)
        self.best = [best[id] for id in book.counters]
        self.rise = {id: greatest_rise(chains, best) for id, chains in book.at_card.items()}
        self.fall = {id: greatest_fall(chains, book.net_worth) for id, chains in book.at_card.items()}

        self.numbers: dict[Yard, int] = {}
        self.by_number: dict[int, Yard] = {}
        self.counts = {REACHED: 0}
        self.best_counts = {REACHED: book.target}
        """The most that each yard could come to count, with nothing added to it."""
        self.after = {id: _YardAfter(self, id) for id in book.cards}

    def spend(self, states: int) -> None:
        self.spent += states
        if self.spent > self.budget:
            raise OverBudgetError

    def number(self, yard: Yard) -> int:
        if yard not in self.numbers:
            # A packed card lowers the height. The budget keeps the yards of one height from running over.
            height = sum(map(mul, yard, self.heights))
            number = height * (self.budget + 2) + len(self.by_number)
            self.numbers[yard] = number
            self.by_number[number] = yard
            self.counts[number] = net_count(self.book, yard)
            self.best_counts[number] = sum(map(mul, yard, self.best))
        return self.numbers[yard]

    def hopeful(self, piles: Piles, left: Mapping[CardId, int]) -> Piles:
        """Without the piles that the cards left cannot bring up to the target, or back down to it."""
        if self.or_stopped:
            return piles
        target = self.book.target
        lowest = target - sum(self.rise[id] * copies for id, copies in left.items())
        highest = inf
        if self.book.exactly:
            highest = target + sum(self.fall[id] * copies for id, copies in left.items())
        if lowest <= 0 and highest == inf:
            return piles
        return {
            yard: packed
            for yard, packed in piles.items()
            if self.counts[yard] <= highest and self.best_counts[yard] >= lowest
        }


class _YardAfter(dict[int, int]):
    """Where one card takes each yard. It is worked out when first asked, at the cost of a state."""

    def __init__(self, yards: Yards, card: CardId) -> None:
        self.yards = yards
        self.card = card

    def __missing__(self, number: int) -> int:
        yards = self.yards
        book = yards.book
        yards.spend(book.effort)
        yard, deeds = carry_out(book, book.at_card[self.card], yards.by_number[number])
        if book.worth_a_slap(net_count(book, yard)):
            self[number] = REACHED
        elif asks_for_count(deeds):
            self[number] = REACHED if yards.or_stopped else STOPPED
        else:
            self[number] = yards.number(yard)
        return self[number]
