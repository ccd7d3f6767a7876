"""A design as it is offered, with the figures of games that had no part in choosing it."""

from msgspec import Struct

from cluck.engine.rules import JsonObject
from cluck.engine.variant import FORMAT
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.lab.minutes import TurnTime
from cluck.games.kitchen.lab.runner import TURN_LIMIT
from cluck.games.kitchen.lab.search.boards import Design
from cluck.games.kitchen.lab.search.wish import (
    BOT,
    OTHER_BOTS,
    Miss,
    Samples,
    Wish,
    length_of,
    seats_of,
    skill_of,
)
from cluck.lab.results import Interval


class Answer(Struct, frozen=True, kw_only=True):
    """Its figures have the names of a simulation's. Intervals are at 95%."""

    met: bool
    misses: tuple[Miss, ...]
    board: Board
    eggs_to_win: int
    games: int
    unfinished: int
    mean_turns: float
    turns_interval: Interval
    mean_minutes: float
    minutes_interval: Interval
    minutes_by_bot: dict[str, float]
    seat_share: tuple[float, ...]
    seat_interval: tuple[Interval, ...]
    duels: int
    skill: float
    skill_interval: Interval

    def applied_to(self, variant: JsonObject) -> JsonObject:
        found = {"board": list(self.board), "eggs_to_win": self.eggs_to_win}
        return {"format": FORMAT, "game": "kitchen", **variant, **found}


def answer(wish: Wish, pace: TurnTime, design: Design, samples: Samples) -> Answer:
    games, misses = samples[BOT], wish.misses(samples)
    turns, skill = length_of(games).within(1, TURN_LIMIT), skill_of(samples["duel"])
    seats = seats_of(games, wish.players)
    return Answer(
        met=not misses,
        misses=misses,
        board=design.board,
        eggs_to_win=design.eggs_to_win,
        games=games.count,
        unfinished=games.unfinished,
        mean_turns=turns.value,
        turns_interval=(turns.low, turns.high),
        mean_minutes=pace.minutes(turns.value),
        minutes_interval=(pace.minutes(turns.low), pace.minutes(turns.high)),
        minutes_by_bot={bot: pace.minutes(length_of(samples[bot]).value) for bot in (BOT, *OTHER_BOTS)},
        seat_share=tuple(seat.value for seat in seats),
        seat_interval=tuple((seat.low, seat.high) for seat in seats),
        duels=2 * samples["duel"].count,
        skill=skill.value,
        skill_interval=(skill.low, skill.high),
    )
