"""Who may give each command, and what it does to the table. Moves go straight to `live_game.py`."""

from typing import TYPE_CHECKING

from cluck import protocol
from cluck.engine.errors import Refusal
from cluck.engine.pawns import Pawn
from cluck.engine.rules import Seat
from cluck.protocol import DeviceId
from cluck.table import door
from cluck.table.saved import PROGRAM, Device, SeatState

if TYPE_CHECKING:
    from cluck.table.table import Table


def carry_out(table: "Table", sender: Device, command: protocol.Command) -> None:
    """Raises `Refusal` before anything has changed."""
    if not isinstance(command, protocol.HostCommand):
        _carry_out_for_anyone(table, sender, command)
    elif sender.id == table.saved.host:
        _carry_out_for_host(table, command)
    else:
        raise Refusal("not_host")


def _carry_out_for_anyone(table: "Table", sender: Device, command: protocol.Command) -> None:
    transfers = table.seat_transfers
    match command:
        case protocol.Sit(name=name, pawn=pawn):
            _sit(table, sender, name, pawn)
        case protocol.Rename(seat=seat, name=name, pawn=pawn):
            table.lobby.rename(_seat_in_charge_of(table, sender, seat), name, pawn)
        case protocol.Stand(seat=seat):
            _stand(table, sender, seat)
        case protocol.Leave():
            door.dismiss(table, sender, "left")
        case protocol.Claim(seat=wanted):
            transfers.claim(sender, wanted)
        case protocol.GiveSeat(seat=seat, device=receiver):
            notice = transfers.give(sender, seat, receiver, table.game)
            _seat_moved(table, receiver, notice)
        case protocol.Decline(device=asker):
            notice = transfers.decline(sender, asker)
            table.tell(asker, notice)
        case protocol.TakeBack(seat=seat):
            notice = transfers.take_back(sender, seat, table.game)
            _seat_moved(table, sender.id, notice)
        case protocol.LetGo(seat=seat):
            transfers.let_go(sender, seat)
        case protocol.StandIn(seat=seat, on=on):
            _call_stand_in(table, sender, seat, on)
        case protocol.AskHint(seat=seat):
            table.lobby.own_seat(sender.id, seat)
            table.game_under_way().hints.ask(seat)


def _carry_out_for_host(table: "Table", command: protocol.HostCommand) -> None:
    lobby = table.lobby
    match command:
        case protocol.Choose(game=game, settings=settings):
            lobby.choose(game, settings)
            table.clear_game()
        case protocol.AddBot(bot=bot):
            lobby.add_bot(bot)
        case protocol.ChangeBot(seat=seat, bot=bot):
            lobby.change_bot(lobby.seat(seat), bot)
        case protocol.Start(game=game):
            table.start_game(lobby.new_match(game))
        case protocol.Stop():
            table.stop_game()
        case protocol.Pause(on=on):
            _pause(table, on)
        case protocol.Redeal():
            _redeal(table)
        case protocol.Lock(on=True):
            table.saved.locked = True
        case protocol.Lock(on=False):
            door.unlock(table)
        case protocol.AllowHints(on=on):
            table.saved.hints = on
        case protocol.AskQuestions(on=on):
            lobby.ask_questions(on)
        case protocol.Help():
            _help(table, command)
        case protocol.HandOver(device=device):
            table.crown.hand_over(device)
        case protocol.Dismiss(device=device):
            door.dismiss(table, table.devices[device], "removed")


def _seat_in_charge_of(table: "Table", sender: Device, number: Seat) -> SeatState:
    """The host is in charge of every seat, and anyone else only of their own."""
    if sender.id == table.saved.host:
        return table.lobby.seat(number)
    return table.lobby.own_seat(sender.id, number)


def _sit(table: "Table", sender: Device, name: str, pawn: Pawn | None) -> None:
    if sender.kind == "screen":
        raise Refusal("illegal")
    if table.saved.locked and sender.id != table.saved.host:
        raise Refusal("locked")
    bot = PROGRAM if sender.kind == PROGRAM else None
    table.lobby.add(name, pawn, sender.id, bot)
    table.devices.claims.pop(sender.id, None)


def _stand(table: "Table", sender: Device, number: Seat) -> None:
    """A device whose only seat the host takes away is sent away with it."""
    holder = _seat_in_charge_of(table, sender, number).device
    if holder is not None and holder != sender.id and table.devices.seats_of(holder) == [number]:
        door.dismiss(table, table.devices[holder], "removed")
    else:
        door.vacate(table, [number])


def _seat_moved(table: "Table", receiver: DeviceId, notice: protocol.Notice) -> None:
    if receiver in table.devices.waiting:
        door.let_in(table, table.devices[receiver])
    elif table.game:
        table.game.stand_ins.welcome_back(receiver)
    table.tell_all(notice)


def _call_stand_in(table: "Table", sender: Device, number: Seat, on: bool) -> None:
    in_charge = sender.id in (table.saved.host, table.lobby.seat(number).device)
    # The host can wander off too, with the page left open. Then it is for the other players to call.
    player_calls = on and bool(table.devices.seats_of(sender.id))
    if not (in_charge or player_calls):
        raise Refusal("not_your_seat")
    table.game_under_way().stand_ins.call(number, on, only_if_stalled=not in_charge)


def _pause(table: "Table", on: bool) -> None:
    game = table.game_under_way()
    # The clocks may stay stopped for another reason. Devices must still learn that the reason has changed.
    if game.clocks_stopped and on != table.saved.paused:
        game.show()
    table.saved.paused = on


def _redeal(table: "Table") -> None:
    pacing = table.game_under_way().pacing
    if not pacing.can_redeal:
        raise Refusal("illegal")
    pacing.redeal()


def _help(table: "Table", command: protocol.Help) -> None:
    seat = table.lobby.seat(command.seat)
    seat.head_start_ms = command.head_start_ms
    seat.aid = command.aid
    if table.game:
        table.game.show()
