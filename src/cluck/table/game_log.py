"""A game's public events, for devices that were not there to see them.

They go out a page at a time, so that no message costs more in a long game than in a short one. A device that
arrives is sent the last page as its recap, and may ask for the others. Secret events are left out before
anything is numbered, since even their number would give something away.
"""

from cluck.engine.rules import Event, seen_by

PAGE_EVENTS = 120


class GameLog:
    def __init__(self, *, is_kept: bool) -> None:
        """A log that is not kept stays empty."""
        self._is_kept = is_kept
        self._events: list[Event] = []

    def add(self, events: list[Event]) -> None:
        if self._is_kept:
            self._events += seen_by(events, ())

    @property
    def last_page_start(self) -> int:
        return max(0, len(self._events) - PAGE_EVENTS)

    def page(self, start: int) -> list[Event]:
        return self._events[start : start + PAGE_EVENTS]
