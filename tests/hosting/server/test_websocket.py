import logging
from contextlib import suppress

import aiohttp
import pytest

from cluck.hosting.limits import BURST_SECONDS
from cluck.hosting.server.options import read_public_url
from cluck.table.table import Table
from tests.games.variants import largest
from tests.hosting.server.party import answer, catch_up, come_back, play_out, start_game, take_turn
from tools.benchmarks.device import Device, open_table, seat_players


async def test_a_second_tab_takes_the_seat_and_the_first_is_told(server, http):
    first, other = await start_game(http, server)
    second = await come_back(http, server, first, first.table["code"])
    assert await first.closed() == "replaced"
    assert (second.id, second.view) == (first.id, first.view)
    await take_turn([second, other])


async def test_the_late_close_of_an_old_connection_unseats_nobody(server, http):
    code, token = await open_table(http, server.url, "kitchen")
    old = await http.ws_connect(f"{server.url}t/{code}/ws")
    await old.send_json({"type": "hello", "protocol": 1, "token": token})
    await old.receive()
    new = await Device(token).connect(http, server.url, code)
    with suppress(ConnectionError):
        await old.send_json({"type": "leave", "id": 1})
    await old.close()
    assert await new.ask("sit") is None
    assert new.table["seats"][0]["signal"] != "away"
    assert new.table["host"] == new.id


async def test_a_move_sent_again_after_a_reconnect_counts_once(server, http):
    phone, _ = await start_game(http, server)
    moment = phone.play["moment"]
    await phone.act("roll")
    again = await come_back(http, server, phone, phone.table["code"])
    again.last_id, after = phone.last_id - 1, again.play["moment"]
    assert await again.ask("act", seat=0, action="roll", moment=moment) == "repeated"
    assert again.play["moment"] == after != moment


async def test_a_token_is_never_stored_or_logged_and_cannot_be_chosen(server, http, caplog):
    caplog.set_level(logging.DEBUG)
    devices = await start_game(http, server)
    chooser = await Device("1234").connect(http, server.url, devices[0].table["code"])
    server.stop()
    kept = b"".join(file.read_bytes() for file in server.options.data.iterdir()) + caplog.text.encode()
    assert devices[0].table["code"].encode() in kept
    for device in (*devices, chooser):
        assert len(device.token) >= 32
        assert device.token.encode() not in kept


async def test_leaving_being_removed_and_a_lock_each_end_with_their_bye(server, http):
    host, leaver, pest = await seat_players(http, server.url, "kitchen", 3)
    assert await leaver.ask("leave") is None
    await host.ask("dismiss", device=pest.id)
    await host.ask("lock", on=True)
    assert [await leaver.closed(), await pest.closed()] == ["left", "removed"]
    assert (await come_back(http, server, pest, host.table["code"])).bye == "removed"
    assert (await come_back(http, server, leaver, host.table["code"])).bye == "locked"
    assert (await come_back(http, server, host, host.table["code"])).bye is None


async def test_a_websockets_own_pings_are_answered_and_count_as_messages(serve, http):
    server = serve({"messages_per_second": 1})
    socket = await http.ws_connect(f"{server.url}t/BCDFH/ws", autoping=False)
    for _ in range(BURST_SECONDS):
        await socket.ping(b"there?")
        assert (await socket.receive()).data == b"there?"
    await socket.ping(b"there?")
    assert (await socket.receive()).json() == {"type": "bye", "code": "too_fast"}


async def test_the_largest_variant_is_not_cut_off_on_its_way_to_the_session(serve, http):
    server = serve()
    code, token = await open_table(http, server.url, "chicken", variant=largest() | {"title": "First"})
    host = await Device(token).connect(http, server.url, code)
    host.last_id += 1
    # As Python writes JSON by default, with spaces and escapes.
    choice = {"type": "choose", "id": host.last_id, "game": "chicken", "settings": {"variant": largest()}}
    await host.socket.send_json(choice)
    assert await host.ask("sit") is None
    assert host.table["settings"]["variant"] == largest()


async def test_another_sites_page_is_kept_out(serve, http):
    server = serve(public_url=read_public_url("https://example.org/cluck/"))
    code, _ = await open_table(http, server.url, "kitchen")
    for origin in (server.url.rstrip("/"), "https://example.org"):
        assert (await Device().connect(http, server.url, code, origin=origin)).open
    for origin in (
        "null",
        "http://example.org",
        "https://example.org.test",
        "http://127.0.0.1:1",
        "http://[",
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Device().connect(http, server.url, code, origin=origin)
        opening = http.post(f"{server.url}api/tables", json={"game": "kitchen"}, headers={"Origin": origin})
        assert await answer(opening) == (403, "bad_origin")


async def test_compression_is_declined(server, http):
    code, _ = await open_table(http, server.url, "kitchen")
    assert not (await Device().connect(http, server.url, code, compress=15)).socket.compress


async def test_bots_play_by_the_servers_clock(server, http):
    (child,) = await seat_players(http, server.url, "kitchen", 1, first=0)
    await child.ask("add_bot", bot="wary")
    await child.ask("start")
    while child.view["legal"]:
        await take_turn([child])
    moment = child.play["moment"]
    assert server.skip()
    await catch_up(child)
    assert child.play["moment"] != moment


async def test_a_bug_at_one_table_costs_only_the_move_that_met_it(server, http, monkeypatch, caplog):
    unlucky, others = await start_game(http, server), await start_game(http, server, eggs_to_win=3)
    code, before = unlucky[0].table["code"], unlucky[0].view

    def half_done(*args):
        Table.command(table, *args)
        raise KeyError("a bug")

    table = server.table(code)
    monkeypatch.setattr(table, "command", half_done)
    with pytest.raises(ConnectionError, match="server_error"):
        await unlucky[0].act("roll")
    assert "a bug" in caplog.text
    assert (await come_back(http, server, unlucky[0], code)).view == before
    await play_out(others)
