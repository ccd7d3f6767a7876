"""Estimates with their 95% intervals, made from running totals so that no sample need be kept."""

from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def clear_of(self, value: float) -> bool:
        """Whether the estimate differs from this value by more than the noise."""
        return not self.low <= value <= self.high

    def within(self, least: float, most: float) -> "Estimate":
        return Estimate(self.value, max(least, self.low), min(most, self.high))


def share(hits: float, trials: int, z: float = Z) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1.

    >>> [round(bound, 3) for bound in share(80, 100)]
    [0.8, 0.711, 0.867]
    """
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    value, pull = hits / trials, z * z / trials
    centre = (value + pull / 2) / (1 + pull)
    reach = z * sqrt((value * (1 - value) + pull / 4) / trials) / (1 + pull)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return Estimate(value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach)))


def mean(total: float, squares: float, count: int, z: float = Z) -> Estimate:
    """The mean of `count` values, from their sum and the sum of their squares."""
    if count < 2:
        return Estimate(float(total), -inf, inf)
    variance = max(0, count * squares - total * total) / (count * (count - 1))
    value, reach = total / count, _student(count - 1, z) * sqrt(variance / count)
    return Estimate(value, value - reach, value + reach)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """`first - second`, for estimates from separate games, by Newcombe's method."""
    value = first.value - second.value
    below = sqrt((first.value - first.low) ** 2 + (second.high - second.value) ** 2)
    above = sqrt((first.high - first.value) ** 2 + (second.value - second.low) ** 2)
    return Estimate(value, value - below, value + above)


def paired_difference(gained: int, lost: int, pairs: int, z: float = Z) -> Estimate:
    """The change in a share of wins, with Agresti and Min's interval, which is never of zero width."""
    value, padded = (gained - lost) / max(pairs, 1), pairs + 2
    centre = (gained - lost) / padded
    reach = z * sqrt(gained + lost + 1 - padded * centre**2) / padded
    return Estimate(value, min(value, centre - reach), max(value, centre + reach)).within(-1, 1)


def stands_out(estimate: Estimate, value: float, among: int = 1) -> bool:
    """Whether it differs from a value by more than the noise.

    Of twenty fair seats, one would look unfair by chance. So where the most striking of `among` figures
    is sought, the interval is widened until the whole search is right 95 times in 100 (Bonferroni).
    """
    stretch = NormalDist().inv_cdf(1 - 0.025 / among) / Z
    middle, low, high = estimate
    return not middle + (low - middle) * stretch <= value <= middle + (high - middle) * stretch


def leads(first: float, second: float, games: int) -> bool:
    """Whether one share of the wins is clearly above another in the same games, by McNemar's test."""
    return (first - second) * games > Z * sqrt((first + second) * games)


def _student(freedom: int, z: float) -> float:
    """Student's t in place of z: tabled for the smallest samples at 95%, and otherwise Fisher's series."""
    if freedom <= 4 and z == Z:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(round(term, 4) / freedom**power for power, term in enumerate(terms, 1))
