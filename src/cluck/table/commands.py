"""What each command does to a table, besides a move in its game. A refused one changes nothing."""

from typing import TYPE_CHECKING, Literal

from cluck import wire
from cluck.core.errors import Refusal
from cluck.core.pawns import Pawn
from cluck.core.rules import Seat
from cluck.table.row import Device, Place
from cluck.table.running import PROGRAM

if TYPE_CHECKING:
    from cluck.table.table import Table


def obey(table: "Table", device: Device, command: wire.Command) -> None:
    if not isinstance(command, wire.HostCommand):
        _obey_anyone(table, device, command)
    elif table.row.host == device.id:
        _obey_host(table, command)
    else:
        raise Refusal("not_host")


def _obey_anyone(table: "Table", device: Device, command: wire.Command) -> None:
    seating, programme = table.seating, table.programme
    match command:
        case wire.Sit(name=name, pawn=pawn):
            _sit(table, device, name, pawn)
        case wire.Rename(seat=seat, name=name, pawn=pawn):
            seating.dress(_own_or_hosted(table, device, seat), name, pawn)
        case wire.Stand(seat=seat):
            holder = _own_or_hosted(table, device, seat).device
            if holder is not None and holder != device.id and seating.seats_of(holder) == [seat]:
                table.send_away(seating.device(holder), "removed")
            else:
                programme.vacate([seat])
        case wire.Leave():
            table.send_away(device, "left")
        case wire.Claim(seat=None):
            table.claims.pop(device.id, None)
        case wire.Claim(seat=int(seat)):
            table.claims[device.id] = seating.place(seat)
        case wire.StandIn(seat=seat, on=on):
            _stand_in(table, device, seat, on)
        case wire.AskHint(seat=seat):
            seating.own_place(device, seat)
            running = programme.under_way()
            if seat >= len(running.places):
                raise Refusal("game_under_way")
            running.hints.ask(seat)


def _obey_host(table: "Table", command: wire.HostCommand) -> None:
    row, seating, programme = table.row, table.seating, table.programme
    match command:
        case wire.Choose(game=game, settings=settings):
            programme.choose(game, settings)
        case wire.AddBot(bot=bot):
            programme.add_bot(bot)
        case wire.ChangeBot(seat=seat, bot=bot):
            programme.change_bot(seat, bot)
        case wire.Start(game=game):
            programme.start(game)
        case wire.Stop():
            programme.stop()
        case wire.Pause(on=on):
            programme.under_way()
            row.paused = on
        case wire.Redeal():
            pacing = programme.under_way().pacing
            if not pacing.can_redeal:
                raise Refusal("illegal")
            pacing.redeal()
        case wire.Lock(on=on):
            row.locked = on
        case wire.AllowHints(on=on):
            row.hints = on
        case wire.Help(seat=seat, head_start_ms=head_start_ms, yard=yard):
            place = seating.place(seat)
            place.head_start_ms, place.yard = head_start_ms, yard
            if programme.running:
                programme.running.show()
        case wire.HandOver(device=device):
            row.host, row.lender = _person(table, device).id, None
        case wire.GiveSeat(seat=seat, device=device):
            _give_seat(table, seat, _person(table, device))
        case wire.Dismiss(device=device):
            table.send_away(seating.device(device), "removed")


def _sit(table: "Table", device: Device, name: str, pawn: Pawn | None) -> None:
    row, seating = table.row, table.seating
    if device.kind == "screen":
        raise Refusal("illegal")
    if row.locked and row.host != device.id:
        raise Refusal("locked")
    seating.add(
        name, pawn, table.programme.most_people, device.id, PROGRAM if device.kind == PROGRAM else None
    )
    table.claims.pop(device.id, None)
    # Nobody can reach a TV from the sofa, so the first person to sit runs the table.
    if device.kind == "person" and row.host is not None and seating.device(row.host).kind == "screen":
        row.host = device.id


def _stand_in(table: "Table", device: Device, seat: Seat, on: bool) -> None:
    seating = table.seating
    place = seating.place(seat)
    # A host can wander off too, with the page left open. Then it is for the other players to call.
    for_the_host = on and device.id != table.row.host == place.device and seating.seats_of(device.id)
    if not for_the_host:
        _own_or_hosted(table, device, seat)
    running = table.programme.under_way()
    if place.device is None or seat >= len(running.places):
        raise Refusal("illegal")
    if for_the_host and not running.stalled_by(seat):
        raise Refusal("too_soon")
    why: Literal["away", "called"] = "called" if place.device in seating.round_trips else "away"
    place.stand_in = why if on else None
    running.waited.pop(seat, None)
    running.show()


def _give_seat(table: "Table", seat: Seat, device: Device) -> None:
    place = table.seating.place(seat)
    place.device, place.bot, place.stand_in = device.id, None, None
    table.claims.pop(device.id, None)
    table.programme.welcome_back(device.id)


def _own_or_hosted(table: "Table", device: Device, seat: Seat) -> Place:
    seating = table.seating
    return seating.place(seat) if table.row.host == device.id else seating.own_place(device, seat)


def _person(table: "Table", wanted: wire.DeviceId) -> Device:
    device = table.seating.device(wanted)
    if device.kind != "person" or device.id not in table.seating.round_trips:
        raise Refusal("no_such_device")
    return device
