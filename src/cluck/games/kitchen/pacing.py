"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit."""

from itertools import islice

from cluck.core.pacing import Pace, TurnPacing
from cluck.core.record import Input
from cluck.core.rules import Event, Secret
from cluck.games.kitchen.state import State

RECAP_EVENTS = 120


class KitchenPacing(TurnPacing[State]):
    @property
    def due(self) -> float | None:
        limit = self._limit
        return None if limit is None else self.since + limit

    def wake(self) -> None:
        self._play(Input("table", "timeout"))

    def pace(self) -> Pace:
        limit = self._limit
        return Pace(self.match.state.phase, None if limit is None else self.clock(self.since, limit))

    def recap(self) -> list[Event]:
        public = (event for event in reversed(self.match.events) if not isinstance(event, Secret))
        return list(islice(public, RECAP_EVENTS))[::-1]

    @property
    def _limit(self) -> float | None:
        state = self.match.state
        seconds = state.settings.turn_seconds
        return None if seconds is None or state.phase == "over" else seconds * 1000
