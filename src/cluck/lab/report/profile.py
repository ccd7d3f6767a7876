"""How long, how hard, how fair and how much luck: the four measures that every game's variants have.

A report, a sweep and a search all go by these, at the size of table that was asked for.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cluck.lab.report.figure import Figure
from cluck.lab.report.significance import Judge

MOST_LUCK = 0.88
"""With more, choices hardly matter. One against one, it is where the better player wins 56%."""


class Edge(NamedTuple):
    """A seat that clearly wins more, or less, than its fair share."""

    seat: int
    """From 1, who starts."""
    wins: Figure
    slight: bool


class Profile(NamedTuple):
    """A figure is None while too few games lie behind it."""

    players: int
    minutes: Figure | None = None
    """The mean of the game's styles of play, each with an equal say."""
    difficulty: Figure | None = None
    """A share, which each game defines."""
    seats: Sequence[Figure] = ()
    """Each one's share of the wins, from whoever starts."""
    skill: Figure | None = None
    """The share of the wins that one better player takes."""
    endless: bool = False
    beyond_bots: bool = False
    """Its best bot cannot weigh every rule, which puts skill and difficulty in doubt."""

    @property
    def luck(self) -> float | None:
        return luck_of(self.skill.value, self.players) if self.skill else None

    def edge(self, judge: Judge) -> Edge | None:
        """The largest."""
        fair = 1 / self.players
        edges = []
        for seat, wins in enumerate(self.seats, 1):
            if judge.above(wins, fair) or judge.below(wins, fair):
                slight = abs(wins.value - fair) <= seat_tolerance(self.players)
                edges.append(Edge(seat, wins, slight))
        # Two seats are always equally far from a half. Rounding makes sure that the first is named.
        return max(edges, key=lambda edge: round(abs(edge.wins.value - fair), 9), default=None)

    def fairness(self, judge: Judge) -> float | None:
        """The worst seat's wins over the best one's. It is 1 unless some seat's edge is clear."""
        if not self.seats:
            return None
        shares = [wins.value for wins in self.seats]
        return min(shares) / max(shares) if self.edge(judge) else 1.0


def luck_of(skill: float, players: int) -> float:
    """If lots decided this share of the games, and skill the rest, the better player would win as often.

    >>> luck_of(0.25, 4), luck_of(0.625, 4), luck_of(1, 4)
    (1.0, 0.5, 0.0)
    """
    return min(1.0, (1 - skill) / (1 - 1 / players))


def seat_tolerance(players: int) -> float:
    """How far a seat's share of the wins may be from an even one, in a game that is nearly fair."""
    return min(0.05, 0.2 / players)
