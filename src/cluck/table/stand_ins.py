"""Players who are away: how long the game waits for them, what they miss, and the bots that stand in."""

from typing import TYPE_CHECKING

from cluck.engine.errors import Refusal
from cluck.engine.rules import Seat
from cluck.protocol import DeviceId
from cluck.table.devices import ABSENCE_MS

if TYPE_CHECKING:
    from cluck.table.live_game import LiveGame


class StandIns:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self.missed: set[Seat] = set()
        """Those who were away while something was shown that cannot be shown again."""
        self.waiting_on: list[Seat] = []
        """The absent players who are holding the game up now."""
        self._waited_ms: dict[Seat, float] = {}

    # Waiting

    def count_wait(self, ms: float) -> None:
        for seat in self.waiting_on:
            self._waited_ms[seat] = self._waited_ms.get(seat, 0) + ms

    def patience_ms(self, seat: Seat) -> float:
        """How much longer, in all, the table will wait for this seat."""
        left = ABSENCE_MS - self._waited_ms.get(seat, 0)
        # The sum of many small waits may fall a hair short of the time that was asked for.
        return left if left > 1e-3 else 0

    def wait_or_step_in(self, seat: Seat) -> None:
        """For a seat whose player is away."""
        if not self.patience_ms(seat):
            self.switch(seat, on=True)
            return
        if self._game.pacing.awaited(seat):
            self.waiting_on.append(seat)
        self._note_missed(seat)

    def welcome_back(self, device: DeviceId) -> None:
        """The player takes over again, unless the stand-in was called while they were connected."""
        for number, seat in enumerate(self._game.seats):
            if seat.device == device:
                self._note_missed(number)
                if seat.stand_in != "called":
                    self.switch(number, on=False)
                self._game.show()

    def _note_missed(self, seat: Seat) -> None:
        game = self._game
        if game.pacing.fleeting and seat not in self.missed:
            self.missed.add(seat)
            game.output.saved = game.saved

    # Standing in

    def call(self, seat: Seat, on: bool, *, only_if_stalled: bool) -> None:
        """At a player's command."""
        seats = self._game.seats
        if seat >= len(seats) or seats[seat].device is None:
            raise Refusal("illegal")
        if only_if_stalled and not self._has_stalled(seat):
            raise Refusal("too_soon")
        self.switch(seat, on=on)

    def switch(self, number: Seat, *, on: bool) -> None:
        game = self._game
        seat = game.seats[number]
        if not on:
            seat.stand_in = None
        elif seat.device in game.connected:
            seat.stand_in = "called"
        else:
            seat.stand_in = "away"
        self._waited_ms.pop(number, None)
        game.bots.cancel(number)
        game.output.saved = game.saved
        game.show()

    def _has_stalled(self, seat: Seat) -> bool:
        game = self._game
        return game.now - game.moment_began >= ABSENCE_MS and bool(game.view(seat).legal)
