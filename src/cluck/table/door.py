"""Coming and going: devices that arrive, wait outside a locked table, leave, or are sent away."""

from typing import TYPE_CHECKING, Literal

from cluck.engine.rules import Seat
from cluck.protocol import DeviceId
from cluck.table.saved import Device

if TYPE_CHECKING:
    from cluck.table.table import Table


def arrive(table: "Table", device: Device, kind: str, *, shut_out: bool) -> None:
    """`kind` is what the device says that it is now. One that is `shut_out` waits at the door."""
    if kind == "screen" and device.kind != "screen":
        _become_screen(table, device)
    device.kind = kind
    if shut_out:
        table.devices.waiting.add(device.id)
        table.newcomers.append(device.id)
    else:
        let_in(table, device)


def let_in(table: "Table", device: Device) -> None:
    table.devices.let_in(device)
    table.newcomers.append(device.id)
    for notice in table.seat_transfers.missed_by(device.id):
        table.tell(device.id, notice)
    if table.game:
        table.game.stand_ins.welcome_back(device.id)


def unlock(table: "Table") -> None:
    table.saved.locked = False
    for waiting in sorted(table.devices.waiting):
        let_in(table, table.devices[waiting])


def dismiss(table: "Table", device: Device, reason: Literal["left", "removed"]) -> None:
    """The device goes for good, and its seats are emptied."""
    devices = table.devices
    seats = devices.seats_of(device.id)
    if device in devices.present():
        table.output.dismissed += ((device.id, reason),)
    if reason == "removed" and device.id not in devices.waiting:
        devices.remove(device)
    else:
        devices.forget(device)
    vacate(table, seats)


def vacate(table: "Table", numbers: list[Seat]) -> None:
    """Empty some seats. One that is in the game on show keeps its place until that game is cleared."""
    devices = table.devices
    had_players = bool(devices.players())
    earlier_holders: set[DeviceId] = set()
    for number in numbers:
        seat = table.saved.seats[number]
        earlier_holders.update(seat.untold)
        seat.vacate()
        if table.game:
            table.game.bots.cancel(number)
            table.game.show()

    # Their seat was taken while they were away, and now there is none to take back.
    for holder in sorted(earlier_holders):
        if not (devices.seats_of(holder) or devices.seats_lost_by(holder)):
            devices.remove(devices[holder])

    table.lobby.remove_vacant_seats(keep_first=len(table.game.seats) if table.game else 0)
    if table.saved.locked and had_players and not devices.players():
        _unlock_deserted(table)


def _become_screen(table: "Table", device: Device) -> None:
    vacate(table, table.devices.seats_of(device.id))
    # It keeps the crown until somebody sits, and has it back if it is ever played on again.
    if table.saved.host == device.id:
        table.crown.lend(device.id)


def _unlock_deserted(table: "Table") -> None:
    """Nobody is left to unlock it. Whoever comes in must not learn the names of those who have gone."""
    for seat in table.saved.seats:
        if seat.vacant:
            seat.name = ""
    unlock(table)
