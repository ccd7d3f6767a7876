"""Players who hold a game up, and what they have missed."""

from cluck.engine.rules import Seat
from cluck.table.devices import ABSENCE_MS


class Absences:
    def __init__(self) -> None:
        self.missed: set[Seat] = set()
        """Those who were away while something was shown that cannot be shown again."""
        self.waiting_on: list[Seat] = []
        """The absent players who are holding the game up now."""
        self._waited: dict[Seat, float] = {}

    def count(self, ms: float) -> None:
        for seat in self.waiting_on:
            self._waited[seat] = self._waited.get(seat, 0) + ms

    def forgive(self, seat: Seat) -> None:
        self._waited.pop(seat, None)

    def patience_ms(self, seat: Seat) -> float:
        """How much longer, in all, the table will wait for this seat."""
        left = ABSENCE_MS - self._waited.get(seat, 0)
        # The sum of many small waits may fall a hair short of the time that was asked for.
        return left if left > 1e-3 else 0
