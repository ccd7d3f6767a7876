"""A figure keeps its sample, so that it can give its interval at any confidence."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import Literal, NamedTuple

from cluck.lab.statistics import Estimate, Z, average, mean, share

MIN_TO_CONCLUDE = 30
"""A figure with fewer samples is marked as thin, and nothing is concluded from it."""
MIN_TO_SHOW = 5
"""With fewer, the page leaves it out."""

Sampled = Literal["games", "rounds", "twins"]


class Key(NamedTuple):
    """Which figure: what is measured, at which size of table, and of which bot, seat or card."""

    measure: str
    players: int
    """0 where the size of the table does not come into it."""
    subject: str = ""


class Figure(NamedTuple):
    interval: Callable[[float], Estimate]
    """Gives the estimate with an interval of so many standard errors."""
    samples: int
    of: Sampled = "games"
    """What its samples are."""
    spread: Mapping[float, float] | None = None
    """For a mean, how often each value came."""
    exact: bool = False

    @property
    def estimate(self) -> Estimate:
        return self.interval(Z)

    @property
    def value(self) -> float:
        return self.estimate.value

    @property
    def thin(self) -> bool:
        return self.samples < MIN_TO_CONCLUDE and not self.exact


def share_of(hits: int, trials: int, of: Sampled = "games") -> Figure:
    return Figure(partial(share, hits, trials), trials, of)


def mean_of(spread: Mapping[float, int], most: float = inf, of: Sampled = "games") -> Figure:
    """`spread` says how often each value came. No value can be above `most`."""
    samples = sum(spread.values())
    total = sum(count * value for value, count in spread.items())
    squares = sum(count * value**2 for value, count in spread.items())

    def interval(z: float) -> Estimate:
        return mean(total, squares, samples, z).within(0, most)

    return Figure(interval, samples, of, spread)


def average_of(figures: Sequence[Figure]) -> Figure:
    def interval(z: float) -> Estimate:
        return average([figure.interval(z) for figure in figures]).within(0, inf)

    return Figure(interval, sum(figure.samples for figure in figures))


def exactly(value: float, spread: Mapping[float, float] | None = None) -> Figure:
    return Figure(lambda z: Estimate(value, value, value), 0, spread=spread, exact=True)
