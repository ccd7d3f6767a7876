import asyncio
import shutil
import struct
import threading
import time
from contextlib import closing, nullcontext
from types import SimpleNamespace

import pytest

from cluck.hosting.server.storage import maintenance
from cluck.hosting.server.storage.database import FILE, connect
from cluck.hosting.server.storage.sqlite_store import SqliteStore
from cluck.hosting.store import DAY
from tests.hosting.server.party import answer, come_back, play_out, start_game, take_turn
from tools.benchmarks.device import open_table


@pytest.fixture
def days_later(monkeypatch):
    def restart(server, days):
        server.stop()
        monkeypatch.setattr(maintenance, "time", SimpleNamespace(time=lambda: time.time() + days * DAY))
        server.start()
        server.run(server.maintenance.sweep(server.options.keep_days, ()))

    return restart


async def status(http, server, path):
    return (await http.get(server.url + path)).status


async def test_abandoned_tables_go_and_finished_games_stay(server, http, days_later):
    unused, _ = await open_table(http, server.url, "kitchen")
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    await devices[0].ask("start")
    code = devices[0].table["code"]
    days_later(server, 2)
    assert [await status(http, server, f"t/{table}/info") for table in (unused, code)] == [404, 200]
    assert await answer(http.get(f"{server.url}t/{code}/games/2/record")) == (409, "game_under_way")
    days_later(server, 5000)
    assert await status(http, server, f"t/{code}/info") == 404
    assert await status(http, server, f"t/{code}/games/1/record") == 200
    assert server.call(
        lambda: server.registry.store.db.execute("SELECT DISTINCT number FROM moves").fetchall()
    ) == [(1,)]


async def test_finished_games_go_after_the_operators_days_and_their_table_lives_on(serve, http, days_later):
    server = serve({"messages_per_second": 1000}, keep_days=7)
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    code = devices[0].table["code"]
    days_later(server, 6)
    assert await status(http, server, f"t/{code}/games/1/record") == 200
    days_later(server, 8)
    assert await answer(http.get(f"{server.url}t/{code}/games/1/record")) == (404, "unknown_record")
    assert server.call(server.registry.store.feedback, code, 1) is None
    host = await come_back(http, server, devices[0], code)
    assert host.table["phase"] == "lobby"
    assert await host.ask("start") is None


async def test_a_slow_checkpoint_leaves_the_loop_free_and_a_move_waits_for_it(server, http, monkeypatch):
    mover, _ = await start_game(http, server)
    began, release = threading.Event(), threading.Event()

    def slow_disk(db, kept_bytes):
        db.execute("BEGIN IMMEDIATE")
        began.set()
        release.wait(30)

    monkeypatch.setattr(maintenance, "_checkpoint", slow_disk)
    checkpoint = asyncio.create_task(asyncio.to_thread(server.run, server.maintenance.checkpoint()))
    await asyncio.to_thread(began.wait)
    move = asyncio.create_task(mover.act("roll"))
    await asyncio.sleep(0)
    assert await mover.ask("dance") == "malformed"
    assert not move.done()
    release.set()
    assert await move is None
    await checkpoint


async def test_no_checkpoint_begins_on_a_log_that_a_move_could_start_afresh(server, http):
    """That is the race behind SQLite's WAL-reset bug."""
    devices = await start_game(http, server)
    for _ in range(3):
        await take_turn(devices)
        server.run(server.maintenance.checkpoint())
        with (server.options.data / f"{FILE}-shm").open("rb", buffering=0) as index:
            # The log's index, as SQLite documents it: frames written, and frames copied to the database.
            written, copied = struct.unpack("=16xI76xI", index.read(100))
        assert (written, copied) == (1, 0)


def test_checkpoints_are_ours_alone_and_reach_the_disk_on_macos(server):
    with closing(connect(server.options.data)) as db:
        assert db.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        assert db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)


async def test_the_log_is_synced_and_stops_growing(server, http, monkeypatch):
    synced = []
    monkeypatch.setattr(maintenance, "sync", lambda file: synced.append(threading.current_thread()))
    monkeypatch.setattr(maintenance, "BUSY_LOG_BYTES", 1)
    devices = await start_game(http, server, eggs_to_win=10)
    log, sizes = server.options.data / f"{FILE}-wal", []
    for _ in range(20):
        await take_turn(devices)
        server.run(server.maintenance.tend())
        sizes.append(log.stat().st_size)
    assert sizes[-1] == sizes[0]
    assert synced
    assert server.call(threading.current_thread) not in synced


async def test_a_busy_server_cuts_its_log_less_than_a_quiet_one(tmp_path, monkeypatch):
    monkeypatch.setattr(maintenance, "BUSY_LOG_BYTES", 40_000)
    monkeypatch.setattr(maintenance, "QUIET_LOG_BYTES", 10_000)
    log = tmp_path / f"{FILE}-wal"
    with closing(SqliteStore(tmp_path)) as store:
        chores = maintenance.Maintenance(store, pause=nullcontext)
        for port in range(100):
            store.keep_port(port)
        await chores.tend()
        assert log.stat().st_size == 40_000
        await chores.tend()
        assert log.stat().st_size == 10_000


async def test_the_long_log_of_a_killed_server_shrinks_once_it_is_started_again(server, http, tmp_path):
    devices = await start_game(http, server)
    killed = tmp_path / "killed"

    def write_much_and_copy_the_files():
        for number in range(1000):
            server.registry.store.db.execute("REPLACE INTO notes VALUES ('filler', ?)", (number,))
        shutil.copytree(server.options.data, killed, ignore=shutil.ignore_patterns("*-shm", "*.lock"))

    server.call(write_much_and_copy_the_files)
    log = killed / f"{FILE}-wal"
    assert log.stat().st_size > maintenance.QUIET_LOG_BYTES
    with closing(SqliteStore(killed)) as store:
        await maintenance.Maintenance(store, pause=nullcontext).tend()
        assert log.stat().st_size <= maintenance.QUIET_LOG_BYTES
        assert store.table(devices[0].table["code"]).phase == "playing"
