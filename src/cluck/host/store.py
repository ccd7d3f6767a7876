"""Where tables and games are kept. Every host keeps the same rows, in the same formats."""

import asyncio
import time
from abc import ABC, abstractmethod
from typing import NamedTuple

import msgspec

from cluck.core.errors import quote
from cluck.core.record import FORMAT as RECORD_FORMAT
from cluck.core.record import Input, Record, RecordError, decode_versioned
from cluck.table.effects import Effects
from cluck.table.saved import FORMAT, SavedTable

DAY = 86_400
TABLE_DAYS = 30
"""How long a table is kept once nobody comes to it."""
TRIFLE_DAYS = 1
"""The same for a lesson, and for a table at which no game was ever started."""

_decode_inputs = msgspec.json.Decoder(list[Input]).decode


class Write(NamedTuple):
    code: str
    effects: Effects
    place: int
    """How many times inputs have been added to the game before."""


class SavedGame(NamedTuple):
    record: Record
    writes: int
    """How many times inputs were added to it."""
    finished: bool


def expiry(table: SavedTable) -> float:
    """In seconds since 1970."""
    return time.time() + DAY * (TRIFLE_DAYS if table.lesson or not table.number else TABLE_DAYS)


class Store(ABC):
    async def fetch(self, code: str) -> None:
        """Get ready to be asked about a code. Live tables have their turn meanwhile."""
        await asyncio.sleep(0)

    @abstractmethod
    def save(self, writes: list[Write]) -> None:
        """Store all that the effects ask for, or none of it."""

    @abstractmethod
    def has_code(self, code: str) -> bool:
        """A table's finished games outlive it, and their links keep its code in use."""

    @abstractmethod
    def finished(self, code: str, number: int) -> float | None:
        """When a game was won, in seconds since 1970."""

    @abstractmethod
    def _table(self, code: str) -> bytes | None: ...

    @abstractmethod
    def _record(self, code: str, number: int) -> bytes | None:
        """As it began, with no inputs."""

    @abstractmethod
    def _moves(self, code: str, number: int) -> list[tuple[int, bytes]]:
        """Each write's place and inputs, in order."""

    def table(self, code: str) -> SavedTable | None:
        row = self._table(code)
        return None if row is None else decode_versioned(row, SavedTable, FORMAT, "table")

    def game(self, code: str, number: int) -> SavedGame | None:
        if (row := self._record(code, number)) is None:
            return None
        record, moves = decode_versioned(row, Record, RECORD_FORMAT, "record"), self._moves(code, number)
        try:
            for expected, (place, inputs) in enumerate(moves):
                if place != expected:
                    raise RecordError("Some of its moves are missing.")
                record.inputs += _decode_inputs(inputs)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise RecordError(f"Its moves are damaged: {quote(error, 200)}.") from None
        return SavedGame(record, len(moves), finished=self.finished(code, number) is not None)

    def is_playing(self, code: str, number: int) -> bool:
        table = self.table(code)
        return table is not None and (table.phase, table.number) == ("playing", number)
