"""A count that no pile of a deck can pass. With the printed cards, some pile counts exactly that.

It decides which variants are refused, and which counts may be said. So a tighter bound would be a new version
of the rules.
"""

from collections.abc import Callable, Sequence

from cluck.games.chicken.parts.moves import Move, Worth, best_worth
from cluck.games.chicken.parts.rule import Chain

Uses = Sequence[tuple[int, Chain]]
"""Chains, each after the number of times that its moment can come in a round."""


def highest_count(uses: Uses, worth: Worth) -> int:
    """The lower of two bounds: all that is put in the yard at its best, and every card at its best."""
    best = best_worth(worth, [move for _, chain in uses for move in chain.moves])
    most_things = _total(uses, lambda move: move.supplied)

    def best_of_supplied(move: Move) -> int:
        return move.supplied * max(0, best[move.to])

    def greatest_rise(move: Move) -> int:
        things = most_things if move.n == "all" else move.n
        return things * max(0, move.gain(worth))

    return min(_total(uses, best_of_supplied), _total(uses, greatest_rise))


def _total(uses: Uses, value: Callable[[Move], int]) -> int:
    """Over a whole round, where each chain takes the case whose moves have the most value."""
    total = 0
    for moments, chain in uses:
        case_values = [sum(map(value, case.moves)) for case in chain.cases]
        total += moments * chain.times * max(case_values, default=0)
    return total
