"""The slow side of storage, done in a thread: syncs, checkpoints, and clearing out what is gone.

SQLite's log starts afresh only if nobody writes during a checkpoint, so for that moment tables wait.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager, closing, suppress
from typing import TypeVar

from cluck.engine.user_files import sync
from cluck.hosting.errors import RequestError
from cluck.hosting.server.storage import database
from cluck.hosting.server.storage.sqlite_store import GAME_PARTS, SqliteStore
from cluck.hosting.store import DAY

SYNC_SECONDS = 2
"""About the most play that a power cut can lose."""
QUIET_LOG_BYTES = 2**19
BUSY_LOG_BYTES = 8 * 2**20
"""A longer log is checkpointed, and cut back to that length. That takes time, so a busy server cuts less."""
BATCH = 50
"""How many tables or games are swept out in one transaction."""
SCRUB_SHARE = 0.02
"""Scrubbing holds the tables up, so it takes at most this share of the time, however often hosts delete."""

T = TypeVar("T")


class Maintenance:
    def __init__(self, store: SqliteStore, pause: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        """`pause` holds every other writer back."""
        self._store = store
        self._pause = pause
        self._synced = 0
        """The store's count of writes at the last sync."""
        self._log = store.folder / f"{database.FILE}-wal"
        self._next_scrub = 0.0

    async def tend(self) -> None:
        """To be called every `SYNC_SECONDS`."""
        if asyncio.get_running_loop().time() >= self._next_scrub:
            await self.scrub()
        writes = self._store.writes
        quiet = writes == self._synced
        longest_log = QUIET_LOG_BYTES if quiet else BUSY_LOG_BYTES
        try:
            if not quiet:
                await asyncio.to_thread(self._sync)
                self._synced = writes
            # By its size, and not by a count of writes: a server that was killed left its log behind.
            if self._log.stat().st_size > longest_log:
                await self.checkpoint(longest_log)
        except (OSError, sqlite3.Error) as error:
            self._store.complain(error)

    async def checkpoint(self, kept_bytes: int = QUIET_LOG_BYTES) -> None:
        """Keeps clear of the WAL-reset bug, which can corrupt a database with SQLite before 3.51.3.

        That needs a write to start the log afresh just as a checkpoint begins, and only a log that has been
        copied whole starts afresh. No connection checkpoints by itself, the copy that follows a whole one
        runs with writers held, and it starts the new log before they go on.
        """
        # Most of the log can be copied while tables go on writing. They wait only for the rest.
        await asyncio.to_thread(self._with_database, _copy_log)
        await self._with_writers_held(lambda db: _checkpoint(db, kept_bytes))

    async def scrub(self) -> None:
        """Leave no trace of what hosts have deleted: SQLite keeps old rows in its pages and its log."""
        clock = asyncio.get_running_loop().time
        began = clock()
        # If the store cannot be read, it has told the operator why.
        with suppress(RequestError):
            if not self._store.has_traces():
                return
            try:
                await self._with_writers_held(_scrub)
            except sqlite3.Error as error:
                self._store.complain(error)
            took = clock() - began
            self._next_scrub = began + took / SCRUB_SHARE

    async def sweep(self, keep_days: int | None, in_use: Collection[str]) -> None:
        """Delete abandoned tables and games, and finished games if they have had their days."""
        try:
            while await self._with_writers_held(lambda db: _sweep(db, keep_days, in_use)):
                self._store.writes += BATCH
                await asyncio.sleep(0.05)
        except sqlite3.Error as error:
            self._store.complain(error)

    def _with_database(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with closing(database.connect(self._store.folder)) as db:
            return work(db)

    async def _with_writers_held(self, work: Callable[[sqlite3.Connection], T]) -> T:
        async with self._pause():
            return await asyncio.to_thread(self._with_database, work)

    def _sync(self) -> None:
        # SQLite holds no lock on this file, so closing it here takes none away.
        with self._log.open("r+b") as log:
            sync(log)


def _copy_log(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _checkpoint(db: sqlite3.Connection, kept_bytes: int) -> None:
    _copy_log(db)
    db.execute(f"PRAGMA journal_size_limit = {kept_bytes}")
    database.start_log(db)


def _scrub(db: sqlite3.Connection) -> None:
    if not _empty_log(db):
        return
    db.execute("VACUUM")
    if _empty_log(db):
        db.execute("DELETE FROM notes WHERE name = 'deleted'")


def _empty_log(db: sqlite3.Connection) -> bool:
    """False while another program is reading it."""
    busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not busy


def _sweep(db: sqlite3.Connection, keep_days: int | None, in_use: Collection[str]) -> bool:
    """Delete one batch, and say whether there was any."""
    now = time.time()
    with db:
        db.execute("BEGIN IMMEDIATE")
        expired = db.execute("SELECT code FROM tables WHERE expires < ?", (now,))
        tables = [row for row in expired if row[0] not in in_use][:BATCH]
        db.executemany("DELETE FROM tables WHERE code = ?", tables)
        # Only a table's latest game can still be finished.
        games = db.execute(
            """SELECT code, number FROM games AS game WHERE finished IS NULL AND (
                   NOT EXISTS (SELECT 1 FROM tables WHERE code = game.code)
                   OR EXISTS (SELECT 1 FROM games WHERE code = game.code AND number > game.number))""",
        ).fetchmany(BATCH)
        if keep_days is not None:
            old = db.execute("SELECT code, number FROM games WHERE finished < ?", (now - keep_days * DAY,))
            games += [row for row in old if row[0] not in in_use][:BATCH]
        for part in GAME_PARTS:
            db.executemany(f"DELETE FROM {part} WHERE code = ? AND number = ?", games)
        db.executemany(
            """DELETE FROM access WHERE code = :code
                   AND NOT EXISTS (SELECT 1 FROM tables WHERE code = :code)
                   AND NOT EXISTS (SELECT 1 FROM games WHERE code = :code)""",
            [{"code": row[0]} for row in tables + games],
        )
    return bool(tables or games)
