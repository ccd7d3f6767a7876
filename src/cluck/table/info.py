"""The `table` message: all that every device is told of a table, besides its game."""

from cluck.table.devices import Devices
from cluck.table.live_game import LiveGame
from cluck.wire import DeviceInfo, SeatInfo, TableInfo


def describe(devices: Devices, game: LiveGame | None) -> TableInfo:
    saved = devices.saved
    seats = [
        SeatInfo(
            name=seat.name,
            pawn=seat.pawn,
            device=seat.device,
            bot=seat.bot,
            playing=game is not None and number < len(game.seats),
            signal=devices.signal(seat),
            stand_in=seat.stand_in is not None,
            missed=game is not None and number in game.absences.missed,
            head_start_ms=seat.head_start_ms,
            aid=seat.aid,
            wins=seat.wins,
            weakened=game is not None and number < len(game.seats) and game.bots.weakened(game.bot_for(seat)),
        )
        for number, seat in enumerate(saved.seats)
    ]
    return TableInfo(
        code=saved.code,
        phase=saved.phase,
        game=saved.game,
        settings=saved.settings[saved.game],
        number=saved.number,
        host=saved.host,
        seats=tuple(seats),
        devices=tuple(
            DeviceInfo(each.id, each.kind, devices.claim_of(each.id), each.waiting)
            for each in devices.present()
        ),
        paused=saved.paused,
        locked=saved.locked,
        hints=saved.hints,
        lesson=saved.lesson,
        ending=saved.ending,
        questions=saved.asks_questions,
    )
