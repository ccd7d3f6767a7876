"""Chicken in the Kitchen on the clock: one decision at a time, with an optional time limit.

A screen acts each move out before it asks the next question. The bots and the clock wait for that.
"""

from collections.abc import Sequence

from cluck.engine.pacing import Clock, Pace, TurnPacing
from cluck.engine.record import Input
from cluck.engine.rules import Action, Event, Seat, Secret
from cluck.games.kitchen import events, rules
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs, Placed, Shown, Tokens
from cluck.games.kitchen.state import State
from cluck.games.kitchen.view import view_phase

CAPTION_MS = 1500
"""Neither a bot nor a rule replaces a caption sooner. A person may."""

# How long the parts of a story take. The page's storyboard.js has the same times.
TUMBLE_MS = 380
"""Of the dice, before their caption."""
HOP_MS = 150
"""Of a pawn, to the next space."""
ARRIVAL_MS = 370
"""After a roll's last hop."""
FLIGHT_MS = 500
"""Of an egg."""
AFTER_EGGS_MS = 900
AFTER_ROLLED_EGGS_MS = 1000
PLACING_MS = 600
"""Before a rule walks a pawn, and again after. A swap takes this long for each of its pawns."""
SHOWN_CARD_MS = 1200
DRUM_ROLL_MS = 900
VERDICT_MS = 2400
"""The least that the outcome of an accusation takes."""
NEW_CARD_MS = 2500
SURPRISE_MS = 3000
"""To turn one over, and to read it."""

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
        case events.Rolled():
            return TUMBLE_MS + ARRIVAL_MS
        case events.Moved(steps=steps, changes=eggs, resumed=resumed):
            tumble = 0 if resumed else TUMBLE_MS
            walk = tumble + HOP_MS * abs(steps) + ARRIVAL_MS
            if not eggs:
                return walk
            return walk + FLIGHT_MS * len(eggs) + AFTER_ROLLED_EGGS_MS
        case events.Accused(seat=accused, changes=changes):
            told = [change for change in changes if change != Discarded(accused)]
            return DRUM_ROLL_MS + max(VERDICT_MS, _changes_ms(told))
        case events.NewCard():
            return NEW_CARD_MS
        case events.Surprised():
            return SURPRISE_MS
        case events.Used(changes=changes) if changes:
            return _changes_ms(changes)
        case events.Used() | events.Accusing() | events.TurnMissed() | events.Won():
            return CAPTION_MS
    return 0


def _lingering_ms(told: Sequence[Event]) -> list[int]:
    """For each event with a caption, how much longer than its story that takes to read."""
    lingering = []
    for event in told:
        if isinstance(event, events.Rolled | events.Moved):
            before_the_caption = 0 if isinstance(event, events.Moved) and event.resumed else TUMBLE_MS
            lingering.append(max(0, CAPTION_MS + before_the_caption - story_ms(event)))
        elif isinstance(event, events.Declined):
            lingering.append(CAPTION_MS)
        elif story_ms(event):
            lingering.append(0)
    return lingering


def _changes_ms(changes: Sequence[Change]) -> int:
    match changes:
        case Eggs() as one, Eggs() as other, *rest if _change_hands(one, other):
            ms = 2 * FLIGHT_MS + AFTER_EGGS_MS
        case Eggs(), *rest:
            ms = FLIGHT_MS + AFTER_EGGS_MS
        case Placed(steps=0), *rest:
            ms = PLACING_MS
        case Placed(steps=steps), *rest:
            ms = 2 * PLACING_MS + HOP_MS * abs(steps)
        case Shown(), *rest:
            ms = SHOWN_CARD_MS
        case Discarded(), Discarded() as other, *rest:
            return _changes_ms([other, *rest])  # A group draws together.
        case Tokens() as one, Tokens() as other, *rest if (one.token, one.n) == (other.token, other.n):
            return _changes_ms([other, *rest])  # So do the piles that change alike.
        case _, *rest:
            ms = CAPTION_MS
        case _:
            return 0
    return ms + _changes_ms(rest)


def _change_hands(one: Eggs, other: Eggs) -> bool:
    """Whether the same eggs leave one player and reach another."""
    return one.n == -other.n and one.seat != other.seat


class KitchenPacing(TurnPacing[State]):
    keeps_log = True

    _told_at = 0.0
    """When the screens have finished acting out all that has happened."""
    _read_at = 0.0
    """When the last caption has been on show for long enough."""
    _looks_end = 0.0
    """When a shared device has had time to show everyone their new card."""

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
        state = self.match.state
        limit = self._limit
        clock = None
        clock_waits_ms = 0
        looks_ms = 0
        if limit is not None:
            looks_ms = self._ms_until(self._looks_end)
            if self.since > self.table.now:
                clock = Clock(round(limit), round(limit))
                clock_waits_ms = self._ms_until(self.since)
            else:
                clock = self.clock(self.since, limit)
        return KitchenPace(
            stage=view_phase(state),
            clock=clock,
            story_ms=self._ms_until(self._told_at),
            clock_waits_ms=clock_waits_ms,
            offered=rules.offered(state),
            looks_ms=looks_ms,
        )

    def _play(self, entry: Input) -> None:
        events_before = len(self.match.events)
        before = self.match.state
        self.table.play(entry)
        told = self.match.events[events_before:]
        self._allow_for_story(told)
        self._allow_for_looks(entry, told)
        after = self.match.state
        self._start_clock(hand_over=after.turns != before.turns or after.asked != before.asked)

    def _allow_for_story(self, told: Sequence[Event]) -> None:
        now = self.table.now
        *between, last = _lingering_ms(told) or [0]
        story = sum(map(story_ms, told)) + sum(between)
        longest = max(LONGEST_STORY_MS, min(story, LONGEST_CHAIN * LONGEST_STORY_MS))
        story_starts = max(self._told_at, now)
        self._told_at = min(story_starts + story, now + longest)
        self._read_at = self._told_at + last

    def _allow_for_looks(self, entry: Input, told: Sequence[Event]) -> None:
        """A shared device goes to everyone who has a card to look at before it asks its next question."""
        table = self.table
        if isinstance(entry.by, int) and table.shares_device(entry.by) and table.attended(entry.by):
            self._looks_end = 0.0  # It has asked, so the earlier looks are over.
        looking = {event.seat for event in told if isinstance(event, Secret)}
        for seat in looking:
            if seat != self.match.state.asked and table.shares_device(seat):
                self._looks_end = max(self._looks_end, self._told_at) + HAND_OVER_MS

    def _start_clock(self, *, hand_over: bool) -> None:
        self.since = max(self._told_at, self.table.now)
        changes_hands = hand_over or self._looks_end > self.since
        if changes_hands and self.table.shares_device(self.match.state.asked):
            self.since = max(self.since, self._looks_end) + HAND_OVER_MS

    def _ms_until(self, time: float) -> int:
        return round(max(0, time - self.table.now))

    @property
    def _limit(self) -> float | None:
        """How long the clock gives for a decision, if there is a clock."""
        state = self.match.state
        seconds = state.settings.turn_seconds
        if seconds is None or state.phase == "over":
            return None
        return seconds * 1000
