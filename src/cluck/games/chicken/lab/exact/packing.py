"""Many counts side by side in one long integer: a *slot* for each mix of the packed cards."""

from collections import Counter
from collections.abc import Iterable
from graphlib import CycleError
from itertools import product
from math import factorial, perm, prod
from typing import NamedTuple

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.lab.exact.yards import downstream_first, greatest_fall, may_stop
from cluck.games.chicken.rulebook import Rulebook

MOST_PACKED_BITS = 12_000

OneMore = tuple[int, int]
"""How to add a packed card: a mask of the slots that have room for one more, and the shift that adds it."""


class Slot(NamedTuple):
    cards: int
    """How many packed cards its mix has."""
    ways: int
    """In how many ways they can be told apart."""


class Packing:
    """Chooses the kinds to pack, and lays out their slots, each wide enough for every order of the deck."""

    def __init__(self, book: Rulebook, copies: Counter[CardId]) -> None:
        orders = factorial(copies.total()) // prod(map(factorial, copies.values()))
        self.width = orders.bit_length()
        self.lanes = factorial(len(book.deck)).bit_length() // self.width + 1
        """How many slots wide a count is once its cards are told apart."""

        kinds = self._choose_kinds(book, copies)
        most = [copies[id] for id in kinds]
        mixes = list(product(*(range(n + 1) for n in most)))
        self.slots = [Slot(cards=sum(mix), ways=prod(map(perm, most, mix))) for mix in mixes]

        self.one_more: dict[CardId, OneMore] = {}
        for kind, id in enumerate(kinds):
            with_room = [slot for slot, mix in enumerate(mixes) if mix[kind] < most[kind]]
            slots_apart = prod(n + 1 for n in most[kind + 1 :])
            self.one_more[id] = (self.mask(with_room), self.width * slots_apart)

    def _choose_kinds(self, book: Rulebook, copies: Counter[CardId]) -> list[CardId]:
        """A card is packed if it never lowers the count, and no run of packed cards brings a yard back."""
        kinds: list[CardId] = []
        for id, _ in copies.most_common():
            with_it = [id, *kinds]
            bits = self.width * prod(copies[each] + 1 for each in with_it)
            if bits > MOST_PACKED_BITS or may_stop(book, id) or _lowers_count(book, id):
                continue
            try:
                downstream_first(book, with_it)
            except CycleError:
                continue
            kinds = with_it
        return kinds

    def mask(self, slots: Iterable[int]) -> int:
        one_slot = (1 << self.width) - 1
        return sum(one_slot << (slot * self.width) for slot in slots)


def _lowers_count(book: Rulebook, card: CardId) -> bool:
    """Only a target that must be hit exactly needs to know what the rules for every card may take away."""
    chains = [chain for chain in book.at_card[card] if book.exactly or chain.is_cards_job]
    return greatest_fall(chains, book.net_worth) > 0


class PackedSums:
    """Sums of packed counts. Weighted, they outgrow their slots, so neighbours are kept in separate lanes."""

    def __init__(self, packing: Packing) -> None:
        self.packing = packing
        slots = len(packing.slots)
        lanes = range(min(slots, packing.lanes))
        self.masks = [packing.mask(range(lane, slots, packing.lanes)) for lane in lanes]
        self.sums = Counter[tuple[int, int]]()

    def add(self, plain_cards: int, packed: int, ways: int) -> None:
        if not packed:
            return
        for lane, mask in enumerate(self.masks):
            self.sums[plain_cards, lane] += (packed & mask) * ways

    def by_size(self) -> Counter[int]:
        """How many piles there are of each size."""
        packing = self.packing
        one_count = (1 << (packing.width * packing.lanes)) - 1
        sizes = Counter[int]()
        for (plain_cards, lane), packed in self.sums.items():
            for place in range(lane, len(packing.slots), packing.lanes):
                slot = packing.slots[place]
                piles = (packed >> (place * packing.width)) & one_count
                if piles:
                    sizes[plain_cards + slot.cards] += slot.ways * piles
        return sizes
