from contextlib import closing

import pytest

from cluck.hosting.server.storage.database import FORMAT
from cluck.hosting.server.storage.sqlite_store import SqliteReader, SqliteStore
from tests.hosting.server.live import Live
from tests.hosting.server.party import play_out
from tests.hosting.server.storage.test_database import contents, restore
from tools.benchmarks.device import Device

each_format = pytest.mark.parametrize("version", range(1, FORMAT + 1))


@each_format
async def test_a_database_of_each_format_can_be_played_on(tmp_path, http, version):
    restore(tmp_path, version)
    with Live(tmp_path) as server:
        assert (await http.get(f"{server.url}t/BRKHT/games/1/record")).status == 200
        devices = [await Device(token).connect(http, server.url, "BRKHT") for token in ("first", "second")]
        assert [(device.view["seat"], device.table["number"]) for device in devices] == [(0, 2), (1, 2)]
        await play_out(devices)
        assert sum(seat["wins"] for seat in devices[0].table["seats"]) == 2


@each_format
def test_each_format_migrates_to_todays_schema(tmp_path, version):
    def schema(folder):
        with closing(SqliteStore(folder)) as store:
            return sorted(store.db.execute("SELECT name, sql FROM sqlite_master"))

    restore(tmp_path, version)
    assert schema(tmp_path) == schema(tmp_path / "new")


def test_a_reader_sees_the_first_format_as_todays_and_leaves_it_as_it_was(tmp_path):
    restore(tmp_path, 1)
    before = contents(tmp_path)
    with closing(SqliteReader(tmp_path)) as store:
        assert store.game("BRKHT", 1).record.inputs
        assert store.feedback("BRKHT", 1) is None
        assert store.access("BRKHT").public_until == 1
    assert contents(tmp_path) == before
