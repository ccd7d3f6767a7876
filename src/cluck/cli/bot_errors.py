"""Saving the records of a bot's fault, and saying how to see it again."""

from collections.abc import Sequence
from pathlib import Path

from cluck.api.game import record_file
from cluck.bots.client.seat_record import SeatRecord, dump_seat_record
from cluck.bots.loading import BotFile
from cluck.engine.errors import BadInput, quote
from cluck.engine.record import Record
from cluck.engine.user_files import write_whole


def save_records(records: Sequence[Record | SeatRecord], bot: str, seat: int = 0) -> str:
    """The last of the records is the one that shows the fault again."""
    sentences = []
    try:
        for record in records:
            if isinstance(record, Record):
                path = _save(record_file(record))
                sentences.append(f"The game up to that move is in {path}.")
            else:
                path = _save(dump_seat_record(record))
                sentences.append(f"What the bot saw up to that move is in {path}.")
    except (BadInput, OSError) as trouble:
        return f"The game's record could not be saved. {trouble}"
    if BotFile.named(bot).path.is_file():
        options = "--bot " + quote(f'"{bot}"' if " " in bot else bot, 300)
        if isinstance(records[-1], Record):
            options += f" --seat {seat}"
        sentences.append(f"To try the move again:\n  cluck replay {path} {options}")
    return " ".join(sentences)


def _save(data: bytes) -> Path:
    """Under the first name that is free, or that holds the same record already."""
    number = 1
    while True:
        path = Path(f"bot-error-{number}.json")
        if not path.exists() or (path.is_file() and path.read_bytes() == data):
            write_whole(path, data)
            return path
        number += 1
