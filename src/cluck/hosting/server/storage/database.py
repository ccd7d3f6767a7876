"""Opening the data folder: the lock, the format and the checks. What is not understood is not touched."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from cluck.engine.errors import BadInput
from cluck.migrations.database import format_of, migrate_in_memory

FORMAT = 3
FILE = "cluck.db"
APPLICATION_ID = int.from_bytes(b"CLUK")

# A move rewrites one page, so small pages make it cheap.
# There are two notes. `port` is the folder's own. `deleted` says that the files may hold traces of a game.
SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA fullfsync = ON;
BEGIN;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE tables (code TEXT PRIMARY KEY, expires REAL NOT NULL, row BLOB NOT NULL);
CREATE TABLE games (
    code TEXT NOT NULL, number INTEGER NOT NULL, finished REAL, record BLOB NOT NULL,
    PRIMARY KEY (code, number)
);
CREATE TABLE moves (
    code TEXT NOT NULL, number INTEGER NOT NULL, place INTEGER NOT NULL, inputs BLOB NOT NULL,
    PRIMARY KEY (code, number, place)
) WITHOUT ROWID;
CREATE TABLE feedback (
    code TEXT NOT NULL, number INTEGER NOT NULL, row BLOB NOT NULL, PRIMARY KEY (code, number)
);
CREATE TABLE access (code TEXT PRIMARY KEY, row BLOB NOT NULL);
CREATE TABLE notes (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE INDEX tables_by_expiry ON tables (expires);
CREATE INDEX games_by_ending ON games (finished);
COMMIT;
PRAGMA journal_mode = WAL;
"""


def lock_folder(folder: Path) -> BaseFileLock:
    """Lock the folder, and see that it holds a sound database. WAL alone would let a second server in."""
    lock = FileLock(folder / "cluck.lock", thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise BadInput(
            f"Another Cluck is already using {folder}. Play there, stop it, or give this one its own --data."
        ) from None
    except OSError as error:
        raise BadInput(describe_fault(error, folder)) from None
    try:
        if not (folder / FILE).exists():
            _create(folder)
        _inspect(folder)
    except (OSError, sqlite3.Error, UnicodeError) as error:
        lock.release()
        raise BadInput(describe_fault(error, folder)) from None
    except BadInput:
        lock.release()
        raise
    return lock


def connect(folder: Path) -> sqlite3.Connection:
    db = sqlite3.connect(folder / FILE, timeout=0.05, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA synchronous = NORMAL")
    # On macOS, a plain sync stops at the drive's cache.
    db.execute("PRAGMA checkpoint_fullfsync = ON")
    # Only `Maintenance.checkpoint` may checkpoint: it says why.
    db.execute("PRAGMA wal_autocheckpoint = 0")
    return db


def start_log(db: sqlite3.Connection) -> None:
    """Write something harmless. The first write to an empty log waits for the disk, and later ones do not."""
    db.execute(f"PRAGMA user_version = {FORMAT}")


def describe_fault(error: Exception, folder: Path) -> str:
    """What went wrong with the storage, and what to do about it."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return f"The disk that holds {folder} is full. Nothing saved has been lost. Free some space."
    if name.startswith("SQLITE_IOERR"):
        return (
            f"The disk that holds {folder} is full or failing ({error}). "
            "Nothing saved has been changed. Free some space."
        )
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return f"Another program is writing to {folder / FILE}. Close it."
    if isinstance(error, OSError) or name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")):
        cause = getattr(error, "strerror", error)
        if isinstance(error, FileExistsError):
            cause = "it is not a folder"
        return f"Cannot keep games in {folder}: {cause}. Choose another folder with --data."
    return _damaged(folder, str(error))


def _damaged(folder: Path, cause: str) -> str:
    return (
        f"{folder / FILE} is damaged ({cause}), and has been left as it was. "
        "Restore a copy of its folder, move the folder away to start afresh, or choose another with --data."
    )


def _create(folder: Path) -> None:
    """Build it aside, so that a full disk or a crash leaves no half of a database."""
    draft = folder / f"{FILE}.new"
    # The log of a database that has been deleted would be played into the new one.
    for stale in ("-wal", "-shm", ".new", ".new-journal"):
        (folder / f"{FILE}{stale}").unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.executescript(SCHEMA)
        draft.replace(folder / FILE)
    finally:
        draft.unlink(missing_ok=True)


def open_read_only(folder: Path) -> sqlite3.Connection:
    """A connection that takes no lock from a running server, and leaves an idle folder as it is.

    Raises `BadInput` for a file that is not Cluck's, or is from a newer one.
    """
    # Even a reader would start a log, where there is none, unless told that nothing can change.
    mode = "mode=ro" if (folder / f"{FILE}-wal").exists() else "immutable=1"
    db = sqlite3.connect(f"{(folder / FILE).absolute().as_uri()}?{mode}", uri=True)
    try:
        _check_format(db, folder)
        migrate_in_memory(db)
    except BaseException:
        db.close()
        raise
    return db


def _check_format(db: sqlite3.Connection, folder: Path) -> None:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    stored = format_of(db)
    if application != APPLICATION_ID or stored < 1:
        raise BadInput(_damaged(folder, "it is not a Cluck database"))
    if stored > FORMAT:
        raise BadInput(
            f"{folder / FILE} is from a newer Cluck (format {stored}, where this one reads {FORMAT}), "
            "and has been left as it was. Update Cluck, or choose another folder with --data."
        )


def _inspect(folder: Path) -> None:
    with closing(open_read_only(folder)) as db:
        (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise BadInput(_damaged(folder, verdict.splitlines()[-1]))
        # These fail if a table is missing.
        db.execute("SELECT row, record, inputs FROM tables, games, moves LIMIT 0")
        db.execute("SELECT row FROM feedback LIMIT 0")
        db.execute("SELECT row, value FROM access, notes LIMIT 0")
