"""Tables and games in SQLite. These calls run on the loop, and none of them waits for the disk to sync."""

import logging
import sqlite3
import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from msgspec.json import encode

from cluck.engine.errors import BadInput
from cluck.hosting.errors import RequestError
from cluck.hosting.server.storage import database
from cluck.hosting.store import Store, Write, expiry
from cluck.migrations.database import migrate
from cluck.table.access import Access
from cluck.table.output import Output

_OF_GAME = "WHERE code = ? AND number = ?"
GAME_PARTS = ("games", "moves", "feedback")
"""The SQL tables that hold rows of a game."""

log = logging.getLogger("cluck")
T = TypeVar("T")


class _Queries(Store):
    """The reading that the server's store and another process's share."""

    db: sqlite3.Connection

    @abstractmethod
    def complain(self, error: Exception) -> Exception:
        """What to raise for a fault of the database."""

    def has_table(self, code: str) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE code = ?", code))

    def has_code(self, code: str) -> bool:
        return self.has_table(code) or bool(self._read("SELECT 1 FROM games WHERE code = ? LIMIT 1", code))

    def finished(self, code: str, number: int) -> float | None:
        return self._read_value(float, f"SELECT finished FROM games {_OF_GAME}", code, number)

    def finished_numbers(self, code: str) -> list[int]:
        found = self._read("SELECT number FROM games WHERE code = ? AND finished IS NOT NULL", code)
        return [number for (number,) in found]

    def _access_row(self, code: str) -> bytes | None:
        return self._read_value(bytes, "SELECT CAST(row AS BLOB) FROM access WHERE code = ?", code)

    def _table_row(self, code: str) -> bytes | None:
        return self._read_value(bytes, "SELECT CAST(row AS BLOB) FROM tables WHERE code = ?", code)

    def _record_row(self, code: str, number: int) -> bytes | None:
        return self._read_value(bytes, f"SELECT CAST(record AS BLOB) FROM games {_OF_GAME}", code, number)

    def _move_rows(self, code: str, number: int) -> list[tuple[int, bytes]]:
        return self._read(
            f"SELECT place, CAST(inputs AS BLOB) FROM moves {_OF_GAME} ORDER BY 1", code, number
        )

    def _feedback_row(self, code: str, number: int) -> bytes | None:
        return self._read_value(bytes, f"SELECT CAST(row AS BLOB) FROM feedback {_OF_GAME}", code, number)

    def _read_value(self, kind: type[T], query: str, *values: object) -> T | None:
        """The one value, of that kind, of the one row. None if there is no such row."""
        rows = self._read(query, *values)
        return rows[0][0] if rows else None

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self.db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self.complain(error) from None


class SqliteReader(_Queries):
    """For another process. Each read is a transaction of its own, so it holds up no checkpoint for long."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            self.db = database.open_read_only(folder)
        except (OSError, sqlite3.Error, UnicodeError) as error:
            raise self.complain(error) from None

    def close(self) -> None:
        self.db.close()

    def save(self, writes: list[Write]) -> None:
        raise PermissionError("This store only reads.")

    def delete_game(self, code: str, number: int) -> None:
        raise PermissionError("This store only reads.")

    def delete_table(self, code: str) -> None:
        raise PermissionError("This store only reads.")

    def complain(self, error: Exception) -> BadInput:
        return BadInput(f"Cannot read {self.folder / database.FILE}: {error}.")

    def finished_games(self) -> list[tuple[str, int, float]]:
        """Each one's code, its number, and when it was won."""
        return self._read("SELECT code, number, finished FROM games WHERE finished IS NOT NULL")


class SqliteStore(_Queries):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes = 0
        """A running count, by which maintenance tells how far the log has grown."""
        self._complaint = ""
        self._lock = database.lock_folder(folder)
        try:
            self.db = database.connect(folder)
            migrate(self.db)
            database.start_log(self.db)
        except sqlite3.Error as error:
            self._lock.release()
            raise BadInput(database.describe_fault(error, folder)) from None

    def close(self) -> None:
        self.db.close()
        self._lock.release()

    def save(self, writes: list[Write]) -> None:
        if not writes:
            return
        with self._transaction(len(writes)):
            for write in writes:
                self._write(*write)

    def delete_game(self, code: str, number: int) -> None:
        with self._transaction():
            for part in GAME_PARTS:
                self.db.execute(f"DELETE FROM {part} {_OF_GAME}", (code, number))
            self._note("deleted", 1)

    def delete_table(self, code: str) -> None:
        with self._transaction():
            for part in ("tables", "access", *GAME_PARTS):
                self.db.execute(f"DELETE FROM {part} WHERE code = ?", (code,))
            self._note("deleted", 1)

    def has_traces(self) -> bool:
        """Whether the files may still hold something that a host has deleted."""
        return self._noted("deleted") is not None

    def port(self) -> int | None:
        return self._noted("port")

    def keep_port(self, port: int) -> None:
        with self._transaction():
            self._note("port", port)

    def complain(self, error: Exception) -> RequestError:
        """Tell the operator once, however many tables meet the same trouble."""
        complaint = database.describe_fault(error, self.folder)
        if complaint != self._complaint:
            self._complaint = complaint
            log.error("%s Tables wait until they can be saved.", complaint)
        return RequestError("storage")

    @contextmanager
    def _transaction(self, writes: int = 1) -> Iterator[None]:
        try:
            with self.db:
                self.db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise self.complain(error) from None
        self.writes += writes
        if self._complaint:
            self._complaint = ""
            log.warning("Games are being saved again.")

    def _note(self, name: str, value: int) -> None:
        self.db.execute("REPLACE INTO notes VALUES (?, ?)", (name, value))

    def _noted(self, name: str) -> int | None:
        return self._read_value(int, "SELECT value FROM notes WHERE name = ?", name)

    def _write(self, code: str, output: Output, place: int, access: Access | None) -> None:
        execute = self.db.execute
        table = output.saved
        number = output.number
        if table is not None:
            execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, expiry(table), encode(table)))
        if access is not None:
            execute("REPLACE INTO access VALUES (?, ?)", (code, encode(access)))
        if output.began is not None:
            execute("INSERT INTO games VALUES (?, ?, NULL, ?)", (code, number, encode(output.began)))
        if output.progress.inputs:
            execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, place, encode(output.progress)))
        if output.feedback is not None:
            execute("REPLACE INTO feedback VALUES (?, ?, ?)", (code, number, encode(output.feedback)))
        if output.finished:
            execute(
                "UPDATE games SET finished = ? WHERE code = ? AND number = ?", (time.time(), code, number)
            )
