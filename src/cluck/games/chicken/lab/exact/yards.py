"""The yards that a count meets: their numbers, where each card takes them, and which are hopeless."""

from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from math import inf
from operator import mul

from cluck.games.chicken.cards import Card, CardId
from cluck.games.chicken.counting import Yard, count, turn_over
from cluck.games.chicken.parts.moves import CounterId, Worth, best_worth
from cluck.games.chicken.rulebook import Rulebook

REACHED = -1
"""In place of a yard's number, once the count is worth a slap."""

Piles = dict[int, int]
"""For each yard, by number, the packed counts of the piles that lead to it."""


class OverBudgetError(Exception):
    pass


def greatest_rise(card: Card, worth: Worth) -> float:
    """One such card never raises the yard's worth by more."""
    greatest = 0.0
    for case in card.cases:
        rise = 0.0
        for move in case.moves:
            gain = move.gain(worth)
            if gain > 0:
                rise += inf if move.n == "all" else gain * move.n
        greatest = max(greatest, rise)
    return greatest


def greatest_fall(card: Card, worth: Worth) -> float:
    negated = {counter: -value for counter, value in worth.items()}
    return greatest_rise(card, negated)


def downstream_first(book: Rulebook, cards: Iterable[CardId]) -> list[CounterId | None]:
    """The counters, so ordered that these cards move things only to an earlier one. Raises `CycleError`."""
    order = TopologicalSorter[CounterId | None](dict.fromkeys(book.counters, (None,)))
    for id in cards:
        for move in book.cards[id].moves:
            order.add(move.source, move.to)
    return list(order.static_order())


class Yards:
    """Numbers the yards as they are met, so that a packed card never leads to a higher number."""

    def __init__(self, book: Rulebook, packed: Iterable[CardId], budget: int) -> None:
        self.book = book
        self.budget = budget
        self.spent = 0

        order = downstream_first(book, packed)
        self.heights = [order.index(id) for id in book.counters]
        moves = [move for id in set(book.deck) for move in book.cards[id].moves]
        best = best_worth(book.worth, moves)
        self.best = [best[id] for id in book.counters]
        self.rise = {id: greatest_rise(card, best) for id, card in book.cards.items()}
        self.fall = {id: greatest_fall(card, book.worth) for id, card in book.cards.items()}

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
            self.counts[number] = count(self.book, yard)
            self.best_counts[number] = sum(map(mul, yard, self.best))
        return self.numbers[yard]

    def hopeful(self, piles: Piles, left: Mapping[CardId, int]) -> Piles:
        """Without the piles that the cards left cannot bring up to the target, or back down to it."""
        target = self.book.target
        lowest = target - sum(self.rise[id] * copies for id, copies in left.items())
        highest = target + sum(self.fall[id] * copies for id, copies in left.items())
        none_too_high = highest == inf or self.book.worth_a_slap(target + 1)
        if lowest <= 0 and none_too_high:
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
        self.yards.spend(1)
        book = self.yards.book
        yard = turn_over(book, self.yards.by_number[number], self.card)
        self[number] = REACHED if book.worth_a_slap(count(book, yard)) else self.yards.number(yard)
        return self[number]
