"""A run: many games among the same bots, with the same settings and one seed.

A run is cut into batches. Each batch gives totals of whole numbers, which add up the same in any order.
"""

from collections import Counter
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from itertools import permutations
from math import inf
from operator import add
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from cluck.bots.loading import BotFile
from cluck.bots.random_streams import mix
from cluck.bots.setup import BotMaker
from cluck.engine.match import Match
from cluck.engine.rules import JsonObject, Outcome
from cluck.engine.spec import GameSpec

WHOLE_WIN = 840
"""A victory is counted in parts that share evenly among any number of players up to eight."""

Settings = TypeVar("Settings", bound=Struct)
Seating = tuple[int, ...]
"""Which bot is in each seat."""


def has_kernel() -> bool:
    """Whether the `lab` extra is installed, which a compiled kernel needs."""
    return find_spec("numba") is not None


@cache
def seatings(players: int, rotate: bool) -> list[Seating]:
    """The seatings that a run goes through, one for each game.

    Turning the seats is not enough: who plays just before you can be worth twelve wins in a hundred.
    So after each full turn the bots change neighbours, in a scrambled order that is fair to short runs.
    """
    if not rotate:
        return [tuple(range(players))]
    circles = [(0, *others) for others in permutations(range(1, players))]
    orders = []
    for index in sorted(range(len(circles)), key=mix):
        circle = circles[index]
        for turn in range(players):
            orders.append(circle[-turn:] + circle[:-turn])
    return orders


def seatings_of(deal: int, players: int) -> list[Seating]:
    """Every bot once in every seat. From deal to deal they change neighbours."""
    orders = seatings(players, rotate=True)
    first = deal * players % len(orders)
    return orders[first : first + players]


def batches(games: int, size: int) -> Iterator[range]:
    """The games' numbers, so many at a time."""
    for first in range(0, games, size):
        yield range(first, min(first + size, games))


class Played(NamedTuple):
    """How one game went. It has no outcome if it outlasted the turn limit."""

    match: Match[Any]
    outcome: Outcome | None
    turns: int
    table_ms: float = 0


@dataclass
class RunTotals:
    wins: list[int]
    """For each bot, in the order given, in parts of a `WHOLE_WIN`."""
    seat_wins: list[int]
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games ended after each number of turns."""
    table_ms: int = 0
    began: float = inf
    ended: float = -inf

    @classmethod
    def empty(cls, players: int) -> "RunTotals":
        return cls([0] * players, [0] * players)

    @property
    def unfinished(self) -> int:
        return self.games - self.lengths.total()

    def count(self, played: Played, seating: Seating) -> None:
        self.games += 1
        self.table_ms += round(played.table_ms)
        if played.outcome is None or not played.outcome.winners:
            return
        self.lengths[played.turns] += 1
        share = WHOLE_WIN // len(played.outcome.winners)
        for seat in played.outcome.winners:
            self.wins[seating[seat]] += share
            self.seat_wins[seat] += share

    def __add__(self, other: "RunTotals") -> "RunTotals":
        return RunTotals(
            wins=list(map(add, self.wins, other.wins)),
            seat_wins=list(map(add, self.seat_wins, other.seat_wins)),
            games=self.games + other.games,
            lengths=self.lengths + other.lengths,
            table_ms=self.table_ms + other.table_ms,
            # `perf_counter` is one clock for every process of a machine.
            began=min(self.began, other.began),
            ended=max(self.ended, other.ended),
        )


@dataclass
class Run(Generic[Settings]):
    """All that a job needs to play any game of a run.

    A game's `simulation` part is a subclass. It must give `game` and `play_game`, and may change the rest.
    """

    game: ClassVar[GameSpec[Any]]
    default_turn_limit: ClassVar[int] = 1000
    batch_size: ClassVar[int] = 50
    """How many games take about a tenth of a second of Python."""
    usual_bots: ClassVar[tuple[str, ...]]
    """Who plays in a simulation that names no bots."""
    usual_games: ClassVar[int] = 2000
    """How many games a simulation plays, unless told."""
    usual_tournament_games: ClassVar[int] = 100
    """In how many games every two bots of a tournament meet, unless told."""
    source_of_luck: ClassVar[str] = "luck"
    """What a seed decides, as in "every bot played with the same dice"."""
    kernel_bots: ClassVar[tuple[str, ...]] = ()
    """The bots that `play_compiled` can play."""

    settings: Settings
    entrants: tuple[BotMaker | BotFile, ...]
    names: tuple[str, ...]
    seed: int
    rotate: bool
    turn_limit: int

    def play_game(self, number: int, bots: list[BotMaker], names: list[str]) -> Played:
        """Play the game of that number, with the bots in the order of their seats."""
        raise NotImplementedError

    def play_compiled(self, games: int, jobs: int) -> Generator[RunTotals, None, None] | None:
        """The totals that `play_game` would give, if there is a kernel that can play this run."""
        return None

    def minutes(self, turns: float, table_ms: float) -> float | None:
        """How long people would take over such a game, if that is known."""
        return table_ms / 60_000

    @classmethod
    def why_endless(cls, settings: JsonObject) -> str | None:
        """Why Cluck's own bots would not end a game with these settings, if that shows without playing."""
        return None
