"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit."""

from cluck.core.errors import Refusal
from cluck.core.pacing import Move, Pace, Pacing
from cluck.core.record import Input
from cluck.core.rules import Event, seen_by
from cluck.games.kitchen.state import State

RECAP_EVENTS = 120


class KitchenPacing(Pacing[State]):
    since = 0.0

    @property
    def moment(self) -> str:
        return str(len(self.match.inputs))

    @property
    def due(self) -> float | None:
        limit = self._limit
        return None if limit is None else self.since + limit

    def resume(self) -> None:
        self.since = self.stage.now

    def act(self, move: Move) -> None:
        if move.moment != self.moment:
            raise Refusal("late")
        self._play(Input(move.seat, move.action))
        self.stage.answer(move)

    def wake(self) -> None:
        self._play(Input("table", "timeout"))

    def pace(self) -> Pace:
        limit = self._limit
        return Pace(self.match.state.phase, None if limit is None else self.clock(self.since, limit))

    def recap(self) -> list[Event]:
        return seen_by(self.match.events(), ())[-RECAP_EVENTS:]

    @property
    def _limit(self) -> float | None:
        state = self.match.state
        seconds = state.settings.turn_seconds
        return None if seconds is None or state.phase == "over" else seconds * 1000

    def _play(self, entry: Input) -> None:
        self.stage.play(entry)
        self.since = self.stage.now
