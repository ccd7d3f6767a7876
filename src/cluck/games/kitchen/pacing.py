"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit.

A screen acts each move out before it asks the next question. The bots and the clock wait for that.
"""

from collections.abc import Sequence
from itertools import islice

from cluck.core.pacing import Clock, Pace, TurnPacing
from cluck.core.record import Input
from cluck.core.rules import Action, Event, Seat, Secret
from cluck.games.kitchen import events, released, rules
from cluck.games.kitchen.state import State

RECAP_EVENTS = 120

HOP_MS = 150
FLIGHT_MS = 500
"""Of an egg. The page's storyboard.js takes these times, and those of `story_ms`."""
LONGEST_STORY_MS = 10_000
"""A program need not wait for the screens. They hurry, so as never to be further behind it than this."""
LONGEST_CHAIN = 6
"""One move that sets off rule after rule may take this many times as long."""
BOT_PAUSE_MS = 250
HAND_OVER_MS = 15_000
"""Added to the clock when a shared device has to change hands first."""


class KitchenPace(Pace, frozen=True):
    story_ms: int = 0
    """How long screens have to finish showing what has happened."""
    clock_waits_ms: int = 0
    """How long it is until the clock starts to run down."""
    offered: tuple[Action, ...] = ()
    """Where the legal actions would give the card away, those that a screen offers to everyone alike."""


def story_ms(event: Event) -> int:
    """How long screens get to show it."""
    match event:
        case events.Moved(steps=steps, changes=eggs):
            return 750 + HOP_MS * steps + (1000 + FLIGHT_MS * len(eggs) if eggs else 0)
        case events.Accused(changes=changes):
            told = [change for change in changes if not isinstance(change, events.Discarded)]
            return 900 + max(2400, _changes_ms(told))
        case events.NewCard():
            return 2500
        case events.Used(changes=changes) if changes:
            return _changes_ms(changes)
        case events.Used() | events.TurnMissed() | events.Won():
            return 1500
    return 0


def _changes_ms(changes: Sequence[events.Change]) -> int:
    match changes:
        case events.Eggs() as one, events.Eggs() as other, *rest if (
            one.n == -other.n and one.seat != other.seat
        ):
            ms = 900 + 2 * FLIGHT_MS
        case events.Eggs(), *rest:
            ms = 900 + FLIGHT_MS
        case events.Placed(steps=steps), *rest:
            ms = 1200 + HOP_MS * abs(steps) if steps else 600
        case events.Shown(), *rest:
            ms = 1200
        case events.Discarded(), *rest:
            ms = 1000
        case events.WillMissTurn(), *rest:
            ms = 1500
        case _:
            return 0
    return ms + _changes_ms(rest)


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

    def replace_secrets(self, seat: Seat) -> bool:
        call = f"new_card:{seat}"
        if call not in rules.calls(self.match.state):
            return False
        clock_starts = self.since
        self._play(Input("table", call))
        # A shared device may still be on its way to the player whose turn it is.
        self.since = max(self.since, clock_starts)
        return True

    def pace(self) -> KitchenPace:
        phase, limit, now = released.phase(self.match.state), self._limit, self.table.now
        clock, waits = None, 0
        if limit is not None and self.since > now:
            clock, waits = Clock(round(limit), round(limit)), round(self.since - now)
        elif limit is not None:
            clock = self.clock(self.since, limit)
        story = round(max(0, self._told_at - now))
        return KitchenPace(phase, clock, story, waits, rules.offered(self.match.state))

    def recap(self) -> list[Event]:
        public = (event for event in reversed(self.match.events) if not isinstance(event, Secret))
        return list(islice(public, RECAP_EVENTS))[::-1]

    def _play(self, entry: Input) -> None:
        known, turns, now = len(self.match.events), self.match.state.turns, self.table.now
        self.table.play(entry)
        story = sum(map(story_ms, self.match.events[known:]))
        longest = max(LONGEST_STORY_MS, min(story, LONGEST_CHAIN * LONGEST_STORY_MS))
        self._told_at = min(max(self._told_at, now) + story, now + longest)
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
