"""Tables and games in SQLite. These calls run on the loop, and none of them waits for the disk to sync."""

import logging
import sqlite3
import time
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cluck.engine.errors import BadInput
from cluck.hosting.errors import RequestError
from cluck.hosting.messages import encode
from cluck.hosting.server.storage import database
from cluck.hosting.store import Store, Write, expiry
from cluck.table.access import Access
from cluck.table.output import Output

_GAME = "WHERE code = ? AND number = ?"
GAME_PARTS = ("games", "moves", "feedback")

log = logging.getLogger("cluck")


class _Queries(Store):
    db: sqlite3.Connection

    @abstractmethod
    def complain(self, error: Exception) -> Exception: ...

    def has_table(self, code: str) -> bool:
        return bool(self._read("SELECT 1 FROM tables WHERE code = ?", code))

    def has_code(self, code: str) -> bool:
        return self.has_table(code) or bool(self._read("SELECT 1 FROM games WHERE code = ? LIMIT 1", code))

    def finished(self, code: str, number: int) -> float | None:
        found = self._read(f"SELECT finished FROM games {_GAME}", code, number)
        return found[0][0] if found else None

    def finished_numbers(self, code: str) -> list[int]:
        found = self._read("SELECT number FROM games WHERE code = ? AND finished IS NOT NULL", code)
        return [number for (number,) in found]

    def _access(self, code: str) -> bytes | None:
        found = self._read("SELECT CAST(row AS BLOB) FROM access WHERE code = ?", code)
        return found[0][0] if found else None

    def _table(self, code: str) -> bytes | None:
        found = self._read("SELECT CAST(row AS BLOB) FROM tables WHERE code = ?", code)
        return found[0][0] if found else None

    def _record(self, code: str, number: int) -> bytes | None:
        found = self._read(f"SELECT CAST(record AS BLOB) FROM games {_GAME}", code, number)
        return found[0][0] if found else None

    def _moves(self, code: str, number: int) -> list[tuple[int, bytes]]:
        return self._read(f"SELECT place, CAST(inputs AS BLOB) FROM moves {_GAME} ORDER BY 1", code, number)

    def _feedback(self, code: str, number: int) -> bytes | None:
        found = self._read(f"SELECT CAST(row AS BLOB) FROM feedback {_GAME}", code, number)
        return found[0][0] if found else None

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
            self.db = database.read_only(folder)
            try:
                database.check_format(self.db, folder)
                self._has_feedback = database.version(self.db) > 1
            except BaseException:
                self.close()
                raise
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

    def _feedback(self, code: str, number: int) -> bytes | None:
        return super()._feedback(code, number) if self._has_feedback else None


class SqliteStore(_Queries):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.writes = 0
        self._complaint = ""
        self._lock = database.claim(folder)
        try:
            self.db = database.connect(folder)
            database.migrate(self.db)
            database.start_log(self.db)
        except sqlite3.Error as error:
            self._lock.release()
            raise BadInput(database.explain(error, folder)) from None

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
                self.db.execute(f"DELETE FROM {part} {_GAME}", (code, number))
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
        complaint = database.explain(error, self.folder)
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
        found = self._read("SELECT value FROM notes WHERE name = ?", name)
        return found[0][0] if found else None

    def _write(self, code: str, effects: Output, place: int, access: Access | None) -> None:
        execute, table, number = self.db.execute, effects.saved, effects.number
        if table is not None:
            execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, expiry(table), encode(table)))
        if access is not None:
            execute("REPLACE INTO access VALUES (?, ?)", (code, encode(access)))
        if effects.began is not None:
            execute("INSERT INTO games VALUES (?, ?, NULL, ?)", (code, number, encode(effects.began)))
        if effects.progress.inputs:
            execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, place, encode(effects.progress)))
        if effects.feedback is not None:
            execute("REPLACE INTO feedback VALUES (?, ?, ?)", (code, number, encode(effects.feedback)))
        if effects.finished:
            execute(
                "UPDATE games SET finished = ? WHERE code = ? AND number = ?", (time.time(), code, number)
            )
