"""How a seat goes from one device to another: who may ask, who answers, and the way back.

Only a seat's own device can pass its secrets on. A seat that moves in any other way gets new ones, and the
device that it was taken from can take it back.
"""

from cluck.engine.errors import Refusal
from cluck.engine.rules import Seat
from cluck.protocol import DeviceId, Notice
from cluck.table.crown import Crown
from cluck.table.devices import Devices
from cluck.table.live_game import LiveGame
from cluck.table.lobby import Lobby
from cluck.table.saved import Device, SeatState


class SeatTransfers:
    """Each transfer returns the notice that tells the table of it."""

    def __init__(self, lobby: Lobby, devices: Devices, crown: Crown) -> None:
        self.saved = devices.saved
        self.lobby = lobby
        self.devices = devices
        self.crown = crown

    def claim(self, asker: Device, number: Seat | None) -> None:
        if number is None:
            self.devices.claims.pop(asker.id, None)
            return
        seat = self.lobby.taken_seat(number)
        if seat.device == asker.id:
            raise Refusal("illegal")
        self.devices.claims[asker.id] = seat

    def decline(self, judge: Device, asker: DeviceId) -> Notice:
        number = self.devices.claim_of(asker)
        if number is None:
            raise Refusal("no_such_device")
        if judge.id not in (self.saved.host, self.devices.judge_of(asker)):
            raise Refusal("not_your_seat")
        del self.devices.claims[asker]
        return Notice("declined", number)

    def give(self, giver: Device, number: Seat, to: DeviceId, game: LiveGame | None) -> Notice:
        devices = self.devices
        seat = self.lobby.taken_seat(number)
        holder = seat.device
        was_asked_for = devices.claim_of(to) == number
        judge = devices.judge_of(to) if was_asked_for else None
        if giver.id not in (self.saved.host, holder, judge):
            raise Refusal("not_host")
        if giver.id != holder and holder in devices.connected:
            raise Refusal("needs_consent")
        grants_own_request = was_asked_for and to == giver.id
        if to == holder or grants_own_request:
            raise Refusal("illegal")
        receiver = devices.person(to)

        if giver.id == holder:
            # Whoever got a seat from somebody else must not know its secrets when it goes back.
            notice = self._transfer(number, receiver, game, new_secrets=bool(seat.taken_from))
            self.crown.follow_seat(giver.id, to)
            return notice

        going_back = to in seat.taken_from
        notice = self._transfer(number, receiver, game, new_secrets=True)
        if holder is not None and not going_back:
            seat.taken_from.append(holder)
            if holder == self.saved.host and not devices.seats_of(holder):
                self.crown.lend(giver.id)
        return notice

    def take_back(self, owner: Device, number: Seat, game: LiveGame | None) -> Notice:
        self._lost_seat(owner, number)
        return self._transfer(number, self.devices.person(owner.id), game, new_secrets=True)

    def let_go(self, owner: Device, number: Seat) -> None:
        seat = self._lost_seat(owner, number)
        seat.taken_from.remove(owner.id)
        if not (self.devices.seats_of(owner.id) or self.devices.seats_lost_by(owner.id)):
            self.crown.renounce(owner.id)

    def missed_by(self, device: DeviceId) -> list[Notice]:
        """Tell a device that has come back of its seats that moved meanwhile."""
        notices = []
        for number, seat in enumerate(self.saved.seats):
            if device in seat.untold:
                seat.untold.remove(device)
                notices.append(Notice("seat_moved", number, seat.device))
        return notices

    def _lost_seat(self, owner: Device, number: Seat) -> SeatState:
        seat = self.lobby.taken_seat(number)
        if owner.id not in seat.taken_from:
            raise Refusal("not_your_seat")
        return seat

    def _transfer(self, number: Seat, to: Device, game: LiveGame | None, *, new_secrets: bool) -> Notice:
        seat = self.saved.seats[number]
        replaced = new_secrets and game is not None and game.replace_secrets(number)
        if seat.device is not None and seat.device not in self.devices.connected:
            seat.untold.append(seat.device)
        if to.id in seat.taken_from:
            # Those after this one only had it in between.
            del seat.taken_from[seat.taken_from.index(to.id) :]
        seat.device = to.id
        seat.bot = None
        seat.stand_in = None
        self.devices.claims.pop(to.id, None)
        return Notice("seat_moved", number, to.id, replaced)
