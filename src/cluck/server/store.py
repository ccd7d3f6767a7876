"""Tables and games in SQLite. These calls run on the loop, and none of them waits for the disk to sync."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cluck.core.errors import BadInput
from cluck.core.record import Input, Record, RecordError, parse_record
from cluck.server import database
from cluck.server.problem import Problem
from cluck.table import row as rows
from cluck.table.effects import Effects
from cluck.table.row import Row

DAY = 86_400
TABLE_DAYS = 30
"""How long a table is kept once nobody comes to it."""
TRIFLE_DAYS = 1
"""The same for a lesson, and for a table at which no game was ever started."""

log = logging.getLogger("cluck")
_encode = msgspec.json.Encoder().encode


class Saved(NamedTuple):
    record: Record
    moves: int
    """How many times inputs were added to it."""
    finished: bool


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.commits = 0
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

    def save(self, code: str, effects: Effects, place: int) -> None:
        """Store all that the effects ask for, or none of it. `place` counts the game's moves from 0."""
        try:
            if effects.row is None and effects.began is None and not effects.finished:
                self._add_move(code, effects, place)
            else:
                with self.db:
                    self.db.execute("BEGIN IMMEDIATE")
                    self._write(code, effects, place)
        except sqlite3.Error as error:
            raise self.complain(error) from None
        self.commits += 1
        if self._complaint:
            self._complaint = ""
            log.warning("Games are being saved again.")

    def complain(self, error: Exception) -> Problem:
        """Tell the operator once, however many tables meet the same trouble."""
        complaint = database.explain(error, self.folder)
        if complaint != self._complaint:
            self._complaint = complaint
            log.error("%s Tables wait until they can be saved.", complaint)
        return Problem("storage")

    def has_table(self, code: str) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE code = ?", code))

    def has_code(self, code: str) -> bool:
        """A table's finished games outlive it, and their links keep its code in use."""
        return self.has_table(code) or bool(self._read("SELECT 1 FROM games WHERE code = ? LIMIT 1", code))

    def row(self, code: str) -> Row | None:
        found = self._read("SELECT CAST(row AS BLOB) FROM tables WHERE code = ?", code)
        if not found:
            return None
        with _readable():
            if (version := msgspec.json.decode(found[0][0], type=_Version).format) > rows.FORMAT:
                raise RecordError(f"This table has format {version}: it needs a newer Cluck.")
            return msgspec.json.decode(found[0][0], type=Row)

    def game(self, code: str, number: int) -> Saved | None:
        where = "WHERE code = ? AND number = ?"
        found = self._read(f"SELECT CAST(record AS BLOB), finished FROM games {where}", code, number)
        if not found:
            return None
        record = parse_record(found[0][0])
        moves = self._read(f"SELECT place, CAST(inputs AS BLOB) FROM moves {where} ORDER BY 1", code, number)
        with _readable():
            for expected, (place, inputs) in enumerate(moves):
                if place != expected:
                    raise RecordError("Some of its moves are missing.")
                record.inputs += msgspec.json.decode(inputs, type=list[Input])
        return Saved(record, len(moves), finished=found[0][1] is not None)

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self.complain(error) from None

    def _write(self, code: str, effects: Effects, place: int) -> None:
        db, row, now = self.db, effects.row, time.time()
        if row is not None:
            days = TRIFLE_DAYS if row.lesson or not row.number else TABLE_DAYS
            db.execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, now + days * DAY, _encode(row)))
        if effects.began is not None:
            db.execute(
                "INSERT INTO games VALUES (?, ?, NULL, ?)", (code, effects.number, _encode(effects.began))
            )
        if effects.inputs:
            self._add_move(code, effects, place)
        if effects.finished:
            db.execute(
                "UPDATE games SET finished = ? WHERE code = ? AND number = ?", (now, code, effects.number)
            )

    def _add_move(self, code: str, effects: Effects, place: int) -> None:
        self.db.execute(
            "INSERT INTO moves VALUES (?, ?, ?, ?)", (code, effects.number, place, _encode(effects.inputs))
        )


class _Version(msgspec.Struct):
    format: int


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RecordError(f"What was saved is damaged: {error}.") from None
