"""Who is reading about new cards. A round does not start until they have finished.

A device says `reading` for each card that it has to introduce, and `done_reading` after the last. Neither
is ever among a view's legal actions, so a bot holds nobody up.
"""

from collections import Counter

from cluck.engine.errors import Refusal
from cluck.engine.pacing import TableContext
from cluck.engine.rules import Seat
from cluck.games.chicken.settings import Settings

READER_ACTIONS = ("reading", "done_reading")
READING_MS = 45_000
"""Someone who stays on one card for longer has walked away. The host's patience multiplies it."""
SPARE_REQUESTS = 5
"""Beyond one for each kind of card: for reloads, and for a reader who comes back."""


class Readers:
    def __init__(self, settings: Settings, table: TableContext) -> None:
        self.table = table
        self.limit_ms = READING_MS * settings.patience
        self.most_requests = len(set(settings.rulebook.deck)) + SPARE_REQUESTS
        self.requests: Counter[Seat] = Counter()
        self.asked_at: dict[Seat, float] = {}
        self.releases = 0
        """How many times the last reader has finished."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(sorted(self.asked_at))

    def add(self, seat: Seat) -> None:
        if self.requests[seat] >= self.most_requests:
            raise Refusal("repeated")
        self.requests[seat] += 1
        self.asked_at[seat] = self.table.now

    def remove(self, seat: Seat) -> None:
        if self.seats == (seat,):
            self.releases += 1
        self.asked_at.pop(seat, None)

    def deadline(self, seat: Seat, ready_since: float) -> float:
        """When the table stops waiting for this reader. Nobody reads until a round is ready to start."""
        if not self.table.attended(seat):
            return self.table.now
        return max(self.asked_at[seat], ready_since) + self.limit_ms

    def remove_overdue(self, ready_since: float) -> None:
        for seat in self.seats:
            if self.deadline(seat, ready_since) <= self.table.now:
                self.remove(seat)
