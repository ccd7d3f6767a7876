"""Gives a card to each holding, evenly among all the ways that fit.

Every way is as likely as any other, so long as two holdings that share a shuffle have different cards.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.sampling.holdings import Holding

TRIES = 300
"""Unseen cards that were held over a reshuffle tie each shuffle to the one before, and a try must fit them
all at once. After this many, the older half of the shuffles, which matters least, is left out."""


class _Unseen(NamedTuple):
    holding: Holding
    cards: list[Card]
    """Those that it can be."""
    rivals: list[Holding]
    """The unseen ones that are given a card before it, and must differ from it."""
    most: int
    """They never leave it more cards than this."""


def deal(holdings: list[Holding], deck: Sequence[Card], rng: Random) -> dict[Holding, Card] | None:
    """A card for each holding of which anything is known, or None if nothing fits.

    The other holdings can take what is left, in any order.
    """
    seen = {holding: holding.card for holding in holdings if holding.card}
    taken: dict[Hashable, set[Card]] = defaultdict(set)
    for holding, card in seen.items():
        for shared in holding.sets:
            if card in taken[shared]:
                return None
            taken[shared].add(card)

    unseen = [holding for holding in holdings if not holding.card and len(holding.sets) > 1]

    oldest = _oldest_shuffle_that_matters(unseen)
    while True:
        recent = [holding for holding in unseen if holding.last >= oldest]
        plan = _plan(recent, deck, taken)
        for _ in range(TRIES if oldest else 100 * TRIES):
            drawn = _try(plan, rng)
            if drawn is not None:
                return seen | drawn
        if not oldest:
            return None
        oldest = -(abs(oldest) // 2)


def _oldest_shuffle_that_matters(unseen: list[Holding]) -> int:
    """How far back an unbroken chain of unseen holdings reaches from the present shuffle."""
    oldest = 0
    for holding in sorted(unseen, key=lambda each: -each.last):
        if holding.last >= oldest:
            oldest = min(oldest, holding.replaces.last if holding.replaces else holding.first)
    return oldest


def _plan(unseen: list[Holding], deck: Sequence[Card], taken: dict[Hashable, set[Card]]) -> list[_Unseen]:
    """Those with the fewest cards to choose from go first, which wastes the fewest tries."""
    allowed = {holding: _allowed(holding, deck, taken) for holding in unseen}
    plan = []
    planned_in: dict[Hashable, list[Holding]] = defaultdict(list)
    for holding in sorted(unseen, key=lambda each: len(allowed[each])):
        mine = allowed[holding]
        rivals: list[Holding] = []
        surely_gone = 0
        for shared in holding.sets:
            earlier = planned_in[shared]
            rivals += earlier
            takers = sum(allowed[rival] <= mine for rival in earlier)
            surely_gone = max(surely_gone, takers)
            earlier.append(holding)
        cards = [card for card in deck if card in mine]
        plan.append(_Unseen(holding, cards, list(dict.fromkeys(rivals)), len(mine) - surely_gone))
    return plan


def _allowed(holding: Holding, deck: Sequence[Card], taken: dict[Hashable, set[Card]]) -> set[Card]:
    cards = set(deck)
    for shared in holding.sets:
        cards -= taken[shared]
    return cards


def _try(plan: list[_Unseen], rng: Random) -> dict[Holding, Card] | None:
    """Rejection sampling: each card has a chance of 1 in `most`, whatever was drawn before it."""
    drawn: dict[Holding, Card] = {}
    for holding, cards, rivals, most in plan:
        gone = {drawn[rival] for rival in rivals}
        left = [card for card in cards if card not in gone]
        if not left:
            return None
        at = rng.randrange(most)
        if at >= len(left):
            return None
        drawn[holding] = left[at]
    return drawn
