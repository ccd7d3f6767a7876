"""The devices at a table: which are known, which are connected, and which seats each has or asks for."""

from cluck.engine.errors import Refusal
from cluck.engine.pacing import PAINT_MARGIN_MS, UNMEASURED_ALLOWANCE_MS
from cluck.engine.playtest import Feedback
from cluck.engine.rules import Seat
from cluck.protocol import DeviceId, Signal
from cluck.table.saved import Device, SavedTable, SeatState

ABSENCE_MS = 30_000
"""How long a table waits for someone before it carries on without them. Phones lock all the time."""
GOOD_ROUND_TRIP_MS = 120
REMEMBERED_WATCHERS = 64
"""This many watchers who have gone are remembered, so that a lock does not shut out a TV that reconnects."""


class Devices:
    def __init__(self, saved: SavedTable) -> None:
        self.saved = saved
        self.connected: dict[DeviceId, float | None] = {}
        """With the round trip of each, once it has been measured."""
        self.waiting: set[DeviceId] = set()
        """Those that are at the door of a locked table. They do not count as connected."""
        self.claims: dict[DeviceId, SeatState] = {}
        """The seat that each has asked for. Not its number, which changes when one before it goes."""

    def __getitem__(self, wanted: DeviceId) -> Device:
        for device in self.saved.devices:
            if device.id == wanted:
                return device
        raise Refusal("no_such_device")

    def with_token(self, token_hash: str) -> Device | None:
        for device in self.saved.devices:
            if device.token_hash == token_hash:
                return device
        return None

    def present(self) -> list[Device]:
        """Those that are connected, and those that wait at the door."""
        ids = self.connected.keys() | self.waiting
        return [device for device in self.saved.devices if device.id in ids]

    def person(self, wanted: DeviceId) -> Device:
        """A device that can be given a seat or the crown."""
        device = self[wanted]
        if device.kind != "person" or device not in self.present():
            raise Refusal("no_such_device")
        return device

    def seats_of(self, device: DeviceId) -> list[Seat]:
        return [number for number, seat in enumerate(self.saved.seats) if seat.device == device]

    def seats_lost_by(self, device: DeviceId) -> list[Seat]:
        """Those that it may take back."""
        return [number for number, seat in enumerate(self.saved.seats) if device in seat.taken_from]

    def players(self) -> list[DeviceId]:
        """The device of each seat that a person holds, whether or not it is connected."""
        return [seat.device for seat in self.saved.seats if seat.device is not None and not seat.bot]

    def claim_of(self, device: DeviceId) -> Seat | None:
        """The seat that a device has asked for, if that can still be had."""
        claimed = self.claims.get(device)
        for number, seat in enumerate(self.saved.seats):
            if seat is claimed and not seat.vacant:
                return number
        return None

    def judge_of(self, asker: DeviceId) -> DeviceId | None:
        """Who answers a request: the seat's own device, or else the host, or else another player."""
        if self.claim_of(asker) is None:
            return None
        for judge in (self.claims[asker].device, self.saved.host, *self.players()):
            if judge in self.connected and judge != asker:
                return judge
        return None

    def empty_feedback(self, seats: list[SeatState]) -> Feedback:
        """Who may answer for the game that was played in these seats, and who else may see the answers."""
        players: list[str | None] = []
        for seat in seats:
            if seat.device is None or seat.bot:
                players.append(None)
            else:
                players.append(self[seat.device].token_hash)
        hosts = [self[host].token_hash for host in (self.saved.host, *self.saved.lenders) if host is not None]
        return Feedback(seats=players, hosts=hosts, playtest=self.saved.current_playtest)

    def add(self, token_hash: str, kind: str) -> Device:
        """A device that the table has not seen before."""
        self._forget_old_watchers()
        saved = self.saved
        device = Device(saved.next_device, token_hash, kind, waiting=saved.locked)
        saved.next_device += 1
        saved.devices.append(device)
        return device

    def _forget_old_watchers(self) -> None:
        needed = {*self.saved.devices_in_use(), *self.connected, *self.waiting}
        gone = [device for device in self.saved.devices if device.id not in needed]
        for device in gone[:-REMEMBERED_WATCHERS]:
            self.saved.devices.remove(device)

    def let_in(self, device: Device) -> None:
        device.waiting = False
        self.waiting.discard(device.id)
        self.connected[device.id] = None

    def disconnect(self, device: DeviceId) -> None:
        self.connected.pop(device, None)
        self.waiting.discard(device)
        self.claims.pop(device, None)

    def forget(self, device: Device) -> None:
        self._strike_off(device.id)
        self.saved.devices.remove(device)

    def remove(self, device: Device) -> None:
        """Send a device away. It may be asleep or on a dead line, so it is kept until it can be told."""
        self._strike_off(device.id)
        device.removed = True
        device.waiting = True

    def _strike_off(self, device: DeviceId) -> None:
        """Disconnect it, and end its rights to the crown and to any seat that it lost."""
        saved = self.saved
        self.disconnect(device)
        if saved.host == device:
            saved.host = None
        saved.lenders = [each for each in saved.lenders if each != device]
        for seat in saved.seats:
            seat.taken_from = [each for each in seat.taken_from if each != device]
            seat.untold = [each for each in seat.untold if each != device]

    def measure(self, device: DeviceId, round_trip: float) -> bool:
        """Note a round trip, and say whether it changes the signal on show."""
        if device not in self.connected:
            return False
        before = self.connected[device]
        self.connected[device] = round_trip
        return _signal(before) != _signal(round_trip)

    def signal(self, seat: SeatState) -> Signal:
        if seat.device is None:
            return "good" if seat.bot else "away"
        if seat.device not in self.connected:
            return "away"
        return _signal(self.connected[seat.device])


def _signal(round_trip: float | None) -> Signal:
    if round_trip is None:
        return "unknown"
    if round_trip + PAINT_MARGIN_MS > UNMEASURED_ALLOWANCE_MS:
        return "slow"
    return "good" if round_trip <= GOOD_ROUND_TRIP_MS else "fair"
