"""Whether any order of a deck brings the count to one that is worth a slap.

Two proofs say that none does. One is by divisibility, as when eggs come and go in pairs. The other tries
every pile, if there are few enough.
"""

from collections import Counter
from heapq import heappop, heappush
from math import gcd

from cluck.games.chicken.counting import first_yard, net_count, turn_over
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.games.chicken.rulebook import Rulebook

MOST_TRIES = 20_000
"""How many cards the search may turn. The workshop waits for it after every edit."""

Divisors = dict[CounterId, int]
"""Each counter always holds a multiple of its divisor. That of a counter which is never filled is 0."""


def never_reaches_target(book: Rulebook) -> bool:
    """True only where that is certain."""
    if book.exactly and not _can_add_up(book.target, _steps_of_the_count(book)):
        return True
    return _every_pile_misses(book)


def _steps_of_the_count(book: Rulebook) -> set[int]:
    """What each counter adds to the count is a multiple of one of these."""
    moves = [move for chain in book.chains for move in chain.moves]
    divisors = dict.fromkeys(book.counters, 0)
    while True:
        before = dict(divisors)
        for move in moves:
            _allow_for(move, divisors)
        if divisors == before:
            return {divisors[id] * book.net_worth[id] for id in book.counters}


def _allow_for(move: Move, divisors: Divisors) -> None:
    """Lowers the divisors of the move's two counters, so that they still hold after it."""
    moved = 0 if move.n == "all" else move.n
    if move.source is not None:
        if divisors[move.source] == 0:
            return
        # The counter may give all that it has, in place of `n`.
        moved = gcd(moved, divisors[move.source])
        divisors[move.source] = moved
    if move.to is not None:
        divisors[move.to] = gcd(moved, divisors[move.to])


def _can_add_up(target: int, steps: set[int]) -> bool:
    if min(steps) < 0:
        return target % gcd(*steps) == 0
    sums = {0}
    for total in range(1, target + 1):
        if any(total - step in sums for step in steps):
            sums.add(total)
    return target in sums


def _every_pile_misses(book: Rulebook) -> bool:
    """The piles nearest to the target go first, so a sound deck is through in a few cards.

    All that matters of a pile is its yard, and how many cards of each kind are left.
    """
    copies = Counter(book.deck)
    empty_pile = (first_yard(book), tuple(copies.values()))
    seen = {empty_pile}
    queue = [(book.target, empty_pile)]
    for _ in range(MOST_TRIES // max(1, len(copies)) // book.effort):
        _, (yard, left) = heappop(queue)
        for kind, card in enumerate(copies):
            if not left[kind]:
                continue
            yard_after = turn_over(book, yard, card)
            count_after = net_count(book, yard_after)
            if book.worth_a_slap(count_after):
                return False
            if yard_after == yard:
                continue
            left_after = (*left[:kind], left[kind] - 1, *left[kind + 1 :])
            pile = (yard_after, left_after)
            if pile not in seen:
                seen.add(pile)
                distance = abs(book.target - count_after)
                heappush(queue, (distance, pile))
        if not queue:
            return True
    return False
