"""A sweep: one number of a variant takes several values, and each gets the four measures of a report.

Lengths and seats come from simulations, so that they can be those of any bots. Luck and difficulty come from
the report's own batches. Every value is played with the same seed.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from msgspec import Struct

from cluck.engine.rules import JsonObject
from cluck.lab.report.figure import Figure, exactly, share_of
from cluck.lab.report.findings import Findings
from cluck.lab.report.profile import Profile
from cluck.lab.report.verdicts import USUAL_JUDGE
from cluck.lab.results import Interval, Results
from cluck.lab.simulation import run_type, simulate
from cluck.lab.statistics import Estimate, average

ENDLESS_GAMES = 2
"""Of a variant that hardly ever ends, unless a number of games was asked for."""
SKILL_ROUNDS = 3
"""Of the report's batches. A sweep with fewer games than usual has one."""


class SweepRow(Struct, frozen=True, kw_only=True):
    """Its figures have the names of a simulation's. One that too few games lie behind is None."""

    value: int
    games: int
    unfinished: int
    mean_turns: float
    turns_interval: Interval
    mean_minutes: float
    seat_share: tuple[float, ...]
    fairness: float | None
    skill: float | None
    skill_interval: Interval | None
    luck: float | None
    difficulty: float | None
    win_share: tuple[float, ...] | None
    """For each bot, where they were named."""


@dataclass(frozen=True)
class Sweep:
    bots: Sequence[str]
    """One for each seat. With none, each of the report's styles plays in every seat."""
    games: int | None
    """For each of those line-ups."""
    seed: int
    jobs: int | None

    def measure(self, value: int, side: Findings[Any]) -> tuple[SweepRow, Profile]:
        side = self._with_skill(side)
        line_ups = [self.bots] if self.bots else [[style] * side.players for style in side.playing.styles]
        runs = [self._simulate(side, bots) for bots in line_ups]
        turns = average([Estimate(run.mean_turns, *run.turns_interval) for run in runs])
        minutes = sum(run.mean_minutes or 0 for run in runs) / len(runs)
        games = sum(run.games for run in runs)
        unfinished = sum(run.unfinished for run in runs)
        profile = side.profile._replace(
            minutes=exactly(minutes), seats=self._seats(side, runs), endless=2 * unfinished >= games
        )
        row = SweepRow(
            value=value,
            games=games,
            unfinished=unfinished,
            mean_turns=turns.value,
            turns_interval=turns.bounds,
            mean_minutes=minutes,
            seat_share=tuple(wins.value for wins in profile.seats),
            fairness=profile.fairness(USUAL_JUDGE),
            skill=profile.skill.value if profile.skill else None,
            skill_interval=profile.skill.estimate.bounds if profile.skill else None,
            luck=profile.luck,
            difficulty=profile.difficulty.value if profile.difficulty else None,
            win_share=runs[0].win_share if self.bots else None,
        )
        return row, profile

    def _with_skill(self, side: Findings[Any]) -> Findings[Any]:
        playing = side.playing
        totals = playing.play(self.seed, *playing.first_look())
        if not replace(side, totals=totals).rarely_finishes:
            is_hasty = self.games is not None and self.games < _usual_games(side)
            for number in range(1, 2 if is_hasty else SKILL_ROUNDS + 1):
                totals.update(playing.play(self.seed, *playing.sweep_of_skill(number)))
        return replace(side, totals=totals)

    def _simulate(self, side: Findings[Any], bots: Sequence[str], rotate: bool = False) -> Results:
        kind = run_type(side.game)
        games = self.games or (ENDLESS_GAMES if side.rarely_finishes else _usual_games(side))
        settings: JsonObject = {"variant": side.settings.variant}
        return simulate(
            kind, bots, games=games, seed=self.seed, settings=settings, rotate=rotate, jobs=self.jobs
        )

    def _seats(self, side: Findings[Any], runs: Sequence[Results]) -> list[Figure]:
        if not self.bots:
            runs = [run for run in runs if run.bots[0] in side.playing.seat_styles]
        elif len(set(self.bots)) > 1:
            # Or a better bot would pass for a better seat.
            runs = [self._simulate(side, self.bots, rotate=True)]
        wins = [round(sum(run.seat_share[seat] * run.games for run in runs)) for seat in range(side.players)]
        return [share_of(won, sum(wins)) for won in wins] if any(wins) else []


def _usual_games(side: Findings[Any]) -> int:
    """Fewer than a simulation's, since a sweep makes many."""
    return run_type(side.game).usual_games // 4
