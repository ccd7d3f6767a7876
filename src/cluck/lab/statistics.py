"""Estimates with their 95% intervals, made from running totals so that no sample need be kept."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = 1.959964
"""How many standard errors a 95% interval reaches to either side."""
STUDENT_AT_95 = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
"""Student's t by degrees of freedom, where they are too few for a series."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def bounds(self) -> tuple[float, float]:
        return self.low, self.high

    def clear_of(self, value: float) -> bool:
        """Whether the estimate differs from this value by more than the noise."""
        return not self.low <= value <= self.high

    def within(self, least: float, most: float) -> "Estimate":
        """With its interval cut to what is possible."""
        return Estimate(self.value, max(least, self.low), min(most, self.high))


def share(hits: float, trials: float, z: float = Z) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1.

    >>> [round(bound, 3) for bound in share(80, 100)]
    [0.8, 0.711, 0.867]
    """
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value = hits / trials
    pull = z * z / trials
    centre = (value + pull / 2) / (1 + pull)
    margin = z * sqrt((value * (1 - value) + pull / 4) / trials) / (1 + pull)
    return _around(value, centre, margin).within(0.0, 1.0)


def mean(total: float, squares: float, count: int, z: float = Z) -> Estimate:
    """The mean of `count` values, from their sum and the sum of their squares."""
    if count < 2:
        return Estimate(float(total), -inf, inf)
    value = total / count
    variance = max(0, count * squares - total * total) / (count * (count - 1))
    margin = _student_t(count - 1, z) * sqrt(variance / count)
    return Estimate(value, value - margin, value + margin)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`first - second`, for estimates from separate games, by Newcombe's method."""
    value = first.value - second.value
    below = sqrt((first.value - first.low) ** 2 + (second.high - second.value) ** 2)
    above = sqrt((first.high - first.value) ** 2 + (second.value - second.low) ** 2)
    return Estimate(value, value - below, value + above)


def average(estimates: Sequence[Estimate]) -> Estimate:
    """Of estimates from separate games. Each counts alike, however many games it rests on.

    >>> average([Estimate(4, 1, 7), Estimate(10, 6, 14)])
    Estimate(value=7.0, low=4.5, high=9.5)
    """
    count = len(estimates)
    value = sum(each.value for each in estimates) / count
    below = sqrt(sum((each.value - each.low) ** 2 for each in estimates)) / count
    above = sqrt(sum((each.high - each.value) ** 2 for each in estimates)) / count
    return Estimate(value, value - below, value + above)


def paired_difference(gained: int, lost: int, pairs: int, z: float = Z) -> Estimate:
    """The change in a share of wins, with Agresti and Min's interval, which is never of zero width."""
    value = (gained - lost) / max(pairs, 1)
    padded_pairs = pairs + 2
    centre = (gained - lost) / padded_pairs
    margin = z * sqrt(gained + lost + 1 - padded_pairs * centre**2) / padded_pairs
    return _around(value, centre, margin).within(-1, 1)


def stands_out(estimate: Estimate, value: float, among: int = 1) -> bool:
    """Whether it differs from a value by more than the noise.

    Of twenty fair seats, one would look unfair by chance. So where the most striking of `among` figures
    is sought, the interval is widened until the whole search is right 95 times in 100 (Bonferroni).
    """
    stretch = NormalDist().inv_cdf(1 - 0.025 / among) / Z
    low = estimate.value + (estimate.low - estimate.value) * stretch
    high = estimate.value + (estimate.high - estimate.value) * stretch
    return not low <= value <= high


def leads(first: float, second: float, games: int) -> bool:
    """Whether one share of the wins is clearly above another in the same games, by McNemar's test."""
    return (first - second) * games > Z * sqrt((first + second) * games)


def _around(value: float, centre: float, margin: float) -> Estimate:
    """An interval about a centre that is not quite the value. The value is never left outside it."""
    return Estimate(value, min(value, centre - margin), max(value, centre + margin))


def _student_t(freedom: int, z: float) -> float:
    """Student's t in place of z, by Fisher's series."""
    if z == Z and freedom in STUDENT_AT_95:
        return STUDENT_AT_95[freedom]
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(round(term, 4) / freedom**power for power, term in enumerate(terms, 1))
