"""A report's third step: what to say of its figures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple

from markupsafe import Markup

from cluck.lab.report.batches import Settings
from cluck.lab.report.figure import Key
from cluck.lab.report.findings import Findings
from cluck.lab.report.formatting import Texts, Unit
from cluck.lab.report.significance import Judge
from cluck.lab.report.tags import join


class Row(NamedTuple):
    """One figure's place in a chart."""

    key: Key
    label: str
    unit: Unit = "percent"
    even: float | None = None
    """What the figure would be if it made no difference."""


class Question(NamedTuple):
    """One sheet of a report, such as "Is it fair?"."""

    rows: Sequence[Row]
    caption: str
    """How to read the rows."""


class Components(NamedTuple):
    """What a variant is played with, such as the cards of its deck."""

    kind: str
    """Which of its description's `things` they are."""
    ids: Sequence[str]
    in_order: bool


class Prose(ABC, Generic[Settings]):
    """A game's words on one variant, in one language. Only the judge decides what they may claim."""

    mascot: ClassVar[str]
    """The drawing at the top of the page."""

    def __init__(self, findings: Findings[Settings], say: Texts) -> None:
        self.findings = findings
        self.say = say
        self.description = findings.game.describe(findings.settings, say.language)

    @abstractmethod
    def questions(self) -> dict[str, Question]:
        """By their ids. Each of their rows counts as one of the judge's tests."""

    @abstractmethod
    def answers(self, judge: Judge) -> dict[str, Markup]:
        """A sentence for any question whose rows need one."""

    @abstractmethod
    def pace(self) -> Markup:
        """Which pace the minutes go by: a guess, or that of real games."""

    @abstractmethod
    def why_endless(self) -> Markup:
        """What was seen, for a variant that hardly ever ends."""

    @abstractmethod
    def advice(self, judge: Judge) -> Iterator[Markup]:
        """What a designer might want to change, the gravest first. It names no bot."""

    @abstractmethod
    def bots(self) -> dict[str, Markup]:
        """How each plays, by its name."""

    @abstractmethod
    def components(self) -> Components: ...

    # Length, seats and skill are told in the same way for every game.

    @property
    def players(self) -> int:
        return self.findings.players

    def length_question(self, bots: Iterable[str]) -> Question:
        rows = [Row(Key("length", self.players), self.say("report.length.all"), "minutes")]
        for bot in bots:
            rows.append(Row(Key("minutes", self.players, bot), self.say(f"bot.{bot}"), "minutes"))
        styles = self.names_of(self.findings.playing.styles)
        return Question(rows, join(self.say("report.caption.length", bots=styles), self.pace(), between=" "))

    def seat_question(self) -> Question:
        rows = []
        for seat in range(1, self.players + 1):
            label = self.say("report.seat.label", place=self.say.place(seat))
            rows.append(Row(Key("seat", self.players, str(seat)), label, even=1 / self.players))
        styles = self.names_of(self.findings.playing.seat_styles)
        return Question(rows, self.say("report.caption.seat", bots=styles))

    def skill_row(self, key: Key) -> Row:
        return Row(key, self.say("report.players", players=key.players), even=1 / key.players)

    def names_of(self, bots: Iterable[str]) -> Markup:
        return join(*(self.say(f"bot.{bot}") for bot in bots), between=", ")
