"""Who is the host: the player with the crown, who runs the table.

While any person is seated, the crown is with a seated player or with whoever opened the table. A host who
loses it through no wish of their own has only lent it, and has it back when they can use it again.
"""

from cluck.engine.errors import Refusal
from cluck.protocol import DeviceId
from cluck.table.devices import ABSENCE_MS, Devices
from cluck.table.saved import OPENER, Device


class Crown:
    def __init__(self, devices: Devices) -> None:
        self.devices = devices
        self.saved = devices.saved
        self.due: float | None = None
        """When it will be lent out, if the host is still away."""

    def hand_over(self, to: DeviceId) -> None:
        """At the host's command. Whoever lent the crown to that host will still have it back."""
        device = self.devices.person(to)
        if device.waiting:
            raise Refusal("locked")
        if not self._may_have_it(device):
            raise Refusal("illegal")
        self._give(to)

    def lend(self, to: DeviceId | None) -> None:
        """The host will have it back. With None, it goes to whoever is next in line."""
        if self.saved.host is not None:
            self.saved.lenders.append(self.saved.host)
        self.saved.host = to

    def follow_seat(self, giver: DeviceId, to: DeviceId) -> None:
        """It goes along with the last seat that a host gives away."""
        if self.saved.host == giver and not self.devices.seats_of(giver):
            self._give(to)

    def renounce(self, lender: DeviceId) -> None:
        """The lender will not have it back after all."""
        if lender in self.saved.lenders:
            self.saved.lenders.remove(lender)

    def settle(self, now: float) -> bool:
        """Pass it on where that is due, and say whether it has moved."""
        host = self.saved.host
        due = self.due
        self.due = None
        returned = [lender for lender in self.saved.lenders if self._is_back(lender)]
        if returned:
            self._give(returned[0])
        elif host is None or not self._may_have_it(self.devices[host]):
            # A player who is asleep is a better host than a watcher.
            in_line = [*self._heirs(), *self.devices.players()]
            self._give(in_line[0] if in_line else None)
        elif host not in self.devices.connected:
            self._wait_for_host(host, now, due or now + ABSENCE_MS)
        return self.saved.host != host

    def _wait_for_host(self, host: DeviceId, now: float, due: float) -> None:
        """Once the wait is over, somebody who is there takes the place of a host who is away."""
        heirs = self._heirs()
        if not heirs:
            return
        if now < due:
            self.due = due
        elif self._is_player_or_opener(self.devices[host]):
            self.lend(heirs[0])
        else:
            self._give(heirs[0])

    def _give(self, to: DeviceId | None) -> None:
        lenders = self.saved.lenders
        if to is not None and to in lenders:
            # Those after this one had it only on loan.
            del lenders[lenders.index(to) :]
        self.saved.host = to

    def _heirs(self) -> list[DeviceId]:
        """Those who could run the table now, the first in line first."""
        devices = self.devices
        people = [device.id for device in devices.present() if device.kind == "person" and not device.waiting]
        players = [player for player in devices.players() if player in people]
        unseated = [person for person in people if person not in players]
        watchers = [watcher for watcher in unseated if self._may_have_it(devices[watcher])]
        # One who is asking for a seat comes last.
        return sorted(players + watchers, key=lambda heir: heir in devices.claims)

    def _is_back(self, lender: DeviceId) -> bool:
        """Whether a lender can use it again. One whose seat was taken must have the seat back first."""
        devices = self.devices
        device = devices[lender]
        if lender not in devices.connected or device.kind == "screen":
            return False
        if devices.seats_lost_by(lender) and not devices.seats_of(lender):
            return False
        return self._may_have_it(device)

    def _may_have_it(self, device: Device) -> bool:
        return self._is_player_or_opener(device) or not self.devices.players()

    def _is_player_or_opener(self, device: Device) -> bool:
        # Nobody can reach a TV from the sofa, so the first person to sit takes over from it.
        if device.kind == "screen":
            return False
        return device.id == OPENER or bool(self.devices.seats_of(device.id))
