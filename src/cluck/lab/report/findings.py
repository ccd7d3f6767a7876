"""What a game gives the report: which games to play, the figures from their totals, and what to say.

Work is measured in turns or cards, not games, so that a slow variant costs no more than another. It is cut
into batches of a fraction of a second, each with a seed of its own: the totals are the same in any order.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol

from markupsafe import Markup

from cluck.engine.description import Description
from cluck.engine.record import Record
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.engine.variant import BaseRulebook
from cluck.lab.report.figure import TOO_FEW, Figure, Key
from cluck.lab.report.judge import LOOKS, Judge
from cluck.lab.report.texts import Texts, Unit

DEFAULT_SEED = 1
USUAL_PLAYERS = 4
LAST_LEVEL = LOOKS - 1
"""Level 0 is a first look, and each level after it adds one round of batches."""

Totals = Counter[tuple[str | int, ...]]
"""Running totals. Those of two batches add up to those of all their games."""


class GameSettings(Protocol):
    @property
    def rulebook(self) -> BaseRulebook: ...

    @property
    def variant(self) -> JsonObject | None: ...


class Batch(NamedTuple):
    kind: str
    bot: str
    players: int
    budget: int
    """Games are started until they have cost this much."""
    number: int

    def seed(self, seed: int) -> int:
        return Random(f"{seed} {self.kind} {self.bot} {self.players} {self.number}").getrandbits(63)


class Row(NamedTuple):
    key: Key
    label: str
    unit: Unit = "percent"
    even: float | None = None
    """What the figure would be if it made no difference."""


class Headline(NamedTuple):
    label: str
    value: str = "–"
    note: str = ""


@dataclass
class Findings(ABC):
    """What has been found so far about one variant, at one size of table."""

    game: ClassVar[GameSpec[Any]]
    mascot: ClassVar[str]
    method: ClassVar[dict[str, int]]
    """The constants that an export names."""
    styles: ClassVar[Sequence[str]]
    """The bots that real games are set beside."""
    rehearsal_inputs: ClassVar[int]
    """How much each of them plays for that, at each size of table."""
    assumed_seconds: ClassVar[float] = 0
    """For a turn, where the bots' games have no clock."""

    name: str
    settings: GameSettings
    players: int = USUAL_PLAYERS
    totals: Totals = field(default_factory=Counter)
    more: Sequence[Markup] = ()
    """Sections from elsewhere, to show after the advice."""

    # Playing

    @abstractmethod
    def first_look(self) -> Iterator[Batch]: ...

    @abstractmethod
    def round(self, number: int, kernel: bool) -> Iterator[Batch]:
        """They are numbered from 1."""

    def export_round(self, number: int, kernel: bool) -> Iterator[Batch]:
        """For figures that are exported, and that the page does not show."""
        return iter(())

    @abstractmethod
    def play_one(self, batch: Batch, seed: int, number: int) -> int:
        """Add a game to the totals, and return what it cost."""

    @classmethod
    def play(cls, settings: GameSettings, seed: int, *batches: Batch) -> Totals:
        found = cls("", settings)
        for batch in batches:
            own_seed, number, spent = batch.seed(seed), 0, 0
            while spent < batch.budget:
                spent += found.play_one(batch, own_seed, number)
                number += 1
        return found.totals

    @abstractmethod
    def bots_game(self, bot: str, players: int, seed: int, number: int) -> Record: ...

    # Figures

    @abstractmethod
    def keep_pace(self, seconds: float, real_turns: int, by_bots: float | None) -> None:
        """Let minutes follow people's seconds a turn. `by_bots` is the same for bots on a table's clock."""

    @abstractmethod
    def measured(self) -> Iterator[tuple[Key, Figure]]: ...

    @property
    @abstractmethod
    def hardly_ends(self) -> bool:
        """If the first look finds this, no rounds follow it."""

    @cached_property
    def figures(self) -> dict[Key, Figure]:
        """Read it once the totals are whole. What was not played has no figure."""
        return {key: figure for key, figure in self.measured() if figure.samples or figure.exact}

    def shown(self, key: Key) -> Figure | None:
        figure = self.figures.get(key)
        return figure if figure and (figure.exact or figure.samples >= TOO_FEW) else None

    def total(self, name: str) -> int:
        return sum(count for key, count in self.totals.items() if key[0] == name)

    def exported(self, measure: str) -> str:
        return measure

    @abstractmethod
    def rules(self) -> dict[str, object]:
        """For an export. Its CSV has those that fit in a cell."""

    # Words

    def described(self, say: Texts) -> Description:
        return self.game.describe(self.settings, say.language)

    @abstractmethod
    def rows(self, say: Texts) -> dict[str, list[Row]]:
        """For each question. They depend on the rules alone, so every look makes the same tests."""

    @abstractmethod
    def answers(self, say: Texts, judge: Judge) -> dict[str, Markup]:
        """A sentence for each question that has enough games behind it."""

    @abstractmethod
    def headline(self, say: Texts, judge: Judge) -> list[Headline]: ...

    @abstractmethod
    def advice(self, say: Texts, judge: Judge) -> Iterator[Markup]:
        """What a designer might want to change, the gravest first."""

    @abstractmethod
    def captions(self, say: Texts) -> dict[str, Markup]:
        """How to read the rows of each question."""

    @abstractmethod
    def bots(self, say: Texts) -> dict[str, Markup]:
        """How each plays, by its name."""

    @abstractmethod
    def pieces(self) -> tuple[str, Sequence[str], bool]:
        """Which kind of thing it is played with, their ids, and whether their order matters."""

    def minutes(self, say: Texts, bots: Sequence[str]) -> tuple[str, str, Figure] | None:
        """The means of the quickest and the slowest style of play, and the thinner figure of the two."""
        styles = [figure for bot in bots if (figure := self.shown(Key("minutes", self.players, bot)))]
        if not styles:
            return None
        ends = [pick(styles, key=lambda figure: figure.estimate.value) for pick in (min, max)]
        low, high = (say.number(max(1, end.estimate.value), "minutes") for end in ends)
        return low, high, min(ends, key=lambda end: end.samples)

    def length_answer(self, say: Texts, bots: Sequence[str]) -> dict[str, Markup]:
        if not (span := self.minutes(say, bots)):
            return {}
        low, high, _ = span
        key = "report.length.one" if low == high else "report.length.range"
        return {"length": say(key, players=self.players, low=low, high=high)}
