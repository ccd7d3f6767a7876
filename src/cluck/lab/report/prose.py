"""A report's third step: what to say of its figures."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple

from markupsafe import Markup

from cluck.lab.report.batches import Settings
from cluck.lab.report.figure import Figure, Key
from cluck.lab.report.findings import Findings
from cluck.lab.report.formatting import Texts, Unit
from cluck.lab.report.significance import Judge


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


class Headline(NamedTuple):
    label: str
    value: str = "–"
    note: str = ""


class Components(NamedTuple):
    """What a variant is played with, such as the cards of its deck."""

    kind: str
    """Which of its description's `things` they are."""
    ids: Sequence[str]
    in_order: bool


class Minutes(NamedTuple):
    """How long the quickest and the slowest style of play take, as they are written."""

    low: str
    high: str
    thinner: Figure
    """The one of the two with the smaller sample."""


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
        """By their ids. Their rows depend on the rules alone, so that every look makes the same tests."""

    @abstractmethod
    def answers(self, judge: Judge) -> dict[str, Markup]:
        """A sentence for each question that has enough games behind it."""

    @abstractmethod
    def headline(self, judge: Judge) -> list[Headline]:
        """The three figures that the report opens with."""

    @abstractmethod
    def advice(self, judge: Judge) -> Iterator[Markup]:
        """What a designer might want to change, the gravest first."""

    @abstractmethod
    def bots(self) -> dict[str, Markup]:
        """How each plays, by its name."""

    @abstractmethod
    def components(self) -> Components: ...

    # A game's length is told in the same way for every game.

    def length_rows(self, bots: Iterable[str]) -> list[Row]:
        players = self.findings.players
        return [Row(Key("minutes", players, bot), self.say(f"bot.{bot}"), "minutes") for bot in bots]

    def minutes(self, bots: Iterable[str]) -> Minutes | None:
        figures = [self.findings.shown(Key("minutes", self.findings.players, bot)) for bot in bots]
        styles = [figure for figure in figures if figure]
        if not styles:
            return None
        quickest = min(styles, key=lambda figure: figure.value)
        slowest = max(styles, key=lambda figure: figure.value)
        return Minutes(
            low=self.say.decimal(max(1, quickest.value)),
            high=self.say.decimal(max(1, slowest.value)),
            thinner=min(quickest, slowest, key=lambda figure: figure.samples),
        )

    def length_answer(self, bots: Iterable[str]) -> Markup:
        """It is empty while there are too few games."""
        minutes = self.minutes(bots)
        if minutes is None:
            return Markup()
        key = "report.length.one" if minutes.low == minutes.high else "report.length.range"
        return self.say(key, players=self.findings.players, low=minutes.low, high=minutes.high)
