"""The `table` message: all that a device is told of a table, besides its game."""

import msgspec
from msgspec.structs import replace

from cluck.engine.match import read_settings
from cluck.engine.spec import GameSpec
from cluck.protocol import DeviceId, DeviceInfo, SeatInfo, TableInfo
from cluck.table.devices import Devices
from cluck.table.live_game import LiveGame
from cluck.table.saved import OPENER


def describe(devices: Devices, game: LiveGame | None) -> TableInfo:
    """For those who have been let in."""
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
            taken_from=tuple(seat.taken_from),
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
            DeviceInfo(
                id=each.id,
                kind=each.kind,
                claim=devices.claim_of(each.id),
                waiting=each.waiting,
                judge=devices.judge_of(each.id),
                opener=each.id == OPENER,
            )
            for each in devices.present()
        ),
        paused=saved.paused,
        locked=saved.locked,
        hints=saved.hints,
        lesson=saved.lesson,
        ending=saved.ending,
        questions=saved.asks_questions,
    )


def at_the_door(info: TableInfo, outsider: DeviceId, spec: GameSpec[object]) -> TableInfo:
    """For a device outside a locked table: the pawns, and nothing that anybody has typed or won."""
    return replace(
        info,
        settings=msgspec.to_builtins(read_settings(spec.rules, {})),
        seats=tuple(replace(seat, name="", wins=0, head_start_ms=0, aid=False) for seat in info.seats),
        devices=tuple(device for device in info.devices if device.id == outsider),
        ending=None,
    )
