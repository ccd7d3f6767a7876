"""Saving the records of a bot's fault, and saying how to see it again."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from cluck.api.game import record_file
from cluck.bots.client.seat_record import SeatRecord, dump_seat_record
from cluck.engine.errors import BadInput, quote
from cluck.engine.files import write_whole
from cluck.engine.record import Record


def save_records(records: Sequence[Record | SeatRecord], bot: str, seat: int = 0) -> str:
    """The last of the records is the one that shows the fault again."""
    try:
        paths = [
            _save(record_file(each) if isinstance(each, Record) else dump_seat_record(each))
            for each in records
        ]
    except (BadInput, OSError) as trouble:
        return f"The game's record could not be saved. {trouble}"
    saved = " ".join(
        f"{'The game' if isinstance(record, Record) else 'What the bot saw'} up to that move is in {path}."
        for record, path in zip(records, paths, strict=True)
    )
    if not Path(bot).is_file():
        return saved
    options = quote(f'"{bot}"' if " " in bot else bot, 300)
    if isinstance(records[-1], Record):
        options += f" --seat {seat}"
    return f"{saved} To try the move again:\n  cluck replay {paths[-1]} --bot {options}"


def _save(data: bytes) -> Path:
    """Never over another file."""
    paths = (Path(f"bot-error-{number}.json") for number in count(1))
    path = next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == data))
    write_whole(path, data)
    return path
