"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit.

A screen acts each move out before it asks the next question. The bots and the clock wait for that.
"""

from itertools import islice

from cluck.core.pacing import Clock, Pace, TurnPacing
from cluck.core.record import Input
from cluck.core.rules import Event, Secret
from cluck.games.kitchen import released
from cluck.games.kitchen.events import Accused, Moved, Redrew, Showed, Swapped, TurnMissed, Used, Won
from cluck.games.kitchen.state import State

RECAP_EVENTS = 120

STORY_MS: dict[type[Event], int] = {
    Moved: 750,
    Redrew: 1000,
    Swapped: 1200,
    Showed: 2200,
    Accused: 3300,
    Used: 2500,
    TurnMissed: 1200,
    Won: 1500,
}
"""How long screens get to show each. A move also gets `HOP_MS` a space, and `LAP_MS` for an egg."""
HOP_MS = 150
LAP_MS = 1500
LONGEST_STORY_MS = 10_000
"""A program need not wait for the screens. They hurry, so as never to be further behind it than this."""
BOT_PAUSE_MS = 250
HAND_OVER_MS = 15_000
"""Added to the clock when a shared device has to change hands first."""


class KitchenPace(Pace, frozen=True):
    story_ms: int = 0
    """How long screens have to finish showing what has happened."""
    clock_waits_ms: int = 0
    """How long it is until the clock starts to run down."""


def story_ms(event: Event) -> int:
    ms = STORY_MS.get(type(event), 0)
    return ms + HOP_MS * event.die + LAP_MS * event.egg if isinstance(event, Moved) else ms


class KitchenPacing(TurnPacing[State]):
    _told_at = 0.0

    @property
    def due(self) -> float | None:
        limit = self._limit
        return None if limit is None else self.since + limit

    @property
    def bots_wait_until(self) -> float:
        return self._told_at + BOT_PAUSE_MS

    def resume(self) -> None:
        self._start_clock(hand_over=True)

    def wake(self) -> None:
        self._play(Input("table", "timeout"))

    def pace(self) -> KitchenPace:
        phase, limit, now = released.phase(self.match.state), self._limit, self.table.now
        story = round(max(0, self._told_at - now))
        if limit is None:
            return KitchenPace(phase, None, story)
        if self.since > now:
            return KitchenPace(phase, Clock(round(limit), round(limit)), story, round(self.since - now))
        return KitchenPace(phase, self.clock(self.since, limit), story)

    def recap(self) -> list[Event]:
        public = (event for event in reversed(self.match.events) if not isinstance(event, Secret))
        return list(islice(public, RECAP_EVENTS))[::-1]

    def _play(self, entry: Input) -> None:
        known, turns, now = len(self.match.events), self.match.state.turns, self.table.now
        self.table.play(entry)
        story = sum(map(story_ms, self.match.events[known:]))
        self._told_at = min(max(self._told_at, now) + story, now + LONGEST_STORY_MS)
        self._start_clock(hand_over=self.match.state.turns != turns)

    def _start_clock(self, *, hand_over: bool) -> None:
        self.since = max(self._told_at, self.table.now)
        if hand_over and self.table.shares_device(self.match.state.turn):
            self.since += HAND_OVER_MS

    @property
    def _limit(self) -> float | None:
        state = self.match.state
        seconds = state.settings.turn_seconds
        return None if seconds is None or state.phase == "over" else seconds * 1000
