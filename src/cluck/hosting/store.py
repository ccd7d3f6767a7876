"""Where tables and games are kept. Every backend keeps the same rows, in the same formats.

A table has a row for itself and one for its access. A game has its opening record, a row of moves for each
call that added any, and its players' answers. A subclass fetches rows as bytes, and `Store` reads them.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import msgspec

from cluck.engine.errors import quote
from cluck.engine.playtest import FORMAT as FEEDBACK_FORMAT
from cluck.engine.playtest import Feedback
from cluck.engine.record import FORMAT as RECORD_FORMAT
from cluck.engine.record import Record, RecordError, decode_versioned, fitting
from cluck.hosting.errors import RequestError
from cluck.migrations.access import implied_access
from cluck.migrations.moves import parse_moves
from cluck.migrations.saved_table import parse_table
from cluck.table.access import FORMAT as ACCESS_FORMAT
from cluck.table.access import Access
from cluck.table.output import Output
from cluck.table.saved import SavedTable

DAY = 86_400
TABLE_DAYS = 30
"""How long a table is kept once nobody comes to it."""
UNUSED_TABLE_DAYS = 1
"""The same for a lesson, and for a table at which no game was ever started."""


class Write(NamedTuple):
    code: str
    output: Output
    place: int = 0
    """Of any moves in the output, among the game's rows of moves."""
    access: Access | None = None
    """Where it has changed."""


class SavedGame(NamedTuple):
    record: Record
    move_rows: int
    finished: bool


def expiry(table: SavedTable) -> float:
    """When a table that is saved now may be deleted, in seconds since 1970."""
    days = UNUSED_TABLE_DAYS if table.lesson or table.number == 0 else TABLE_DAYS
    return time.time() + days * DAY


@contextmanager
def reading_storage() -> Iterator[None]:
    """Within this, a row that cannot be read refuses the request as `damaged_table`."""
    try:
        yield
    except RecordError as error:
        raise RequestError("damaged_table", str(error)) from None


class Store(ABC):
    async def fetch(self, code: str) -> None:
        """Get ready to be asked about a code. Live tables have their turn meanwhile."""
        await asyncio.sleep(0)

    async def fetch_codes(self) -> None:
        """Get ready to be asked which codes are in use."""
        await asyncio.sleep(0)

    @abstractmethod
    def save(self, writes: list[Write]) -> None:
        """Store all that the outputs ask for, or none of it."""

    @abstractmethod
    def delete_game(self, code: str, number: int) -> None:
        """With its moves and answers."""

    @abstractmethod
    def delete_table(self, code: str) -> None:
        """All that is stored under the code."""

    @abstractmethod
    def has_code(self, code: str) -> bool:
        """A table's finished games outlive it, and their links keep its code in use."""

    @abstractmethod
    def finished(self, code: str, number: int) -> float | None:
        """When a game was won, in seconds since 1970."""

    @abstractmethod
    def finished_numbers(self, code: str) -> list[int]: ...

    @abstractmethod
    def _table_row(self, code: str) -> bytes | None: ...

    @abstractmethod
    def _access_row(self, code: str) -> bytes | None: ...

    @abstractmethod
    def _record_row(self, code: str, number: int) -> bytes | None:
        """As it began, with no inputs."""

    @abstractmethod
    def _move_rows(self, code: str, number: int) -> list[tuple[int, bytes]]:
        """Each row's place and `RecordAddition`, in order."""

    @abstractmethod
    def _feedback_row(self, code: str, number: int) -> bytes | None: ...

    def table(self, code: str) -> SavedTable | None:
        row = self._table_row(code)
        return None if row is None else parse_table(row)

    def access(self, code: str) -> Access:
        row = self._access_row(code)
        if row is None:
            return implied_access(self.table(code), self.finished_numbers(code))
        return decode_versioned(row, Access, ACCESS_FORMAT, "list of guests")

    def opening(self, code: str, number: int) -> Record | None:
        """A game's settings and seats, without the cost of reading its moves."""
        row = self._record_row(code, number)
        return None if row is None else decode_versioned(row, Record, RECORD_FORMAT, "record")

    def game(self, code: str, number: int) -> SavedGame | None:
        record = self.opening(code, number)
        if record is None:
            return None
        moves = self._move_rows(code, number)
        try:
            for expected, (place, row) in enumerate(moves):
                if place != expected:
                    raise RecordError("Some of its moves are missing.")
                parse_moves(row).add_to(record)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise RecordError(f"Its moves are damaged: {quote(error, 200)}.") from None
        record.times = fitting(record.times, record.inputs)
        return SavedGame(record, len(moves), finished=self.finished(code, number) is not None)

    def feedback(self, code: str, number: int) -> Feedback | None:
        row = self._feedback_row(code, number)
        return None if row is None else decode_versioned(row, Feedback, FEEDBACK_FORMAT, "set of answers")

    def is_playing(self, code: str, number: int) -> bool:
        table = self.table(code)
        return table is not None and table.phase == "playing" and table.number == number
