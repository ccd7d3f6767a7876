"""Whether any order of a deck brings the count to one that is worth a slap.

Two proofs say that none does. One is by divisibility, as when eggs come and go in pairs. The other tries
every pile, if there are few enough.
"""

from collections import Counter
from heapq import heappop, heappush
from math import gcd

from cluck.games.chicken.counting import count, empty_yard, turn_over
from cluck.games.chicken.rulebook import CounterId, Rulebook

MOST_TRIES = 20_000
"""How many cards the search may turn. The workshop waits for it after every edit."""


def never_reaches_target(book: Rulebook) -> bool:
    """True only where that is certain."""
    if "exactly_five" in book.house_rules and not _can_add_up(book.target, _steps_of_the_count(book)):
        return True
    return _every_pile_misses(book)


def _steps_of_the_count(book: Rulebook) -> set[int]:
    """What each counter adds to the count is a multiple of one of these."""
    moves = [move for id in set(book.deck) for case in book.cards[id].cases for move in case.moves]
    lots: dict[CounterId | None, int] = dict.fromkeys(book.counters, 0)
    """Each counter holds a multiple of its lot. One that is never filled has a lot of 0."""
    while True:
        before = dict(lots)
        for move in moves:
            amount = 0 if move.n == "all" else move.n
            if move.source is not None:
                if not lots[move.source]:
                    continue
                # It may give all that it has, in place of `n`.
                amount = lots[move.source] = gcd(amount, lots[move.source])
            if move.to is not None:
                lots[move.to] = gcd(amount, lots[move.to])
        if lots == before:
            return {lots[id] * counter.worth for id, counter in book.counters.items()}


def _can_add_up(target: int, steps: set[int]) -> bool:
    sums = {0}
    for total in range(1, target + 1):
        if any(total - step in sums for step in steps):
            sums.add(total)
    return target in sums


def _every_pile_misses(book: Rulebook) -> bool:
    """The piles nearest to the target go first, so a sound deck is through in a few cards."""
    copies = Counter(book.deck)
    start = empty_yard(book), tuple(copies.values())
    seen = {start}
    waiting = [(book.target, start)]
    for _ in range(MOST_TRIES // max(1, len(copies))):
        _, (yard, left) = heappop(waiting)
        for at, card in enumerate(copies):
            after = turn_over(book, yard, card) if left[at] else yard
            if after == yard:
                continue
            total = count(book, after)
            if book.worth_a_slap(total):
                return False
            state = after, (*left[:at], left[at] - 1, *left[at + 1 :])
            if state not in seen:
                seen.add(state)
                heappush(waiting, (abs(book.target - total), state))
        if not waiting:
            return True
    return False
