"""The server's SQLite file. So far, each format has only added tables to the one before."""

import sqlite3

ADDED_TABLES = {
    2: [
        """feedback (
    code TEXT NOT NULL, number INTEGER NOT NULL, row BLOB NOT NULL, PRIMARY KEY (code, number)
)"""
    ],
    3: [
        "access (code TEXT PRIMARY KEY, row BLOB NOT NULL)",
        "notes (name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
    ],
}
"""By the format that brought them."""


def format_of(db: sqlite3.Connection) -> int:
    (number,) = db.execute("PRAGMA user_version").fetchone()
    return int(number)


def migrate(db: sqlite3.Connection) -> None:
    """Bring the file up to today's format. Each step is a transaction, so a crash leaves no half of one."""
    for number in _formats_ahead(db):
        creation = "".join(f"CREATE TABLE {table};" for table in ADDED_TABLES[number])
        db.executescript(f"BEGIN IMMEDIATE; {creation} PRAGMA user_version = {number}; COMMIT;")


def migrate_in_memory(db: sqlite3.Connection) -> None:
    """Make the file look like today's to this one connection, which may only read it."""
    db.execute("PRAGMA temp_store = MEMORY")
    for number in _formats_ahead(db):
        for table in ADDED_TABLES[number]:
            db.execute(f"CREATE TEMP TABLE {table}")


def _formats_ahead(db: sqlite3.Connection) -> list[int]:
    stored = format_of(db)
    return [number for number in ADDED_TABLES if number > stored]
