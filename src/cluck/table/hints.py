"""Hints from a game's adviser. One that is asked for while the adviser still studies is given afterwards."""

from typing import TYPE_CHECKING

from cluck.core.errors import Refusal
from cluck.core.rules import Seat
from cluck.wire import DeviceId, Hint

if TYPE_CHECKING:
    from cluck.table.running import Running


class Hints:
    def __init__(self, running: "Running") -> None:
        self._running = running
        self._wanted: dict[Seat, str] = {}
        """The moment at which each seat asked."""

    def ask(self, seat: Seat) -> None:
        running = self._running
        if running.game.adviser is None or not running.seating.row.hints:
            raise Refusal("no_hints")
        if not running.view(seat).legal:
            raise Refusal("illegal")
        self._wanted[seat] = running.moment

    def give(self) -> list[tuple[DeviceId, Hint]]:
        """The hints that can be given now. The adviser starts to study as soon as they are allowed."""
        running, adviser = self._running, self._running.game.adviser
        if adviser is None or not running.seating.row.hints or not running.bench.ready(adviser):
            return []
        wanted, self._wanted = self._wanted, {}
        hints = []
        for seat, moment in wanted.items():
            device, view = running.places[seat].device, running.pacing.view(seat)
            if moment != running.moment or not view.legal or device not in running.seating.round_trips:
                continue
            if (action := running.bench.make(adviser, seat).choose(view)) is not None:
                hints.append((device, Hint(seat, moment, action)))
        return hints
