"""A game is its record: the one format for storage, recovery, replay, export and fixtures."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from cluck.engine.errors import BadInput, quote
from cluck.engine.input.nesting import json_too_deep
from cluck.engine.input.text import decode
from cluck.engine.rules import Drawn, JsonObject, Seat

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
    """How long a seat took to react to a card, and the head start that was then taken off."""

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


class Versioned(Struct, kw_only=True):
    format: int


Stored = TypeVar("Stored", bound=Versioned)


class Times(Struct, kw_only=True):
    """Notes that the rules ignore. They have a format of their own, so that any release opens the record."""

    format: Literal[1] = 1
    began: Annotated[datetime, Meta(tz=True)] | None = None
    """A table has no calendar, so its backend fills this in."""
    gaps_ms: list[Annotated[int, Meta(ge=0, le=2**53)]] = []
    """For each input, the time of play since the one before. That clock stops when the table's clocks do."""
    stand_in: bool = False
    """Whether a bot ever played for a person."""


class _UntimedRecord(Versioned, kw_only=True):
    game: str
    rules: int
    settings: JsonObject
    seats: list[Player]
    inputs: list[Input]


class Record(_UntimedRecord, kw_only=True, omit_defaults=True):
    times: Times | None = None


class _TimesOnly(Struct):
    times: Times


class RecordAddition(Struct, omit_defaults=True):
    """What one call on a table adds to a record."""

    inputs: list[Input] = []
    gaps_ms: list[int] = []
    stand_in: bool = False

    def add_to(self, record: Record) -> None:
        record.inputs += self.inputs
        if record.times:
            record.times.gaps_ms += self.gaps_ms
            record.times.stand_in |= self.stand_in


def dump_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def parse_record(data: bytes) -> Record:
    """Read a record's JSON, however an editor has saved it. `Match.replay` says if its moves are possible."""
    try:
        text = decode(data)
    except UnicodeError as error:
        raise RecordError(f"This is not a Cluck record, or it is damaged: {error}.") from None
    untimed = decode_versioned(text, _UntimedRecord, FORMAT, "record")
    record = Record(**msgspec.structs.asdict(untimed))
    # Times that are newer, damaged, or left behind by a program that changed the inputs, are unknown.
    with suppress(msgspec.DecodeError):
        times = msgspec.json.decode(text, type=_TimesOnly).times
        record.times = fitting(times, record.inputs)
    return record


def fitting(times: Times | None, inputs: list[Input]) -> Times | None:
    """The times, if they can be those of these inputs."""
    if times and is_likely(times.began) and len(times.gaps_ms) == len(inputs):
        return times
    return None


def is_likely(began: datetime | None) -> bool:
    """Whether a game can have begun then. Windows cannot put other years in a time zone."""
    return began is None or 1971 <= began.year < 3000


def decode_versioned(data: bytes | str, kind: type[Stored], newest: int, noun: str) -> Stored:
    """Read one of Cluck's own formats, or raise a `RecordError` that says if it is newer or damaged."""
    if json_too_deep(data):
        raise RecordError(f"This is not a Cluck {noun}, or it is damaged: it is nested too deeply.")
    try:
        return _decode(data, kind, newest, noun)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise _damaged(str(error), noun) from None


def _decode(data: bytes | str, kind: type[Stored], newest: int, noun: str) -> Stored:
    try:
        stored = msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError:
        # A later format need not fit this one's types, and is not damaged for that.
        version = msgspec.json.decode(data, type=Versioned).format
        _check_format(version, newest, noun)
        raise
    _check_format(stored.format, newest, noun)
    return stored


def _damaged(cause: str, noun: str) -> RecordError:
    """Names the move, where msgspec's message ends in the path of one."""
    path = re.search(r" - at `\$\.inputs\[(\d+)\][^`]*`$", cause)
    if path is None:
        return RecordError(f"This is not a Cluck {noun}, or it is damaged: {quote(cause, 200)}.")
    move = int(path[1]) + 1
    without_path = cause[: path.start()]
    return RecordError(f"Move {move} is damaged: {quote(without_path, 200)}.", move)


def _check_format(version: int, newest: int, noun: str) -> None:
    if version > newest:
        raise NewerRecordError(f"This {noun} has format {quote(version)}: it needs a newer Cluck.")
    if version < 1:
        raise RecordError(f"This {noun} is damaged: there is no format {quote(version)}.")
