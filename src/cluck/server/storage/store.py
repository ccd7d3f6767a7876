"""Tables and games in SQLite. These calls run on the loop, and none of them waits for the disk to sync."""

import logging
import sqlite3
import time
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cluck.core.errors import BadInput, quote
from cluck.core.record import FORMAT as RECORD_FORMAT
from cluck.core.record import Input, Record, RecordError, decode_versioned
from cluck.server.errors import RequestError
from cluck.server.storage import database
from cluck.table.effects import Effects
from cluck.table.saved import FORMAT, SavedTable

DAY = 86_400
TABLE_DAYS = 30
"""How long a table is kept once nobody comes to it."""
TRIFLE_DAYS = 1
"""The same for a lesson, and for a table at which no game was ever started."""

log = logging.getLogger("cluck")
_encode = msgspec.json.Encoder().encode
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


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes = 0
        self._complaint = ""
        self._lock = database.claim(folder)
        try:
            self.db = database.connect(folder)
            database.start_log(self.db)
        except sqlite3.Error as error:
            self._lock.release()
            raise BadInput(database.explain(error, folder)) from None

    def close(self) -> None:
        self.db.close()
        self._lock.release()

    def save(self, writes: list[Write]) -> None:
        """Store all that the effects ask for, in one commit, or none of it."""
        if not writes:
            return
        try:
            with self.db:
                self.db.execute("BEGIN IMMEDIATE")
                for write in writes:
                    self._write(*write)
        except sqlite3.Error as error:
            raise self.complain(error) from None
        self.writes += len(writes)
        if self._complaint:
            self._complaint = ""
            log.warning("Games are being saved again.")

    def complain(self, error: Exception) -> RequestError:
        """Tell the operator once, however many tables meet the same trouble."""
        complaint = database.explain(error, self.folder)
        if complaint != self._complaint:
            self._complaint = complaint
            log.error("%s Tables wait until they can be saved.", complaint)
        return RequestError("storage")

    def has_table(self, code: str) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE code = ?", code))

    def has_code(self, code: str) -> bool:
        """A table's finished games outlive it, and their links keep its code in use."""
        return self.has_table(code) or bool(self._read("SELECT 1 FROM games WHERE code = ? LIMIT 1", code))

    def table(self, code: str) -> SavedTable | None:
        found = self._read("SELECT CAST(row AS BLOB) FROM tables WHERE code = ?", code)
        return decode_versioned(found[0][0], SavedTable, FORMAT, "table") if found else None

    def game(self, code: str, number: int) -> SavedGame | None:
        where = "WHERE code = ? AND number = ?"
        found = self._read(f"SELECT CAST(record AS BLOB), finished FROM games {where}", code, number)
        if not found:
            return None
        record = decode_versioned(found[0][0], Record, RECORD_FORMAT, "record")
        moves = self._read(f"SELECT place, CAST(inputs AS BLOB) FROM moves {where} ORDER BY 1", code, number)
        try:
            for expected, (place, inputs) in enumerate(moves):
                if place != expected:
                    raise RecordError("Some of its moves are missing.")
                record.inputs += _decode_inputs(inputs)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise RecordError(f"Its moves are damaged: {quote(error, 200)}.") from None
        return SavedGame(record, len(moves), finished=found[0][1] is not None)

    def finished(self, code: str, number: int) -> float | None:
        """When a game was won, in seconds since 1970."""
        found = self._read("SELECT finished FROM games WHERE code = ? AND number = ?", code, number)
        return found[0][0] if found else None

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self.complain(error) from None

    def _write(self, code: str, effects: Effects, place: int) -> None:
        execute, table, number = self.db.execute, effects.saved, effects.number
        if table is not None:
            expires = time.time() + DAY * (TRIFLE_DAYS if table.lesson or not table.number else TABLE_DAYS)
            execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, expires, _encode(table)))
        if effects.began is not None:
            execute("INSERT INTO games VALUES (?, ?, NULL, ?)", (code, number, _encode(effects.began)))
        if effects.inputs:
            execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, place, _encode(effects.inputs)))
        if effects.finished:
            execute(
                "UPDATE games SET finished = ? WHERE code = ? AND number = ?", (time.time(), code, number)
            )
