"""A saved table can parse and still make no sense. That is found out once, as it is brought back."""

from collections.abc import Mapping

from cluck.engine.errors import Refusal
from cluck.engine.match import Match, read_settings
from cluck.engine.record import Record, RecordError
from cluck.engine.spec import GameSpec
from cluck.table.saved import PROGRAM, SavedTable


def validate(
    saved: SavedTable, record: Record | None, games: Mapping[str, GameSpec[object]]
) -> Match[object] | None:
    """The match on show, if there is one. Raises `RecordError`."""
    _need(saved.game in saved.settings and saved.settings.keys() <= games.keys(), "game")
    try:
        for name, settings in saved.settings.items():
            read_settings(games[name].rules, settings)
    except Refusal:
        _need(False, "settings")
    spec, ids = games[saved.game], {device.id for device in saved.devices}
    _need(spec.lesson is not None if saved.lesson else spec.for_company, "lesson")
    _need(len(ids) == len(saved.devices) and all(0 < each < saved.next_device for each in ids), "devices")
    _need(saved.devices_in_use() <= ids, "devices")
    _need(all(seat.bot in (None, PROGRAM, *spec.bots) for seat in saved.seats), "bots")
    pawns = [seat.pawn for seat in saved.seats if not seat.vacant]
    _need(len(set(pawns)) == len(pawns), "pawns")
    if saved.phase == "lobby":
        return None
    if record is None:
        raise RecordError("Its game is missing.")
    _need(record.game == saved.game and len(record.seats) <= len(saved.seats), "record")
    match = Match.replay(spec.rules, record)
    _need(saved.phase == "playing" or (saved.ending is not None and match.outcome is not None), "ending")
    return match


def _need(sound: bool, part: str) -> None:
    if not sound:
        raise RecordError(f"What it says of its {part} makes no sense.")
