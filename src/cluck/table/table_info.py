"""The `table` message: all that a device is told of a table, besides its game."""

import msgspec
from msgspec.structs import replace

from cluck.engine.match import read_settings
from cluck.engine.own_pictures import settings_without_pictures
from cluck.engine.rules import Seat
from cluck.engine.spec import GameSpec
from cluck.protocol import DeviceId, DeviceInfo, SeatInfo, TableInfo
from cluck.table.devices import Devices
from cluck.table.live_game import LiveGame
from cluck.table.saved import OPENER, Device


def table_info(devices: Devices, game: LiveGame | None) -> TableInfo:
    """For those who have been let in. A device fetches the variant's own pictures once, by a request."""
    saved = devices.saved
    return TableInfo(
        code=saved.code,
        phase=saved.phase,
        game=saved.game,
        settings=settings_without_pictures(saved.settings[saved.game]),
        number=saved.number,
        host=saved.host,
        seats=tuple(_seat_info(number, devices, game) for number in range(len(saved.seats))),
        devices=tuple(_device_info(device, devices) for device in devices.present()),
        paused=saved.paused,
        locked=saved.locked,
        hints=saved.hints,
        lesson=saved.lesson,
        ending=saved.ending,
        questions=saved.asks_questions,
        playtest=saved.current_playtest is not None,
        next_tables=tuple(saved.next_tables),
    )


def info_for_outsider(info: TableInfo, outsider: DeviceId, spec: GameSpec[object]) -> TableInfo:
    """For a device outside a locked table: the pawns, and nothing that anybody has typed or won."""
    return replace(
        info,
        settings=msgspec.to_builtins(read_settings(spec.rules, {})),
        seats=tuple(replace(seat, name="", wins=0, head_start_ms=0, aid=False) for seat in info.seats),
        devices=tuple(device for device in info.devices if device.id == outsider),
        ending=None,
        next_tables=(),
    )


def _seat_info(number: Seat, devices: Devices, game: LiveGame | None) -> SeatInfo:
    seat = devices.saved.seats[number]
    playing = missed = weakened = False
    if game is not None and number < len(game.seats):
        playing = True
        missed = number in game.stand_ins.missed
        weakened = game.bots.weakened(game.bot_for(seat))
    return SeatInfo(
        name=seat.name,
        pawn=seat.pawn,
        device=seat.device,
        bot=seat.bot,
        playing=playing,
        signal=devices.signal(seat),
        stand_in=seat.stand_in is not None,
        missed=missed,
        head_start_ms=seat.head_start_ms,
        aid=seat.aid,
        wins=seat.wins,
        weakened=weakened,
        taken_from=tuple(seat.taken_from),
    )


def _device_info(device: Device, devices: Devices) -> DeviceInfo:
    return DeviceInfo(
        id=device.id,
        kind=device.kind,
        claim=devices.claim_of(device.id),
        waiting=device.waiting,
        judge=devices.judge_of(device.id),
        opener=device.id == OPENER,
    )
