"""A design as it is offered, with the figures of games that had no part in choosing it."""

from msgspec import Struct

from cluck.engine.rules import JsonObject
from cluck.engine.variant import FORMAT
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.bots.expert.study import is_rough
from cluck.games.kitchen.lab.board_search.boards import Design
from cluck.games.kitchen.lab.board_search.wish import (
    MAIN_BOT,
    STYLES,
    Miss,
    Samples,
    Wish,
    length_of,
    seats_of,
    skill_of,
)
from cluck.games.kitchen.lab.minutes import TurnTime
from cluck.games.kitchen.lab.run import TURN_LIMIT
from cluck.lab.report.figure import exactly, share_of
from cluck.lab.report.profile import Profile
from cluck.lab.results import Interval


class Answer(Struct, frozen=True, kw_only=True):
    """Its figures have the names of a simulation's. Intervals are at 95%."""

    met: bool
    misses: tuple[Miss, ...]
    board: Board
    eggs_to_win: int
    games: int
    """Those that its seats were judged by."""
    unfinished: int
    mean_turns: float
    turns_interval: Interval
    mean_minutes: float
    minutes_interval: Interval
    minutes_by_bot: dict[str, float]
    seat_share: tuple[float, ...]
    seat_interval: tuple[Interval, ...]
    skill_games: int
    skill: float
    skill_interval: Interval
    beyond_bots: bool
    """Whether the expert cannot weigh every rule, which puts the skill in doubt."""

    def profile(self) -> Profile:
        return Profile(
            players=len(self.seat_share),
            minutes=exactly(self.mean_minutes),
            seats=[share_of(round(share * self.games), self.games) for share in self.seat_share],
            skill=share_of(round(self.skill * self.skill_games), self.skill_games),
            endless=2 * self.unfinished >= self.games,
            beyond_bots=self.beyond_bots,
        )

    def applied_to(self, variant: JsonObject) -> JsonObject:
        found = {"board": list(self.board), "eggs_to_win": self.eggs_to_win}
        return {"format": FORMAT, "game": "kitchen", **variant, **found}


def answer(wish: Wish, variant: JsonObject, turn_time: TurnTime, design: Design, samples: Samples) -> Answer:
    games = samples[MAIN_BOT]
    misses = wish.misses(samples)
    turns = wish.length(samples).within(1, TURN_LIMIT)
    seats = seats_of(games, wish.players)
    skill = skill_of(samples["skill"])
    return Answer(
        met=not misses,
        misses=misses,
        board=design.board,
        eggs_to_win=design.eggs_to_win,
        games=games.count,
        unfinished=games.unfinished,
        mean_turns=turns.value,
        turns_interval=turns.bounds,
        mean_minutes=turn_time.minutes(turns.value),
        minutes_interval=(turn_time.minutes(turns.low), turn_time.minutes(turns.high)),
        minutes_by_bot={bot: turn_time.minutes(length_of(samples[bot]).value) for bot in STYLES},
        seat_share=tuple(seat.value for seat in seats),
        seat_interval=tuple(seat.bounds for seat in seats),
        skill_games=samples["skill"].count,
        skill=skill.value,
        skill_interval=skill.bounds,
        beyond_bots=is_rough(design.settings(variant), wish.players),
    )
