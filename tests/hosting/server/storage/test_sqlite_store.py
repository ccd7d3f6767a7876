import sqlite3
import time
from contextlib import closing

import pytest

from cluck.hosting.registry import IDLE_MS
from cluck.hosting.server.storage.database import FILE
from cluck.hosting.store import DAY
from tests.hosting.server.party import catch_up, come_back, play_out, start_game, take_turn
from tools.benchmarks.device import Device


def tamper(server, statement, *values):
    with closing(sqlite3.connect(server.options.data / FILE)) as db, db:
        return db.execute(statement, values).fetchall()


async def test_after_a_restart_everyone_has_their_seat_and_their_secret(server, http):
    before = await start_game(http, server, eggs_to_win=3)
    await take_turn(before)
    server.stop()
    assert [await device.closed() for device in before] == [None, None]
    server.start()
    after = [await come_back(http, server, device, device.table["code"]) for device in before]
    assert [device.view for device in after] == [device.view for device in before]
    await play_out(after)


async def test_a_round_that_was_cut_off_is_dealt_again_with_the_scores_kept(server, http):
    slapper, other = devices = await start_game(http, server, "chicken")

    async def turn_cards():
        await next(device for device in devices if "start" in device.view["legal"]).act("start")
        while slapper.view["number"] < 2:
            server.skip()
            await catch_up(*devices)

    await turn_cards()
    await slapper.send(
        {"type": "act", "id": 500, "seat": 0, "action": "slap", "moment": slapper.play["moment"]}
    )
    slapper.last_id = 500
    while "start" not in other.view["legal"]:
        await catch_up(*devices)
        server.skip()
        await catch_up(*devices)
    await turn_cards()
    server.stop()
    server.start()
    back = await come_back(http, server, slapper, slapper.table["code"])
    assert (back.view["phase"], back.view["number"], back.view["scores"]) == ("ready", 0, [1, 0])


async def test_an_idle_table_leaves_memory_and_comes_back(server, http):
    away, here = await start_game(http, server), await start_game(http, server)
    code = away[0].table["code"]
    await away[1].close()
    await away[0].ask("stand_in", seat=1, on=False)
    await away[0].close()
    while server.call(lambda: server.registry.tables[code].sessions):
        await catch_up(*here)
    server.advance(IDLE_MS)
    server.call(server.registry.clear_idle)
    assert list(server.registry.tables) == [here[0].table["code"]]
    assert (await come_back(http, server, away[0], code)).view == away[0].view


async def test_on_a_full_disk_nobody_hears_of_the_move_and_play_goes_on_once_there_is_room(
    server, http, caplog
):
    devices = await start_game(http, server, eggs_to_win=10)
    code, db = devices[0].table["code"], server.registry.store.db
    server.call(lambda: db.execute("PRAGMA max_page_count = 1").fetchall())
    with pytest.raises(ConnectionError, match="storage"):
        await play_out(devices)
    assert [await device.closed() for device in devices] == ["storage", "storage"]
    assert caplog.text.count("is full") == 1
    server.call(lambda: db.execute("PRAGMA max_page_count = 1000000").fetchall())
    after = [await come_back(http, server, device, code) for device in devices]
    assert [device.play["moment"] for device in after] == [device.play["moment"] for device in devices]
    await take_turn(after)
    assert "being saved again" in caplog.text


async def test_a_game_and_its_tables_row_are_stored_together_or_not_at_all(server, http):
    host, _ = await start_game(http, server)
    await host.ask("stop")
    trap = "CREATE TRIGGER trap BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'no'); END"
    server.call(lambda: server.registry.store.db.execute(trap).fetchall())
    with pytest.raises(ConnectionError, match="storage"):
        await host.ask("start")
    assert tamper(server, "SELECT number FROM games") == [(1,)]
    assert server.table(host.table["code"]).saved.number == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE moves SET inputs = '[[0, \"fly\"]]' WHERE code = ? AND place = 1",
        "UPDATE moves SET inputs = x'ff00' WHERE code = ?",
        "DELETE FROM moves WHERE code = ? AND place = 1",
        "DELETE FROM games WHERE code = ?",
        "UPDATE games SET record = 7 WHERE code = ?",
        "UPDATE tables SET row = '{\"format\": 99}' WHERE code = ?",
        "UPDATE tables SET row = replace(row, 'kitchen', 'chess') WHERE code = ?",
        "UPDATE tables SET row = json_set(CAST(row AS TEXT), '$.seats', json('[]')) WHERE code = ?",
        "UPDATE tables SET row = json_set(CAST(row AS TEXT), '$.host', 99) WHERE code = ?",
        "UPDATE tables SET row = json_set(CAST(row AS TEXT), '$.code', 'BCDFH') WHERE code = ?",
    ],
)
async def test_one_unreadable_game_is_left_as_it_was_and_does_not_stop_the_others(
    server, http, caplog, damage
):
    broken, sound = await start_game(http, server), await start_game(http, server)
    await take_turn(broken)
    await take_turn(broken)
    code = broken[0].table["code"]
    server.stop()
    tamper(server, damage, code)

    def kept():
        return [
            tamper(server, f"SELECT * FROM {name} WHERE code = ?", code)
            for name in ("tables", "games", "moves")
        ]

    before = kept()
    server.start()
    for _ in range(2):
        assert (await Device(broken[0].token).connect(http, server.url, code)).bye == "damaged_table"
    assert caplog.text.count(f"Table {code} cannot be read") == 1
    assert "Traceback" not in caplog.text
    await take_turn([await come_back(http, server, device, device.table["code"]) for device in sound])
    assert kept() == before


@pytest.mark.parametrize("ending", ["the players leave", "the server stops"])
async def test_a_tables_days_are_counted_from_the_end_of_its_last_visit(server, http, ending):
    ann, ben = await start_game(http, server)
    tamper(server, "UPDATE tables SET expires = 0")
    if ending == "the server stops":
        server.stop()
    else:
        await ben.close()
        await ann.until(lambda: ann.table["seats"][1]["signal"] == "away")
    assert tamper(server, "SELECT expires > ? FROM tables", time.time() + 29 * DAY) == [(1,)]
