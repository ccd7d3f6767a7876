"""A trial is a fraction of a second of games on one design. Its size is counted in play, never in time.

It is one of the report's batches, so a search measures just what a report or a sweep does.
"""

from operator import add
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from cluck.engine.rules import JsonObject
from cluck.games.kitchen.lab.board_search.boards import Design
from cluck.games.kitchen.lab.report.playing import KitchenPlaying
from cluck.lab.report.batches import Batch, Totals

Kind = Literal["wary", "bold", "random", "skill"]
"""A bot in every seat, or the expert among baseline players."""

SKILL_COST = 2
"""A turn of the expert's games takes this many times as long."""
KERNEL_GAIN = 40
"""The kernel plays this many times the turns for the same effort, and is still done far sooner."""

SEATS = 6
Count = Annotated[int, Meta(ge=0, le=2**50)]


class Trial(NamedTuple):
    design: Design
    kind: Kind
    effort: int
    seed: int


class Sample(Struct, frozen=True, array_like=True):
    """Totals of a value for each game: its turns or, in a trial of skill, whether the expert won."""

    count: Count = 0
    total: Count = 0
    squares: Count = 0
    unfinished: Count = 0
    wins: Annotated[tuple[Count, ...], Meta(min_length=SEATS, max_length=SEATS)] = (0,) * SEATS
    """For each seat."""

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.count + other.count,
            self.total + other.total,
            self.squares + other.squares,
            self.unfinished + other.unfinished,
            tuple(map(add, self.wins, other.wins)),
        )


def study_cost(design: Design) -> int:
    """The effort that the expert spends on a design before its first game."""
    return 4 * len(design.board) * design.eggs_to_win**2


def play(variant: JsonObject, players: int, kernel: bool, trial: Trial) -> Sample:
    playing = KitchenPlaying(trial.design.settings(variant), players)
    if trial.kind == "skill":
        batch = Batch("skill", "expert", players, trial.effort // SKILL_COST, 0)
        return _sample_of_skill(playing.play(trial.seed, batch), players)
    if kernel:
        batch = Batch("kernel", trial.kind, players, trial.effort * KERNEL_GAIN, 0)
    else:
        batch = Batch("table", trial.kind, players, trial.effort, 0)
    return _sample_of_table(playing.play(trial.seed, batch), trial.kind)


def _sample_of_table(totals: Totals, bot: str) -> Sample:
    lengths = [(int(key[-1]), games) for key, games in totals.items() if key[:-1] == ("length", bot)]
    return Sample(
        count=totals["games", bot],
        total=sum(games * turns for turns, games in lengths),
        squares=sum(games * turns**2 for turns, games in lengths),
        unfinished=totals["unfinished", bot],
        wins=tuple(totals["wins", bot, seat] for seat in range(SEATS)),
    )


def _sample_of_skill(totals: Totals, players: int) -> Sample:
    return Sample(
        count=totals["games", "skill", players],
        total=totals["wins", "skill", players],
        unfinished=totals["unfinished", "skill", players],
    )
