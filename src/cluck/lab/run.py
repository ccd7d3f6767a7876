"""A run of games is cut into batches. Each gives a tally of whole numbers, which add up in any order."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import permutations
from math import inf
from operator import add
from pathlib import Path
from time import perf_counter
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

from cluck.bots.errors import LONGEST, BadChoice
from cluck.bots.files import load_bot
from cluck.bots.setup import BotMaker, cached_study
from cluck.bots.watch import GAME, INIT, LOAD, Watch, is_built_in, watched
from cluck.engine.bot import StudyingBot
from cluck.engine.errors import BadInput, quote
from cluck.engine.rules import JsonObject, Outcome
from cluck.engine.spec import GameSpec
from cluck.lab.dice import mix

WHOLE_WIN = 840
"""A victory is counted in parts that share evenly among any number of players up to eight."""

Settings = TypeVar("Settings", bound=Struct)
Seating = tuple[int, ...]
"""Which bot is in each seat."""


@cache
def seatings(players: int, rotate: bool) -> list[Seating]:
    """The seatings that a run goes through, one for each game.

    Turning the seats is not enough: in the Kitchen, who plays just before you can be worth twelve points.
    So after each full turn the bots change neighbours, in a scrambled order that is fair to short runs.
    """
    if not rotate:
        return [tuple(range(players))]
    circles = [(0, *others) for others in permutations(range(1, players))]
    scrambled = [circles[at] for at in sorted(range(len(circles)), key=mix)]
    return [circle[-turn:] + circle[:-turn] for circle in scrambled for turn in range(players)]


def batches(games: int, size: int) -> Iterator[range]:
    return (range(first, min(first + size, games)) for first in range(0, games, size))


@dataclass
class Tally:
    wins: list[int]
    """For each bot, in the order given."""
    seat_wins: list[int]
    games: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games ended after each number of turns."""
    table_ms: int = 0
    began: float = inf
    ended: float = -inf

    @classmethod
    def empty(cls, players: int) -> "Tally":
        return cls([0] * players, [0] * players)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            list(map(add, self.wins, other.wins)),
            list(map(add, self.seat_wins, other.seat_wins)),
            self.games + other.games,
            self.lengths + other.lengths,
            self.table_ms + other.table_ms,
            # `perf_counter` is one clock for every process of a machine.
            min(self.began, other.began),
            max(self.ended, other.ended),
        )


class Played(NamedTuple):
    outcome: Outcome | None
    turns: int
    table_ms: float = 0


@dataclass
class Run(Generic[Settings]):
    """All that a job needs to play any game of a simulation. Each game's lab has a subclass."""

    game: ClassVar[GameSpec[Any]]
    default_turn_limit: ClassVar[int]
    batch_size: ClassVar[int]
    """How many games take about a tenth of a second of Python."""

    settings: Settings
    entrants: tuple[BotMaker | Path, ...]
    names: tuple[str, ...]
    seed: int
    rotate: bool
    turn_limit: int
    _bots: list[BotMaker] = field(default_factory=list, init=False, repr=False, compare=False)

    def load(self, watch: Watch) -> list[BotMaker]:
        """The bots, with all but Cluck's own under the watch."""
        players, files = len(self.entrants), dict[Path, BotMaker]()
        bots: list[BotMaker] = []
        for at, entrant in enumerate(self.entrants):
            call = partial(watch.call, at)
            if isinstance(entrant, Path) and entrant not in files:
                try:
                    files[entrant] = watch.call(at, LOAD, load_bot, entrant)
                except BadChoice as error:
                    raise BadInput(f"The bot {quote(entrant, LONGEST)} {error}.") from None
            bot = files[entrant] if isinstance(entrant, Path) else entrant
            # Studying comes before the clock starts. A study that fails does so again in its game.
            with suppress(Exception, SystemExit):
                if isinstance(bot, type) and issubclass(bot, StudyingBot):
                    study = partial(cached_study, bot.study, self.settings, players)
                    study() if is_built_in(bot) else call(INIT, study)
            bots.append(bot if is_built_in(bot) else watched(bot, call, self.settings, players))
        return bots

    def play(self, numbers: range, watch: Watch | None = None) -> Tally:
        """Each job loads the bots for itself, at its first batch, and keeps to that watch."""
        watch = watch or Watch(inf)
        watch.marks[GAME] = numbers.start
        self._bots = self._bots or self.load(watch)
        players = len(self._bots)
        tally, orders = Tally.empty(players), seatings(players, self.rotate)
        tally.began = perf_counter()
        for number in numbers:
            order = orders[number % len(orders)]
            watch.marks[GAME] = number
            bots, names = [self._bots[at] for at in order], [self.names[at] for at in order]
            outcome, turns, ms = self.play_game(number, bots, names)
            winners = outcome.winners if outcome else ()
            for seat in winners:
                tally.wins[order[seat]] += WHOLE_WIN // len(winners)
                tally.seat_wins[seat] += WHOLE_WIN // len(winners)
            if winners:
                tally.lengths[turns] += 1
            tally.games += 1
            tally.table_ms += round(ms)
        tally.ended = perf_counter()
        return tally

    def play_game(self, number: int, bots: list[BotMaker], names: list[str]) -> Played:
        """With the bots in the order of their seats. A game that outlasts the turn limit has no outcome."""
        raise NotImplementedError

    @classmethod
    def why_endless(cls, settings: JsonObject) -> str | None:
        """Why Cluck's own bots would not end a game with these settings, if that shows without playing."""
        return None

    def minutes(self, turns: float, table_ms: float) -> float:
        """How long people would take over such a game."""
        return table_ms / 60_000

    def play_compiled(self, games: int, jobs: int) -> Generator[Tally, None, None] | None:
        """The tallies that `play` would give, if there is a kernel that can play this run."""
        return None
