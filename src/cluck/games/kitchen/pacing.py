"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit.

A screen acts each move out before it asks the next question. The bots and the clock wait for that.
"""

from collections.abc import Sequence
from itertools import islice

from cluck.engine.pacing import Clock, Pace, TurnPacing
from cluck.engine.record import Input
from cluck.engine.rules import Action, Event, Seat, Secret
from cluck.games.kitchen import events, released, rules
from cluck.games.kitchen.state import State

RECAP_EVENTS = 1000
"""Some 300 turns, which a slow phone can take in one message. Where a game has more, the log says so."""

CAPTION_MS = 1500
"""Neither a bot nor a rule replaces a caption sooner. A person may."""
TUMBLE_MS = 380
"""Of the dice, before their caption."""
HOP_MS = 150
FLIGHT_MS = 500
"""Of an egg. The page's storyboard.js takes these times, and those of `story_ms`."""
LONGEST_STORY_MS = 10_000
"""A program need not wait for the screens. They hurry, so as never to be further behind it than this."""
LONGEST_CHAIN = 6
"""One move that sets off rule after rule may take this many times as long."""
BOT_PAUSE_MS = 300
HAND_OVER_MS = 15_000
"""Added to the clock when a shared device has to change hands first, and for each look at a new card."""


class KitchenPace(Pace, frozen=True):
    story_ms: int = 0
    """How long screens have to finish showing what has happened."""
    clock_waits_ms: int = 0
    """How long it is until the clock starts to run down."""
    offered: tuple[Action, ...] = ()
    """Where the legal actions would give the card away, those that a screen offers to everyone alike."""
    looks_ms: int = 0
    """How long the clock allows a shared device for showing new cards to those whose turn it is not."""


def story_ms(event: Event) -> int:
    """How long screens get to show it."""
    match event:
        case events.Moved(steps=steps, changes=eggs):
            return TUMBLE_MS + HOP_MS * steps + 370 + (1000 + FLIGHT_MS * len(eggs) if eggs else 0)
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


def _lingering_ms(told: Sequence[Event]) -> list[int]:
    """For each event with a caption, how much longer than its story that takes to read."""
    lingering = []
    for event in told:
        if isinstance(event, events.Moved):
            lingering.append(max(0, CAPTION_MS + TUMBLE_MS - story_ms(event)))
        elif isinstance(event, events.Declined):
            lingering.append(CAPTION_MS)
        elif story_ms(event):
            lingering.append(0)
    return lingering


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
            ms = CAPTION_MS
        case events.WillMissTurn(), *rest:
            ms = 1500
        case _:
            return 0
    return ms + _changes_ms(rest)


class KitchenPacing(TurnPacing[State]):
    _told_at = 0.0
    _read_at = 0.0
    """When the last caption has been on show for long enough."""
    _looks_end = 0.0

    @property
    def due(self) -> float | None:
        limit = self._limit
        return None if limit is None else self.since + limit

    @property
    def bots_wait_until(self) -> float:
        return max(self._told_at + BOT_PAUSE_MS, self._read_at)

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
        looks = 0 if limit is None else round(max(0, self._looks_end - now))
        return KitchenPace(phase, clock, story, waits, rules.offered(self.match.state), looks)

    def recap(self) -> list[Event]:
        public = (event for event in reversed(self.match.events) if not isinstance(event, Secret))
        return list(islice(public, RECAP_EVENTS))[::-1]

    def _play(self, entry: Input) -> None:
        known, turns = len(self.match.events), self.match.state.turns
        self.table.play(entry)
        told = self.match.events[known:]
        self._allow_for_story(told)
        self._allow_for_looks(entry, told)
        self._start_clock(hand_over=self.match.state.turns != turns)

    def _allow_for_story(self, told: Sequence[Event]) -> None:
        now = self.table.now
        *between, last = _lingering_ms(told) or [0]
        story = sum(map(story_ms, told)) + sum(between)
        longest = max(LONGEST_STORY_MS, min(story, LONGEST_CHAIN * LONGEST_STORY_MS))
        self._told_at = min(max(self._told_at, now) + story, now + longest)
        self._read_at = self._told_at + last

    def _allow_for_looks(self, entry: Input, told: Sequence[Event]) -> None:
        """A shared device goes to everyone who has a new card before it asks its next question."""
        table = self.table
        if isinstance(entry.by, int) and table.shares_device(entry.by) and table.attended(entry.by):
            self._looks_end = 0.0  # It has asked, so the earlier looks are over.
        for seat in {event.seat for event in told if isinstance(event, events.Dealt)}:
            if seat != self.match.state.turn and table.shares_device(seat):
                self._looks_end = max(self._looks_end, self._told_at) + HAND_OVER_MS

    def _start_clock(self, *, hand_over: bool) -> None:
        self.since = max(self._told_at, self.table.now)
        if self.table.shares_device(self.match.state.turn) and (hand_over or self._looks_end > self.since):
            self.since = max(self.since, self._looks_end) + HAND_OVER_MS

    @property
    def _limit(self) -> float | None:
        state = self.match.state
        seconds = state.settings.turn_seconds
        return None if seconds is None or state.phase == "over" else seconds * 1000
