import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cluck.engine.errors import BadInput
from cluck.hosting.server.storage.database import FILE, FORMAT
from cluck.hosting.server.storage.sqlite_store import SqliteStore
from tests.hosting.server.live import Live
from tests.hosting.server.party import play_out
from tools.benchmarks.device import Device

FIXTURES = Path(__file__).parent / "fixtures"


def restore(folder, version=FORMAT, then=""):
    with closing(sqlite3.connect(folder / FILE)) as db:
        db.executescript((FIXTURES / f"format-{version}.sql").read_text(encoding="utf-8") + then)
    return folder / FILE


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


async def test_a_stored_lock_and_key_hold(tmp_path, http):
    restore(tmp_path, 3)
    with Live(tmp_path) as server:
        assert server.call(server.registry.store.port) == 8559
        await play_out(
            [await Device(token).connect(http, server.url, "BRKHT") for token in ("first", "second")]
        )
        for key, status in ("", 403), ("6f059bc064a19fa2137ca080c32be32b", 200):
            asked = {"code": "BRKHT", "number": 2, "key": key}
            assert (await http.post(f"{server.url}api/record", json=asked)).status == status


@pytest.mark.parametrize(
    ("statement", "damage", "said"),
    [
        (f"PRAGMA user_version = {FORMAT + 1};", bytes, "from a newer Cluck"),
        ("PRAGMA application_id = 7;", bytes, "not a Cluck database"),
        ("DROP TABLE moves;", bytes, "is damaged"),
        ("DROP TABLE feedback;", bytes, "is damaged"),
        ("DROP TABLE access;", bytes, "is damaged"),
        ("", lambda data: b"", "is damaged"),
        ("", lambda data: b"a shopping list" * 100, "is damaged"),
        ("", lambda data: data[: len(data) // 2], "is damaged"),
        ("", lambda data: data[:3072] + b"\xff" * 2048 + data[5120:], "is damaged"),
    ],
    ids=[
        "newer",
        "foreign",
        "table gone",
        "answers gone",
        "guests gone",
        "empty",
        "text",
        "cut short",
        "overwritten",
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_was(tmp_path, statement, damage, said):
    file = restore(tmp_path, then=statement)
    file.write_bytes(damage(file.read_bytes()))
    before = contents(tmp_path)
    for _ in range(2):
        with pytest.raises(BadInput, match=said):
            SqliteStore(tmp_path)
    assert contents(tmp_path) == before


def test_a_second_server_is_kept_out_until_the_first_has_gone(tmp_path):
    with closing(SqliteStore(tmp_path)), pytest.raises(BadInput, match="Another Cluck is already using"):
        SqliteStore(tmp_path)
    SqliteStore(tmp_path).close()


def test_a_data_folder_that_is_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="it is not a folder"):
        SqliteStore(tmp_path / "file")


def test_any_name_will_do_for_the_folder(tmp_path):
    for _ in range(2):
        with closing(SqliteStore(tmp_path / "Spiele für 100% #1")) as store:
            assert store.db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
