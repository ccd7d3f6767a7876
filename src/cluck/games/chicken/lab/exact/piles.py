"""Counts the piles that are the first worth a slap, adding one plain card at a time."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from math import perm, prod

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.counting import first_yard
from cluck.games.chicken.lab.exact.packing import OneMore, PackedSums, Packing
from cluck.games.chicken.lab.exact.yards import REACHED, STOPPED, OverBudgetError, Piles, Yards
from cluck.games.chicken.rulebook import Rulebook

LAYERS = 8
"""The mixes of one size are in memory together, and may take one part in this many of the budget."""

Mix = tuple[int, ...]
"""How many cards of each plain kind a pile holds."""
Layer = dict[Mix, Piles]
"""The mixes of one size."""
Plan = tuple[list[OneMore], list[tuple[int, int, int]]]
"""The packed cards that leave a yard as it is, and the others, each after the yard that it leads to."""


class PileCounter:
    def __init__(self, book: Rulebook, copies: Counter[CardId], budget: int, or_stopped: bool) -> None:
        """With `or_stopped`, a pile whose last card asks for the count is counted as well."""
        self.book = book
        self.budget = budget
        self.packing = Packing(book, copies)
        self.plain = [id for id in copies if id not in self.packing.one_more]
        self.all_plain: Mix = tuple(copies[id] for id in self.plain)
        self.yards = Yards(book, self.packing.one_more, budget, or_stopped)
        self.plans: dict[int, Plan] = {}
        self.found = PackedSums(self.packing)

    def piles_by_size(self, progress: Callable[[int], None]) -> Counter[int]:
        """How many piles of each size are the first worth a slap, with every card told apart."""
        no_cards = (0,) * len(self.plain)
        layer: Layer = {no_cards: {self.yards.number(first_yard(self.book)): 1}}
        layers = sum(self.all_plain) + 1
        for done in range(1, layers + 1):
            layer = self._next_layer(layer)
            progress(100 * done // layers)
        return self.found.by_size()

    def _next_layer(self, layer: Layer) -> Layer:
        """Empties this layer as it goes, to spare memory."""
        longer: Layer = defaultdict(dict)
        states = 0
        while layer:
            mix, piles = layer.popitem()
            left = self._cards_left(mix)
            piles = self.yards.hopeful(piles, left)
            self._add_packed_cards(piles)
            self._take_finished(mix, piles)
            if not piles:
                continue
            self.yards.spend(len(piles) + 1)
            for kind, id in enumerate(self.plain):
                if id in left:
                    longer_mix = (*mix[:kind], mix[kind] + 1, *mix[kind + 1 :])
                    states += _add_plain_card(piles, self.yards.after[id], longer[longer_mix])
            if states * LAYERS > self.budget:
                raise OverBudgetError
        return longer

    def _cards_left(self, mix: Mix) -> dict[CardId, int]:
        """Those that are not packed. Of a card that is sure to end the round, only one can come."""
        left = {}
        for id, copies, used in zip(self.plain, self.all_plain, mix, strict=True):
            if used < copies:
                left[id] = 1 if self.book.cards[id].ritual == "say_count" else copies - used
        return left

    def _take_finished(self, mix: Mix, piles: Piles) -> None:
        """Take out the piles that have reached the target."""
        ways = prod(map(perm, self.all_plain, mix))
        self.found.add(sum(mix), piles.pop(REACHED, 0), ways)

    def _add_packed_cards(self, piles: Piles) -> None:
        """Add to these piles all that they become with any run of packed cards on top.

        The highest yard goes first, since a packed card leads only to lower ones. Nearly all of the time
        is spent here, so the steps are not functions of their own.
        """
        plans = self.plans
        waiting = sorted(piles)
        while waiting:
            yard = waiting.pop()
            if yard == REACHED:
                break
            in_vain, onward = plans.get(yard) or self._plan(yard)

            packed = piles[yard]
            newest = packed
            while in_vain and newest:
                longer = 0
                for room, shift in in_vain:
                    moved = (newest & room) << shift
                    longer = longer + moved if longer else moved  # Adding to 0 would copy it.
                if longer:
                    packed += longer
                    piles[yard] = packed
                newest = longer

            for goal, room, shift in onward:
                moved = (packed & room) << shift
                if not moved:
                    continue
                if goal in piles:
                    piles[goal] += moved
                else:
                    piles[goal] = moved
                    insort(waiting, goal)

    def _plan(self, yard: int) -> Plan:
        in_vain = []
        onward = []
        for id, (room, shift) in self.packing.one_more.items():
            goal = self.yards.after[id][yard]
            if goal == yard:
                in_vain.append((room, shift))
            else:
                onward.append((goal, room, shift))
        self.plans[yard] = (in_vain, onward)
        return self.plans[yard]


def _add_plain_card(piles: Piles, after: Mapping[int, int], into: Piles) -> int:
    """Gives the number of new states."""
    known = len(into)
    for yard, packed in piles.items():
        goal = after[yard]
        if goal in into:
            into[goal] += packed
        elif goal != STOPPED:
            into[goal] = packed
    return len(into) - known
