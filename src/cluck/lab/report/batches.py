"""A report's first step: which games to play, and what to count in them.

Work is measured in turns or cards, not games, so that a slow variant costs no more than another. It is cut
into batches of a fraction of a second, each with a seed of its own: the totals are the same in any order.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from cluck.engine.record import Record
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook

DEFAULT_SEED = 1
USUAL_PLAYERS = 4
LAST_LEVEL = 3
"""Level 0 is a first look, and each level after it adds one round of batches."""

Totals = Counter[tuple[str | int, ...]]
"""Running totals. Those of two batches add up to those of all their games.

A game chooses its own keys, but counts its games under keys that start with `games` and `unfinished`.
"""


class VariantSettings(Protocol):
    """The settings of a game that has variants."""

    @property
    def rulebook(self) -> BaseRulebook: ...

    @property
    def variant(self) -> JsonObject | None: ...


Settings = TypeVar("Settings", bound=VariantSettings)


class Batch(NamedTuple):
    kind: str
    bot: str
    players: int
    budget: int
    """Games are started until they have cost this much."""
    number: int
    """Tells it from other batches of its kind."""

    def seed(self, report_seed: int) -> int:
        return Random(f"{report_seed} {self.kind} {self.bot} {self.players} {self.number}").getrandbits(63)


@dataclass
class Playing(ABC, Generic[Settings]):
    """The games of a report on these settings, for so many players. It can be sent to another process."""

    styles: ClassVar[tuple[str, ...]]
    """Each of these bots, in every seat, is one style of play. A game's length is the mean of theirs."""
    seat_styles: ClassVar[tuple[str, ...]]
    """Those whose games show whether the seats are fair."""
    inputs_per_style: ClassVar[int]
    """How much each style plays, at each size of table, to be set beside real games."""

    settings: Settings
    players: int

    @abstractmethod
    def first_look(self) -> Iterator[Batch]:
        """Enough for the first figures, at once."""

    @abstractmethod
    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        """More games, to sharpen the figures. `number` is the level that they bring, from 1."""

    @abstractmethod
    def sweep_of_length(self, kernel: bool) -> Iterator[Batch]:
        """After the first look, enough games to tell one variant's length and seats from another's."""

    @abstractmethod
    def sweep_of_skill(self, number: int) -> Iterator[Batch]:
        """The same for its luck and its difficulty. Each `number`, from 1, gives other games."""

    @abstractmethod
    def count_game(self, totals: Totals, batch: Batch, seed: int, number: int) -> int:
        """Play one game of a batch, add it to the totals, and return what it cost."""

    @abstractmethod
    def record_game(self, bot: str, players: int, seed: int, number: int) -> Record:
        """Play one game with this bot in every seat, to set beside real games."""

    def play(self, report_seed: int, *batches: Batch) -> Totals:
        totals: Totals = Counter()
        for batch in batches:
            seed = batch.seed(report_seed)
            number = 0
            spent = 0
            while spent < batch.budget:
                spent += self.count_game(totals, batch, seed, number)
                number += 1
        return totals
