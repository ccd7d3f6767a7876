"""A report's second step: from the totals of its games to its figures."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from cluck.catalog import GAMES
from cluck.engine.errors import BadInput
from cluck.engine.spec import GameSpec
from cluck.lab.report.batches import USUAL_PLAYERS, Playing, Settings, Totals
from cluck.lab.report.figure import MIN_TO_SHOW, Figure, Key, average_of
from cluck.lab.report.profile import Profile
from cluck.lab.report.timing import RealTiming

if TYPE_CHECKING:
    from cluck.lab.report.game_report import Report

Figures = Iterator[tuple[Key, Figure]]


def report_of(game: GameSpec[Any]) -> "Report":
    if game.report is None:
        raise BadInput(f'There is no report on "{game.name}". Try `cluck simulate`.')
    return game.report.load()


@dataclass(frozen=True)
class Findings(Generic[Settings]):
    """What has been found so far about one variant, at one size of table."""

    game_name: str
    name: str
    """What the report calls the variant."""
    settings: Settings
    players: int = USUAL_PLAYERS
    totals: Totals = field(default_factory=Counter)
    timing: RealTiming | None = None
    is_original: bool = False
    """Whether it is the printed game, which needs no name in a sentence."""

    @property
    def game(self) -> GameSpec[Any]:
        return GAMES[self.game_name]

    @property
    def playing(self) -> Playing[Settings]:
        return report_of(self.game).playing(self.settings, self.players)

    @property
    def analysis(self) -> "Analysis[Settings]":
        return report_of(self.game).analysis(self)

    @property
    def rarely_finishes(self) -> bool:
        return self.analysis.rarely_finishes()

    @cached_property
    def figures(self) -> dict[Key, Figure]:
        """What was not played has no figure."""
        figures = {key: figure for key, figure in self.analysis.figures() if figure.samples or figure.exact}
        by_style = [Key("minutes", self.players, style) for style in self.playing.styles]
        if all(key in figures and figures[key].samples > 1 for key in by_style):
            figures[Key("length", self.players)] = average_of([figures[key] for key in by_style])
        return figures

    @cached_property
    def profile(self) -> Profile:
        seats = [self.shown(Key("seat", self.players, str(seat))) for seat in range(1, self.players + 1)]
        return Profile(
            players=self.players,
            minutes=self.shown(Key("length", self.players)),
            difficulty=self.shown(self.analysis.difficulty_key),
            seats=[wins for wins in seats if wins],
            skill=self.shown(self.analysis.skill_key),
            endless=self.rarely_finishes,
            beyond_bots=self.analysis.is_beyond_bots(),
        )

    def shown(self, key: Key) -> Figure | None:
        """A figure, if enough lies behind it for a page to show it."""
        figure = self.figures.get(key)
        if figure and (figure.exact or figure.samples >= MIN_TO_SHOW):
            return figure
        return None

    def total(self, name: str) -> int:
        """The sum of all the totals whose keys start with this name."""
        return sum(count for key, count in self.totals.items() if key[0] == name)


class Analysis(ABC, Generic[Settings]):
    """A game's statistics. They play nothing, and have no words."""

    constants: ClassVar[Mapping[str, int]]
    """The numbers that its figures depend on, for an export to name."""
    difficulty_steps: ClassVar[tuple[float, float]]
    """Where an easy game gives way to a medium one, and that to a hard one."""
    assumed_seconds: ClassVar[float] = 0
    """For a turn, where the bots' games have no clock."""

    def __init__(self, findings: Findings[Settings]) -> None:
        self.settings = findings.settings
        self.players = findings.players
        self.totals = findings.totals
        self.timing = findings.timing

    @abstractmethod
    def figures(self) -> Figures:
        """Every figure. Shared code reads two measures: `minutes` for each bot, and `seat` from "1"."""

    @property
    @abstractmethod
    def skill_key(self) -> Key:
        """Which figure is the share of wins that one better player takes, at this size of table."""

    @property
    @abstractmethod
    def difficulty_key(self) -> Key:
        """Which figure says how hard the game is."""

    @abstractmethod
    def rarely_finishes(self) -> bool:
        """If the first look finds this, no rounds follow it."""

    def is_beyond_bots(self) -> bool:
        """Whether the variant has rules that its best bot cannot weigh."""
        return False

    @abstractmethod
    def exported_rules(self) -> dict[str, object]:
        """The main rules, for an export. Its CSV has those that are whole numbers or true or false."""

    def spread(self, *name: str) -> dict[float, int]:
        """How often each value came, from the totals whose keys are this name and then a value."""
        return {int(key[-1]): count for key, count in self.totals.items() if key[:-1] == name and count}
