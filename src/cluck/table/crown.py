"""Who runs the table.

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
        """A borrowed crown is only lent on."""
        device = self.devices.person(to)
        if device.waiting:
            raise Refusal("locked")
        if not self._may_have_it(device):
            raise Refusal("illegal")
        self._give(to)

    def lend(self, to: DeviceId | None) -> None:
        """With None, it goes to whoever is next in line."""
        if self.saved.host is not None:
            self.saved.lenders.append(self.saved.host)
        self.saved.host = to

    def follow_seat(self, giver: DeviceId, to: DeviceId) -> None:
        """It goes along with the last seat that a host gives away."""
        if self.saved.host == giver and not self.devices.seats_of(giver):
            self._give(to)

    def renounce(self, lender: DeviceId) -> None:
        if lender in self.saved.lenders:
            self.saved.lenders.remove(lender)

    def settle(self, now: float) -> bool:
        """Pass it on where that is due, and say whether it has moved."""
        before, due, self.due = self.saved.host, self.due, None
        returned = [lender for lender in self.saved.lenders if self._is_back(lender)]
        if returned:
            self._give(returned[0])
        elif before is None or not self._may_have_it(self.devices[before]):
            # Rather a player who is asleep than a watcher.
            in_line = [*self._heirs(), *self.devices.players()]
            self._give(in_line[0] if in_line else None)
        elif before not in self.devices.connected and (heirs := self._heirs()):
            due = due or now + ABSENCE_MS
            if now < due:
                self.due = due
            elif self._belongs_here(self.devices[before]):
                self.lend(heirs[0])
            else:
                self._give(heirs[0])
        return self.saved.host != before

    def _give(self, to: DeviceId | None) -> None:
        lenders = self.saved.lenders
        if to is not None and to in lenders:
            # Those after this one had it only on loan.
            del lenders[lenders.index(to) :]
        self.saved.host = to

    def _heirs(self) -> list[DeviceId]:
        """Those who could run the table now, the first in line first."""
        devices = self.devices
        people = [each.id for each in devices.present() if each.kind == "person" and not each.waiting]
        players = [player for player in devices.players() if player in people]
        watchers = [each for each in people if each not in players and self._may_have_it(devices[each])]
        return sorted(players + watchers, key=lambda heir: heir in devices.claims)

    def _is_back(self, lender: DeviceId) -> bool:
        """One whose seat was taken has the crown back along with the seat."""
        devices = self.devices
        device = devices[lender]
        if lender not in devices.connected or device.kind == "screen":
            return False
        if devices.seats_lost_by(lender) and not devices.seats_of(lender):
            return False
        return self._may_have_it(device)

    def _may_have_it(self, device: Device) -> bool:
        return self._belongs_here(device) or not self.devices.players()

    def _belongs_here(self, device: Device) -> bool:
        # Nobody can reach a TV from the sofa, so the first person to sit takes over from it.
        return device.kind != "screen" and (device.id == OPENER or bool(self.devices.seats_of(device.id)))
