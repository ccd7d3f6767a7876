"""The devices at a table: which are known, which are connected, and which is the host."""

from cluck.core.errors import Refusal
from cluck.core.pacing import PAINT_MARGIN_MS, UNMEASURED_ALLOWANCE_MS
from cluck.core.playtest import Feedback
from cluck.core.rules import Seat
from cluck.table.saved import Device, SavedTable, SeatState
from cluck.wire import DeviceId, Signal

ABSENCE_MS = 30_000
"""How long a table waits for someone before it carries on without them. Phones lock all the time."""
GOOD_ROUND_TRIP_MS = 120
REMEMBERED_WATCHERS = 64
"""Those who have gone are kept this far back, so that a lock does not shut out a TV that blinks."""


class Devices:
    def __init__(self, saved: SavedTable) -> None:
        self.saved = saved
        self.connected: dict[DeviceId, float | None] = {}
        """With the round trip of each, once it has been measured."""
        self.waiting: set[DeviceId] = set()
        """Those that are at the door of a locked table. They do not count as connected."""
        self.claims: dict[DeviceId, SeatState] = {}
        """The seat that each has asked for. Not its number, which changes when one before it goes."""
        self.host_due: float | None = None
        """When the role will be lent out, if the host is still away."""

    def __getitem__(self, wanted: DeviceId) -> Device:
        for device in self.saved.devices:
            if device.id == wanted:
                return device
        raise Refusal("no_such_device")

    def with_token(self, token_hash: str) -> Device | None:
        return next((device for device in self.saved.devices if device.token_hash == token_hash), None)

    def present(self) -> list[Device]:
        return [each for each in self.saved.devices if each.id in self.connected or each.id in self.waiting]

    def person(self, wanted: DeviceId) -> Device:
        """A device that can be given a seat or the host's role."""
        device = self[wanted]
        if device.kind != "person" or device not in self.present():
            raise Refusal("no_such_device")
        return device

    def seats_of(self, device: DeviceId) -> list[Seat]:
        return [number for number, seat in enumerate(self.saved.seats) if seat.device == device]

    def claim_of(self, device: DeviceId) -> Seat | None:
        claimed = self.claims.get(device)
        seats = enumerate(self.saved.seats)
        return next((number for number, seat in seats if seat is claimed and not seat.vacant), None)

    def audience(self, seats: list[SeatState]) -> Feedback:
        """Who may answer for the game that was played in these seats, and who else may see the answers."""
        hosts = (self.saved.host, self.saved.lender)
        return Feedback(
            seats=[
                None if seat.device is None or seat.bot else self[seat.device].token_hash for seat in seats
            ],
            hosts=[self[host].token_hash for host in hosts if host is not None],
        )

    def admit(self, token_hash: str, kind: str) -> Device:
        saved = self.saved
        kept = {
            saved.host,
            saved.lender,
            *self.connected,
            *self.waiting,
            *(seat.device for seat in saved.seats),
        }
        for device in [d for d in saved.devices if d.id not in kept][:-REMEMBERED_WATCHERS]:
            saved.devices.remove(device)
        device = Device(saved.next_device, token_hash, kind, waiting=saved.locked)
        saved.next_device += 1
        saved.devices.append(device)
        return device

    def let_in(self, device: Device) -> None:
        device.waiting = False
        self.waiting.discard(device.id)
        self.connected[device.id] = None

    def disconnect(self, device: DeviceId) -> None:
        self.connected.pop(device, None)
        self.waiting.discard(device)
        self.claims.pop(device, None)

    def forget(self, device: Device) -> None:
        saved = self.saved
        saved.devices.remove(device)
        self.disconnect(device.id)
        if saved.lender == device.id:
            saved.lender = None
        if saved.host == device.id:
            saved.host = None

    def move_seat(self, seat: SeatState, device: DeviceId) -> None:
        """The host's role goes along with the host's last seat."""
        saved, before = self.saved, seat.device
        seat.device, seat.bot, seat.stand_in = device, None, None
        self.claims.pop(device, None)
        if before is not None and not self.seats_of(before):
            if saved.host == before:
                saved.host = device
            if saved.lender == before:
                saved.lender = device

    def measure(self, device: DeviceId, round_trip: float) -> bool:
        """Note a round trip, and say whether it changes the signal on show."""
        if device not in self.connected:
            return False
        before, self.connected[device] = self.connected[device], round_trip
        return _signal(before) != _signal(round_trip)

    def signal(self, seat: SeatState) -> Signal:
        if seat.device is None:
            return "good" if seat.bot else "away"
        return _signal(self.connected[seat.device]) if seat.device in self.connected else "away"

    def keep_a_host(self, now: float) -> bool:
        """Pass the role on where that is due, and say whether anything changed.

        A host who has only dropped off lends it, and has it back on their return. A screen does not.
        """
        saved, due, self.host_due = self.saved, self.host_due, None
        if saved.lender is not None and saved.lender in self.connected:
            if self[saved.lender].kind != "screen":
                saved.host = saved.lender
            saved.lender = None
            return True
        if saved.host in self.connected:
            return False
        people = [each.id for each in self.present() if each.kind == "person" and not each.waiting]
        players = [seat.device for seat in saved.seats if seat.device in people]
        if not people:
            return False
        if saved.host is not None:
            due = due or now + ABSENCE_MS
            # A request for a seat needs someone to answer it, and may well be the host's own.
            if now < due and not (self.claims and players):
                self.host_due = due
                return False
            if saved.lender is None and self[saved.host].kind != "screen":
                saved.lender = saved.host
        saved.host = [*players, *people][0]
        return True


def _signal(round_trip: float | None) -> Signal:
    if round_trip is None:
        return "unknown"
    if round_trip + PAINT_MARGIN_MS > UNMEASURED_ALLOWANCE_MS:
        return "slow"
    return "good" if round_trip <= GOOD_ROUND_TRIP_MS else "fair"
