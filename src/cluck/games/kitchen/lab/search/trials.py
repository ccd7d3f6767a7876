"""A trial is a fraction of a second of games on one design. Its size is counted in play, never in time."""

from operator import add
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from cluck.engine.rules import JsonObject
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.lab.baseline import Baseline
from cluck.games.kitchen.lab.runner import (
    REFERENCE_BOTS,
    TURN_LIMIT,
    KitchenRun,
    outcome_within,
    play_kitchen,
)
from cluck.games.kitchen.lab.search.boards import Design
from cluck.games.kitchen.settings import Settings
from cluck.lab.run import WHOLE_WIN

Kind = Literal["wary", "bold", "random", "duel"]
"""A bot in every seat, or the expert against the baseline."""

INPUTS_A_TURN = 4
"""Effort is in turns of the printed game. On a board full of rules, one turn is the work of several."""
DUEL_COST = 1.6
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
    """Totals of a value for each game: its turns or, for a pair of duels, the expert's half-wins."""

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
    """The effort that the expert spends on a design before its first duel."""
    return 4 * len(design.board) * design.eggs_to_win**2


def play(variant: JsonObject, players: int, kernel: bool, trial: Trial) -> Sample:
    settings = trial.design.settings(variant)
    if trial.kind == "duel":
        return _duels(settings, trial)
    return (_compiled if kernel else _games)(settings, players, trial)


def _games(settings: Settings, players: int, trial: Trial) -> Sample:
    sample, inputs = Sample(), 0
    while inputs < trial.effort * INPUTS_A_TURN:
        match = play_kitchen(settings, [REFERENCE_BOTS[trial.kind]] * players, trial.seed, sample.count)
        turns, outcome = min(match.state.turns, TURN_LIMIT), outcome_within(match)
        wins = [int(outcome is not None and seat in outcome.winners) for seat in range(len(sample.wins))]
        sample += Sample(1, turns, turns**2, int(outcome is None), tuple(wins))
        inputs += len(match.inputs)
    return sample


def _compiled(settings: Settings, players: int, trial: Trial) -> Sample:
    from cluck.games.kitchen.lab.kernel import play_games

    bots, names = (REFERENCE_BOTS[trial.kind],) * players, (trial.kind,) * players
    run, sample = KitchenRun(settings, bots, names, trial.seed, False, TURN_LIMIT), Sample()
    while (left := trial.effort * KERNEL_GAIN - sample.total) > 0:
        games = 10 + left * sample.count // max(sample.total, 1)
        tally, _ = play_games(run, range(sample.count, sample.count + games))
        unfinished = games - tally.lengths.total()
        lengths = [*tally.lengths.items(), (TURN_LIMIT, unfinished)]
        total, squares = (sum(int(n) * int(turns) ** power for turns, n in lengths) for power in (1, 2))
        wins = [int(won) // WHOLE_WIN for won in tally.seat_wins] + [0] * (len(sample.wins) - players)
        sample += Sample(games, total, squares, unfinished, tuple(wins))
    return sample


def _duels(settings: Settings, trial: Trial) -> Sample:
    """Each deal is played from both seats, so a house with nothing to decide gives exactly half."""
    sample, inputs = Sample(), 0
    while inputs * DUEL_COST < trial.effort * INPUTS_A_TURN:
        halves = 0
        for seat, bots in enumerate(((Expert, Baseline), (Baseline, Expert))):
            match = play_kitchen(settings, bots, trial.seed, sample.count)
            halves += 2 * (seat in outcome.winners) if (outcome := outcome_within(match)) else 1
            inputs += len(match.inputs)
        sample += Sample(1, halves, halves**2)
    return sample
