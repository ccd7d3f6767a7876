"""A game is its record: the one format for storage, recovery, replay, export and fixtures."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from cluck.core.errors import BadInput
from cluck.core.rules import Drawn, Seat

FORMAT = 1
MOST_BYTES = 16 * 2**20
"""Of a record in a file. A long game takes about 20 KB."""


class RecordError(BadInput):
    """A record that is damaged or impossible. `move` counts its inputs from 1, where one is at fault."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class NewerRecordError(RecordError):
    """A record that may be sound, but that only a later release can read."""


class Reaction(Struct, frozen=True, array_like=True):
    """How long a seat took to slap a card, and the head start that was then taken off."""

    seat: Seat
    card: int
    ms: int
    head_start_ms: int = 0


class Input(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A seat's action, an outcome of chance, or a call by the table. The rules ignore `reactions`."""

    by: Seat | Literal["chance", "table"]
    what: Drawn
    reactions: tuple[Reaction, ...] = ()


class Player(Struct, frozen=True, omit_defaults=True):
    """Who sat in a seat. With no name, a player goes by their pawn."""

    name: str = ""
    pawn: str = ""
    bot: str | None = None
    seed: int | None = None
    """Of the bot's own dice, in the record of its fault."""


class Record(Struct, kw_only=True):
    format: int
    game: str
    rules: int
    settings: dict[str, Any]
    seats: list[Player]
    inputs: list[Input]


class _Version(Struct):
    format: int


class _Inputs(Struct):
    inputs: list[msgspec.Raw]


def dump_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def parse_record(data: bytes) -> Record:
    """Read a record's JSON. Whether its moves are possible is for `Match.replay` to say."""
    try:
        # Editors on Windows may save it again with a byte order mark, or as UTF-16.
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        version = msgspec.json.decode(text, type=_Version).format
        if version > FORMAT:
            raise NewerRecordError(f"This record has format {version}: it needs a newer Cluck.")
        if version < 1:
            raise RecordError(f"This record is damaged: there is no format {version}.")
        _check_inputs(msgspec.json.decode(text, type=_Inputs).inputs)
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(f"This is not a Cluck record, or it is damaged: {error}.") from None


def _check_inputs(inputs: list[msgspec.Raw]) -> None:
    for move, raw in enumerate(inputs, 1):
        try:
            msgspec.json.decode(raw, type=Input)
        except msgspec.DecodeError as error:
            raise RecordError(f"Move {move} is damaged: {error}.", move) from None
