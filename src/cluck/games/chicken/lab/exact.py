"""Counts every order of a Chicken Chicken deck, for the chance that each card is the first worth a slap.

How likely a pile is depends only on how many cards of each kind it holds. So piles are counted, not
walked: for each mix of cards, how many orders lead to each yard. With every bonus card that is still
millions of counts. Those that differ only in a few *packed* kinds therefore stand side by side in one long
integer, where one addition moves them all and one shift adds a card to them all.

A *state* is a yard with a mix of the other, plain kinds. What a card does is asked of `counting.turn_over`.
"""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import comb, factorial, inf, perm, prod
from operator import mul

from cluck.games.chicken.counting import Yard, count, empty_yard, turn_over
from cluck.games.chicken.rulebook import CardId, CounterId, Move, Rulebook

MOST_PACKED_BITS = 12_000
LAYERS = 8
"""The mixes of one size are in memory together, and may take one part in this many of the budget."""
REACHED = -1
"""In place of a yard's number, once the count is worth a slap."""

Piles = dict[int, int]
"""For each yard, by number, the packed counts of the piles that lead to it."""
Step = tuple[int, int]
"""For a packed card, a mask of the slots that have room for one more, and the shift that adds it."""
Worth = dict[CounterId | None, int]


class OverBudgetError(Exception):
    pass


def first_reached(book: Rulebook, budget: int, progress: Callable[[int], None]) -> dict[int, Fraction]:
    """By the card's place in the pile, from 1. Raises `OverBudgetError` past `budget` states."""
    copies = Counter(id for id in book.deck if _moves(book, id) or book.cards[id].ritual == "say_count")
    busy, idle = copies.total(), len(book.deck) - copies.total()
    chances: dict[int, Fraction] = defaultdict(Fraction)
    for size, ways in _Counting(book, copies, budget).piles_by_size(progress).items():
        # The cards that do nothing were left out. Each falls before the slap or after it.
        for before in range(idle + 1):
            places = comb(size - 1 + before, before) * comb(busy - size + idle - before, idle - before)
            chances[size + before] += Fraction(ways * places, perm(busy, size) * comb(len(book.deck), idle))
    return dict(sorted(chances.items()))


class _Counting:
    def __init__(self, book: Rulebook, copies: Counter[CardId], budget: int) -> None:
        self.book, self.copies, self.budget = book, copies, budget
        self.last = [id for id in copies if book.cards[id].ritual == "say_count"]
        self.packing = _Packing(book, Counter({id: n for id, n in copies.items() if id not in self.last}))
        self.plain = [id for id in copies if id not in self.last and id not in self.packing.steps]
        self.yards = _Yards(book, self.packing.steps, budget)
        self.plans: dict[int, tuple[list[Step], list[tuple[int, int, int]]]] = {}
        """For each yard, the packed cards that leave it as it is, and the others with where they lead."""

    def piles_by_size(self, progress: Callable[[int], None]) -> Counter[int]:
        """How many piles of each size are the first worth a slap, with every card told apart."""
        yards, most, found = self.yards, [self.copies[id] for id in self.plain], _Tally(self.packing)
        layer: dict[tuple[int, ...], Piles] = {(0,) * len(most): {yards.number(empty_yard(self.book)): 1}}
        for size in range(sum(most) + 1):
            longer: dict[tuple[int, ...], Piles] = defaultdict(dict)
            held = 0
            while layer:
                mix, piles = layer.popitem()
                left = {id: n - used for id, n, used in zip(self.plain, most, mix, strict=True) if used < n}
                piles = yards.hopeful(piles, left, self.last)
                self._add_packed_cards(piles)
                yards.spend(len(piles) + 1)
                ways = prod(map(perm, most, mix))
                found.add(size, piles.pop(REACHED, 0), ways)
                for id in self.last:
                    after = yards.after[id]
                    ending = sum([packed for yard, packed in piles.items() if after[yard] == REACHED])
                    found.add(size + 1, ending, ways * self.copies[id])
                for at, id in enumerate(self.plain):
                    if piles and id in left:
                        held += _add_card(
                            piles, yards.after[id], longer[(*mix[:at], mix[at] + 1, *mix[at + 1 :])]
                        )
                if held * LAYERS > self.budget:
                    raise OverBudgetError
            progress(100 * (size + 1) // (sum(most) + 1))
            layer = longer
        return found.by_size()

    def _add_packed_cards(self, piles: Piles) -> None:
        """Add to these piles all that they become with any run of packed cards on top."""
        waiting, plans = sorted(piles), self.plans
        while waiting and (yard := waiting.pop()) != REACHED:
            in_vain, onward = plans.get(yard) or self._plan(yard)
            packed = fresh = piles[yard]
            while in_vain and fresh:
                shorter, fresh = fresh, 0
                for room, shift in in_vain:
                    fresh = fresh + ((shorter & room) << shift) if fresh else (shorter & room) << shift
                if fresh:
                    piles[yard] = packed = packed + fresh
            for goal, room, shift in onward:
                if moved := (packed & room) << shift:
                    if goal in piles:
                        piles[goal] += moved
                    else:
                        piles[goal] = moved
                        insort(waiting, goal)

    def _plan(self, yard: int) -> tuple[list[Step], list[tuple[int, int, int]]]:
        steps = [(self.yards.after[id][yard], *step) for id, step in self.packing.steps.items()]
        self.plans[yard] = [s[1:] for s in steps if s[0] == yard], [s for s in steps if s[0] != yard]
        return self.plans[yard]


def _add_card(piles: Piles, after: Mapping[int, int], into: Piles) -> int:
    """Gives the number of new states."""
    known = len(into)
    for yard, packed in piles.items():
        goal = after[yard]
        into[goal] = into[goal] + packed if goal in into else packed
    return len(into) - known


def _moves(book: Rulebook, id: CardId) -> list[Move]:
    return [move for case in book.cards[id].cases for move in case.moves]


def _worth(book: Rulebook) -> Worth:
    worth: Worth = {id: counter.worth for id, counter in book.counters.items()}
    return worth | {None: 0}


def _greatest_change(book: Rulebook, id: CardId, worth: Worth, sign: int) -> float:
    """One such card never raises the yard's worth by more or, with a `sign` of -1, lowers it."""
    cases = [
        [(sign * (worth[move.to] - worth[move.source]), move.n) for move in case.moves]
        for case in book.cards[id].cases
    ]
    return max([0, *(sum(inf if n == "all" else by * n for by, n in case if by > 0) for case in cases)])


def _downstream_first(book: Rulebook, cards: Iterable[CardId]) -> list[CounterId | None]:
    """The counters, so ordered that these cards move things only to an earlier one. Raises `CycleError`."""
    order = TopologicalSorter[CounterId | None](dict.fromkeys(book.counters, (None,)))
    for id in cards:
        for move in _moves(book, id):
            order.add(move.source, move.to)
    return list(order.static_order())


class _Packing:
    """One slot of an integer for each mix of the packed cards, wide enough for every order of the deck.

    A card is packed if it never lowers the count, and no run of packed cards could bring a yard back.
    """

    def __init__(self, book: Rulebook, copies: Counter[CardId]) -> None:
        self.width = width = (factorial(copies.total()) // prod(map(factorial, copies.values()))).bit_length()
        self.lanes = factorial(len(book.deck)).bit_length() // width + 1
        """How many slots wide a count is once its cards are told apart."""
        cards: list[CardId] = []
        for id, _ in copies.most_common():
            fits = width * prod(copies[each] + 1 for each in (id, *cards)) <= MOST_PACKED_BITS
            if fits and not _greatest_change(book, id, _worth(book), -1):
                with suppress(CycleError):
                    _downstream_first(book, [id, *cards])
                    cards.insert(0, id)
        most = [copies[id] for id in cards]
        mixes = list(product(*(range(n + 1) for n in most)))
        self.slots = [(sum(mix), prod(map(perm, most, mix))) for mix in mixes]
        """How many packed cards each stands for, and in how many ways they can be told apart."""
        self.steps: dict[CardId, Step] = {}
        for at, id in enumerate(cards):
            room = self.mask(n for n, mix in enumerate(mixes) if mix[at] < most[at])
            self.steps[id] = room, width * prod(n + 1 for n in most[at + 1 :])

    def mask(self, slots: Iterable[int]) -> int:
        return sum((1 << self.width) - 1 << slot * self.width for slot in slots)


class _Tally:
    """Sums of packed counts. Weighted, they outgrow their slots, so neighbours are kept in separate lanes."""

    def __init__(self, packing: _Packing) -> None:
        self.packing, slots = packing, len(packing.slots)
        self.masks = [
            packing.mask(range(at, slots, packing.lanes)) for at in range(min(slots, packing.lanes))
        ]
        self.sums = Counter[tuple[int, int]]()

    def add(self, size: int, packed: int, ways: int) -> None:
        for lane, mask in enumerate(self.masks if packed else ()):
            self.sums[size, lane] += (packed & mask) * ways

    def by_size(self) -> Counter[int]:
        sizes = Counter[int]()
        for (size, lane), packed in self.sums.items():
            for more, piles in self._unpack(packed, lane):
                sizes[size + more] += piles
        return +sizes

    def _unpack(self, packed: int, lane: int) -> Iterator[tuple[int, int]]:
        width, lanes, slots = self.packing.width, self.packing.lanes, self.packing.slots
        for at in range(lane, len(slots), lanes):
            more, ways = slots[at]
            yield more, ways * (packed >> at * width & (1 << width * lanes) - 1)


class _Yards:
    """Numbers the yards as they are met, so that a packed card never leads to a higher number."""

    def __init__(self, book: Rulebook, packed: Iterable[CardId], budget: int) -> None:
        self.book, self.budget, self.spent = book, budget, 0
        order, worth = _downstream_first(book, packed), _worth(book)
        best = dict(worth)
        for move in [m for id in set(book.deck) for m in _moves(book, id) if m.source] * len(book.counters):
            best[move.source] = max(best[move.source], best[move.to])
        self.heights = [order.index(id) for id in book.counters]
        self.best = [best[id] for id in book.counters]
        """The most that one piece on each counter could ever come to be worth."""
        self.rise = {id: _greatest_change(book, id, best, 1) for id in book.cards}
        self.fall = {id: _greatest_change(book, id, worth, -1) for id in book.cards}
        self.numbers: dict[Yard, int] = {}
        self.yards: dict[int, Yard] = {}
        self.reach: dict[int, tuple[int, int]] = {REACHED: (0, book.target)}
        """Each yard's count, and the most that it could come to with nothing added."""
        self.after = {id: _After(self, id) for id in book.cards}

    def spend(self, states: int) -> None:
        self.spent += states
        if self.spent > self.budget:
            raise OverBudgetError

    def number(self, yard: Yard) -> int:
        if yard not in self.numbers:
            number = self.numbers[yard] = sum(map(mul, yard, self.heights)) * (self.budget + 2) + len(
                self.yards
            )
            self.yards[number] = yard
            self.reach[number] = count(self.book, yard), sum(map(mul, yard, self.best))
        return self.numbers[yard]

    def hopeful(self, piles: Piles, left: Mapping[CardId, int], last: Iterable[CardId]) -> Piles:
        """Without those that the cards left cannot bring up to the target, or back down to it."""
        cards = [*left.items(), *((id, 1) for id in last)]
        lowest = self.book.target - sum(self.rise[id] * n for id, n in cards)
        highest, reach = self.book.target + sum(self.fall[id] * n for id, n in cards), self.reach
        if lowest <= 0 and (highest == inf or self.book.worth_a_slap(self.book.target + 1)):
            return piles
        return {y: packed for y, packed in piles.items() if reach[y][0] <= highest and reach[y][1] >= lowest}


class _After(dict[int, int]):
    """Where one card takes each yard. It is worked out when first asked, at the cost of a state."""

    def __init__(self, yards: _Yards, card: CardId) -> None:
        self.yards = yards
        self.card = card

    def __missing__(self, number: int) -> int:
        self.yards.spend(1)
        book = self.yards.book
        yard = turn_over(book, self.yards.yards[number], self.card)
        self[number] = REACHED if book.worth_a_slap(count(book, yard)) else self.yards.number(yard)
        return self[number]
