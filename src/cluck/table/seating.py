"""Who is at a table: its devices, its seats, who is connected and who is host."""

from cluck.core.errors import Refusal
from cluck.core.pacing import PAINT_MARGIN_MS, UNMEASURED_ALLOWANCE_MS
from cluck.core.pawns import PAWNS, Pawn
from cluck.core.rules import Seat
from cluck.table.names import clean_name
from cluck.table.row import Device, Place, Row
from cluck.wire import MAX_NAME, DeviceId, Signal

ABSENCE_MS = 30_000
"""How long a table waits for someone before it carries on without them. Phones lock all the time."""
GOOD_ROUND_TRIP_MS = 120
REMEMBERED_WATCHERS = 64
"""Those who have gone are kept this far back, so that a lock does not shut out a TV that blinks."""


class Seating:
    def __init__(self, row: Row) -> None:
        self.row = row
        self.max_name = MAX_NAME
        self.round_trips: dict[DeviceId, float | None] = {}
        """Has an entry for each connected device."""
        self.host_due: float | None = None
        """When the role will be lent out, if the host is still away."""

    # Devices

    def device(self, wanted: DeviceId) -> Device:
        for device in self.row.devices:
            if device.id == wanted:
                return device
        raise Refusal("no_such_device")

    def admit(self, token_hash: str, kind: str) -> Device:
        row = self.row
        kept = {row.host, row.lender, *self.round_trips, *(place.device for place in row.seats)}
        for device in [d for d in row.devices if d.id not in kept][:-REMEMBERED_WATCHERS]:
            row.devices.remove(device)
        device = Device(row.next_device, token_hash, kind)
        row.next_device += 1
        row.devices.append(device)
        return device

    def forget(self, device: Device) -> None:
        row = self.row
        row.devices.remove(device)
        self.round_trips.pop(device.id, None)
        if row.lender == device.id:
            row.lender = None
        if row.host == device.id:
            row.host = None

    def connected(self) -> list[Device]:
        return [device for device in self.row.devices if device.id in self.round_trips]

    def signal(self, place: Place) -> Signal:
        if place.device is None:
            return "good" if place.bot else "away"
        if place.device not in self.round_trips:
            return "away"
        round_trip = self.round_trips[place.device]
        if round_trip is None:
            return "unknown"
        if round_trip + PAINT_MARGIN_MS > UNMEASURED_ALLOWANCE_MS:
            return "slow"
        return "good" if round_trip <= GOOD_ROUND_TRIP_MS else "fair"

    # Seats

    def place(self, seat: Seat) -> Place:
        if seat >= len(self.row.seats):
            raise Refusal("no_such_seat")
        return self.row.seats[seat]

    def own_place(self, device: Device, seat: Seat) -> Place:
        place = self.place(seat)
        if place.device != device.id:
            raise Refusal("not_your_seat")
        return place

    def seats_of(self, device: DeviceId) -> list[Seat]:
        return [seat for seat, place in enumerate(self.row.seats) if place.device == device]

    def taken(self) -> list[Place]:
        return [place for place in self.row.seats if not place.vacant]

    def add(self, name: str, pawn: Pawn | None, most: int, device: DeviceId | None, bot: str | None) -> None:
        free = [p for p in PAWNS if all(place.pawn != p for place in self.row.seats)]
        if len(self.taken()) >= most or not free:
            raise Refusal("table_full")
        # Bots pick from the far end, and leave the first pawns to people.
        place = Place("", free[-1] if bot else free[0], device, bot)
        self.dress(place, name, pawn or place.pawn)
        self.row.seats.append(place)

    def dress(self, place: Place, name: str, pawn: Pawn) -> None:
        name = clean_name(name, self.max_name)
        others = [other for other in self.row.seats if other is not place]
        if name and any(other.name.casefold() == name.casefold() and not other.vacant for other in others):
            raise Refusal("name_taken")
        if any(other.pawn == pawn for other in others):
            raise Refusal("pawn_taken")
        place.name, place.pawn = name, pawn

    # The host

    def keep_a_host(self, now: float) -> bool:
        """Pass the role on where that is due, and say whether it moved.

        A host who has only dropped off lends it, and has it back on their return.
        """
        row = self.row
        if row.lender in self.round_trips:
            row.host, row.lender, self.host_due = row.lender, None, None
            return True
        if row.host in self.round_trips:
            self.host_due = None
            return False
        people = [device.id for device in self.connected() if device.kind == "person"]
        if not people:
            self.host_due = None
            return False
        if row.host is not None:
            self.host_due = self.host_due or now + ABSENCE_MS
            if now < self.host_due:
                return False
            row.lender = row.lender or row.host
        row.host = next((place.device for place in row.seats if place.device in people), people[0])
        self.host_due = None
        return True
