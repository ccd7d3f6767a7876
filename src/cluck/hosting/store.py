"""Where tables and games are kept. Every host keeps the same rows, in the same formats."""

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
from cluck.engine.record import Input, Progress, Record, RecordError, decode_versioned, fitting
from cluck.hosting.errors import RequestError
from cluck.table.access import FORMAT as ACCESS_FORMAT
from cluck.table.access import Access
from cluck.table.output import Output
from cluck.table.saved import SavedTable, parse_table

DAY = 86_400
TABLE_DAYS = 30
"""How long a table is kept once nobody comes to it."""
TRIFLE_DAYS = 1
"""The same for a lesson, and for a table at which no game was ever started."""

_decode_progress = msgspec.json.Decoder(Progress | list[Input]).decode
"""A bare list is from before there were times."""


class Write(NamedTuple):
    code: str
    effects: Output
    place: int
    """How many times inputs have been added to the game before."""
    access: Access | None = None
    """Where it has changed."""


class SavedGame(NamedTuple):
    record: Record
    writes: int
    """How many times inputs were added to it."""
    finished: bool


def expiry(table: SavedTable) -> float:
    """In seconds since 1970."""
    return time.time() + DAY * (TRIFLE_DAYS if table.lesson or not table.number else TABLE_DAYS)


@contextmanager
def reading_storage() -> Iterator[None]:
    """For a request, to which a row that cannot be read is a damaged table."""
    try:
        yield
    except RecordError as error:
        raise RequestError("damaged_table", str(error)) from None


class Store(ABC):
    async def fetch(self, code: str) -> None:
        """Get ready to be asked about a code. Live tables have their turn meanwhile."""
        await asyncio.sleep(0)

    @abstractmethod
    def save(self, writes: list[Write]) -> None:
        """Store all that the effects ask for, or none of it."""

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
    def _table(self, code: str) -> bytes | None: ...

    @abstractmethod
    def _access(self, code: str) -> bytes | None: ...

    @abstractmethod
    def _record(self, code: str, number: int) -> bytes | None:
        """As it began, with no inputs."""

    @abstractmethod
    def _moves(self, code: str, number: int) -> list[tuple[int, bytes]]:
        """Each write's place and `Progress`, in order."""

    @abstractmethod
    def _feedback(self, code: str, number: int) -> bytes | None: ...

    def table(self, code: str) -> SavedTable | None:
        row = self._table(code)
        return None if row is None else parse_table(row)

    def access(self, code: str) -> Access | None:
        row = self._access(code)
        return None if row is None else decode_versioned(row, Access, ACCESS_FORMAT, "list of guests")

    def opening(self, code: str, number: int) -> Record | None:
        """A game's settings and seats, without the cost of reading its moves."""
        row = self._record(code, number)
        return None if row is None else decode_versioned(row, Record, RECORD_FORMAT, "record")

    def game(self, code: str, number: int) -> SavedGame | None:
        if (record := self.opening(code, number)) is None:
            return None
        moves = self._moves(code, number)
        try:
            for expected, (place, written) in enumerate(moves):
                if place != expected:
                    raise RecordError("Some of its moves are missing.")
                progress = _decode_progress(written)
                (Progress(progress) if isinstance(progress, list) else progress).add_to(record)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise RecordError(f"Its moves are damaged: {quote(error, 200)}.") from None
        record.times = fitting(record.times, record.inputs)
        return SavedGame(record, len(moves), finished=self.finished(code, number) is not None)

    def feedback(self, code: str, number: int) -> Feedback | None:
        row = self._feedback(code, number)
        return None if row is None else decode_versioned(row, Feedback, FEEDBACK_FORMAT, "set of answers")

    def is_playing(self, code: str, number: int) -> bool:
        table = self.table(code)
        return table is not None and (table.phase, table.number) == ("playing", number)
