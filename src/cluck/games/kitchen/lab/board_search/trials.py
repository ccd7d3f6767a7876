"""A trial is a fraction of a second of games on one design. Its size is counted in play, never in time."""

from operator import add
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from cluck.engine.rules import JsonObject
from cluck.games.kitchen.bots.expert.bot import Expert
from cluck.games.kitchen.lab.baseline import Baseline
from cluck.games.kitchen.lab.board_search.boards import Design
from cluck.games.kitchen.lab.runner import (
    REFERENCE_BOTS,
    TURN_LIMIT,
    KitchenRun,
    outcome_within,
    play_kitchen,
)
from cluck.games.kitchen.settings import Settings
from cluck.lab.run import WHOLE_WIN, RunTotals

Kind = Literal["wary", "bold", "random", "duel"]
"""A bot in every seat, or the expert against the baseline."""

INPUTS_A_TURN = 4
"""Effort is in turns of the printed game. On a board full of rules, one turn is the work of several."""
DUEL_COST = 1.6
"""A turn with the expert in it takes this many times as long."""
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
        return _play_duels(settings, trial)
    if kernel:
        return _play_in_kernel(settings, players, trial)
    return _play_in_python(settings, players, trial)


def _play_in_python(settings: Settings, players: int, trial: Trial) -> Sample:
    bots = [REFERENCE_BOTS[trial.kind]] * players
    sample = Sample()
    inputs = 0
    while inputs < trial.effort * INPUTS_A_TURN:
        match = play_kitchen(settings, bots, trial.seed, sample.count)
        turns = min(match.state.turns, TURN_LIMIT)
        outcome = outcome_within(match)
        winners = outcome.winners if outcome else ()
        wins = tuple(int(seat in winners) for seat in range(SEATS))
        sample += Sample(count=1, total=turns, squares=turns**2, unfinished=int(outcome is None), wins=wins)
        inputs += len(match.inputs)
    return sample


def _play_in_kernel(settings: Settings, players: int, trial: Trial) -> Sample:
    from cluck.games.kitchen.lab.kernel import play_games

    bots = (REFERENCE_BOTS[trial.kind],) * players
    run = KitchenRun(settings, bots, (trial.kind,) * players, trial.seed, rotate=False, turn_limit=TURN_LIMIT)
    wanted_turns = trial.effort * KERNEL_GAIN
    sample = Sample()
    while sample.total < wanted_turns:
        # A few games show how long one is, and so how many more are needed.
        games = 10 + (wanted_turns - sample.total) * sample.count // max(sample.total, 1)
        totals, _ = play_games(run, range(sample.count, sample.count + games))
        sample += _as_sample(totals)
    return sample


def _as_sample(totals: RunTotals) -> Sample:
    lengths = [*totals.lengths.items(), (TURN_LIMIT, totals.unfinished)]
    wins = [won // WHOLE_WIN for won in totals.seat_wins]
    empty_seats = [0] * (SEATS - len(wins))
    return Sample(
        count=totals.games,
        total=sum(games * turns for turns, games in lengths),
        squares=sum(games * turns**2 for turns, games in lengths),
        unfinished=totals.unfinished,
        wins=tuple(wins + empty_seats),
    )


def _play_duels(settings: Settings, trial: Trial) -> Sample:
    """Each deal is played from both seats, so a house with nothing to decide gives exactly half."""
    sample = Sample()
    inputs = 0
    while inputs * DUEL_COST < trial.effort * INPUTS_A_TURN:
        half_wins = 0
        for expert_seat, bots in enumerate([(Expert, Baseline), (Baseline, Expert)]):
            match = play_kitchen(settings, bots, trial.seed, sample.count)
            outcome = outcome_within(match)
            if outcome is None:
                half_wins += 1
            elif expert_seat in outcome.winners:
                half_wins += 2
            inputs += len(match.inputs)
        sample += Sample(count=1, total=half_wins, squares=half_wins**2)
    return sample
