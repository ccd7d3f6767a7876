import sqlite3
from contextlib import closing

import pytest

from cluck.hosting.server.storage.database import FILE
from tests.hosting.server.live import Live
from tests.hosting.server.party import answer, catch_up, come_back, expire, leave, play_out, start_game
from tests.hosting.server.storage.test_database import restore
from tools.benchmarks.device import Device

DONE = (200, None)


async def delete(http, server, code, device, number=None):
    asked = {"code": code, "tokens": [device.token], "number": number}
    return await answer(http.post(f"{server.url}api/delete_{'game' if number else 'table'}", json=asked))


async def status(http, server, code, number):
    return (await http.get(f"{server.url}t/{code}/games/{number}/record")).status


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.options.data.glob(f"{FILE}*"))


@pytest.fixture
async def played(server, http):
    """Zebedee has played a game with the host, and said what he thought of it."""
    host, guest = await start_game(http, server, eggs_to_win=3)
    await host.ask("stop")
    await guest.ask("rename", seat=1, name="Zebedee", pawn=guest.table["seats"][1]["pawn"])
    await host.ask("start")
    await catch_up(guest)
    await play_out([host, guest])
    code = host.table["code"]
    said = {"code": code, "number": 2, "tokens": [guest.token], "answer": {"seat": 1, "note": "Marvellous"}}
    assert (await http.post(f"{server.url}api/answers", json=said)).status == 200
    return code, host, guest


async def test_a_deleted_table_tells_its_devices_and_leaves_no_trace_in_the_files(server, http, played):
    code, host, guest = played
    others = await start_game(http, server, eggs_to_win=3)
    server.run(server.maintenance.checkpoint())
    traces = (b"Zebedee", b"Marvellous", code.encode())
    assert all(trace in on_disk(server) for trace in traces)
    assert await delete(http, server, code, guest) == (403, "not_your_table")
    assert await delete(http, server, code, host) == DONE
    assert [await host.closed(), await guest.closed()] == ["unknown_table"] * 2
    assert await delete(http, server, code, host) == (404, "unknown_table")
    server.run(server.maintenance.scrub())
    assert not any(trace in on_disk(server) for trace in traces)
    await play_out(others)


async def test_traces_that_another_program_holds_on_to_go_once_it_lets_go(server, http, played):
    code, host, _ = played
    with closing(sqlite3.connect(server.options.data / FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        assert await delete(http, server, code, host) == DONE
        server.run(server.maintenance.scrub())
        assert server.call(server.registry.store.has_traces)
    server.stop()
    assert b"Zebedee" not in on_disk(server)


async def test_deleting_the_game_on_show_leaves_its_table_in_the_lobby(server, http, played):
    code, host, guest = played
    assert await delete(http, server, code, guest, 2) == (403, "not_your_game")
    await leave(guest)
    assert await delete(http, server, code, host, 2) == DONE
    assert await host.closed() is None
    host = await come_back(http, server, host, code)
    assert (host.table["phase"], len(host.table["seats"])) == ("lobby", 1)
    assert await status(http, server, code, 2) == 404
    server.run(server.maintenance.scrub())
    assert b"Marvellous" not in on_disk(server)


async def test_an_earlier_game_is_deleted_without_disturbing_the_one_under_way(server, http, played):
    code, *players = played
    await players[0].ask("start")
    await catch_up(*players)
    assert await delete(http, server, code, players[0], 3) == (404, "unknown_record")
    assert await delete(http, server, code, players[0], 2) == DONE
    await play_out(players)
    assert [await status(http, server, code, number) for number in (2, 3)] == [404, 200]


async def test_whoever_finds_an_empty_table_cannot_delete_its_games_but_their_host_can(server, http, played):
    code, host, guest = played
    await leave(guest, host)
    stranger = await Device().connect(http, server.url, code)
    assert stranger.table["host"] == stranger.id
    assert await delete(http, server, code, stranger, 2) == (403, "not_your_game")
    assert await delete(http, server, code, stranger) == (403, "not_your_table")
    assert await delete(http, server, code, host) == DONE


async def test_a_borrowed_crown_deletes_nothing_and_one_handed_over_does(server, http, played):
    code, host, guest = played
    await host.close()
    await guest.until(lambda: guest.table["seats"][0]["signal"] == "away")
    server.advance(60_000)
    await guest.until(lambda: guest.table["host"] == guest.id)
    assert await delete(http, server, code, guest) == (403, "not_your_table")
    host = await come_back(http, server, host, code)
    assert await host.ask("hand_over", device=guest.id) is None
    assert await delete(http, server, code, guest) == DONE


async def test_the_last_game_of_an_expired_table_takes_its_code_along(server, http, played):
    code, host, _ = played
    expire(server, code)
    assert await delete(http, server, code, host, 2) == DONE
    server.run(server.maintenance.scrub())
    assert code.encode() not in on_disk(server)


@pytest.mark.parametrize("version", [1, 2])
async def test_the_host_of_a_table_from_an_earlier_release_can_delete_it(tmp_path, http, version):
    restore(tmp_path, version)
    with Live(tmp_path) as server:
        assert await delete(http, server, "BRKHT", Device("second")) == (403, "not_your_table")
        assert await delete(http, server, "BRKHT", Device("first")) == DONE
