import asyncio
import re
import socket
from dataclasses import asdict
from pathlib import Path

import pytest

from cluck.engine.errors import BadInput
from cluck.hosting.server.http.middleware import UPLOAD_MS
from cluck.hosting.server.limits import ServerLimits
from cluck.hosting.server.options import read_proxy
from tests.hosting.server.party import answer, catch_up, come_back, start_game, take_turn
from tools.benchmarks.device import Device, open_table, seat_players


def test_the_manual_states_every_limit_as_it_is():
    manual = (Path(__file__).parents[3] / "docs/play/server.md").read_text(encoding="utf-8")
    stated = {name: int(n) for name, n in re.findall(r"^\| `(\w+)` \| (\d+) \|", manual, re.MULTILINE)}
    assert stated == asdict(ServerLimits())


@pytest.mark.parametrize("change", ["tables", "tables=0", "tables=-1", "tables=many", "tables=" + "9" * 20])
def test_a_limit_needs_a_sensible_number(change):
    with pytest.raises(BadInput, match="--limit tables=2000"):
        ServerLimits.parse([change])


def test_a_misspelt_limit_gets_a_suggestion():
    with pytest.raises(BadInput, match='Did you mean "connections"'):
        ServerLimits.parse(["conections=5"])


async def test_a_class_of_35_behind_one_address_meets_no_limit_even_if_no_time_passes(serve, http):
    server = serve()
    lesson, _ = await open_table(http, server.url, "chicken")

    async def pupil():
        for typo in ("BBBBB", "CCCCC", "DDDDD"):
            assert await answer(http.get(f"{server.url}t/{typo}/info")) == (404, "unknown_table")
        watching = await Device().connect(http, server.url, lesson)
        for _ in range(3):
            own = await start_game(http, server)
            await take_turn(own)
            await own[1].close()
        await catch_up(watching)

    await asyncio.gather(*(pupil() for _ in range(35)))


async def test_a_message_that_is_too_big_ends_only_its_own_connection(server, http):
    host, wordy, endless = await seat_players(http, server.url, "kitchen", 3)
    await wordy.send({"type": "sit", "id": 9, "name": "a" * 5000})
    await endless.send({"type": "sit", "id": 9, "name": "a" * 600_000})
    assert [await wordy.closed(), await endless.closed()] == ["too_big", None]
    assert await host.ask("start") is None


async def test_a_flood_spread_over_many_sockets_is_cut_off_too(serve, http):
    server = serve({"address_messages_per_second": 30})
    devices = await seat_players(http, server.url, "kitchen", 4)
    with pytest.raises(ConnectionError, match="too_fast"):
        await catch_up(*devices * 30)


async def test_the_operator_can_allow_longer_names(serve, http):
    server = serve({"name_length": 30})
    (host,) = await seat_players(http, server.url, "kitchen", 1)
    assert [await host.ask("sit", name="a" * length) for length in (31, 30)] == ["bad_name", None]
    assert (await (await http.get(f"{server.url}api/games")).json())["max_name"] == 30


@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ("connections", "server_full"),
        ("connections_per_address", "too_many_connections"),
        ("connections_per_table", "table_crowded"),
    ],
)
async def test_one_connection_too_many_is_told_so_and_fits_when_another_leaves(serve, http, limit, code):
    server = serve({limit: 2})
    host, guest = await seat_players(http, server.url, "kitchen", 2)
    assert (await Device().connect(http, server.url, host.table["code"])).bye == code
    await guest.close()
    await host.until(lambda: len(host.table["devices"]) == 1)
    assert (await Device().connect(http, server.url, host.table["code"])).bye is None


async def test_a_player_can_return_to_a_crowded_table(serve, http):
    server = serve({"connections_per_table": 2})
    host, guest = await seat_players(http, server.url, "kitchen", 2)
    assert (await come_back(http, server, guest, host.table["code"])).id == guest.id


async def test_an_empty_table_makes_way_but_one_in_use_does_not(serve, http):
    server = serve({"tables": 1})
    empty, _ = await open_table(http, server.url, "kitchen")
    (host,) = await seat_players(http, server.url, "kitchen", 1)
    assert await answer(http.post(f"{server.url}api/tables", json={"game": "kitchen"})) == (
        503,
        "server_full",
    )
    assert (await Device().connect(http, server.url, empty)).bye == "server_full"
    await catch_up(host)


@pytest.mark.parametrize(
    ("limit", "code", "ms"),
    [("new_tables_per_hour", "too_many_tables", 3_600_000), ("requests_per_minute", "too_fast", 60_000)],
)
async def test_an_allowance_runs_out_and_comes_back(serve, http, limit, code, ms):
    server = serve({limit: 2})
    for _ in range(2):
        await open_table(http, server.url, "kitchen")
    assert await answer(http.post(f"{server.url}api/tables", json={"game": "kitchen"})) == (429, code)
    assert (await http.get(f"{server.url}art.json")).status == 200
    server.call(server.network.advance, ms)
    await open_table(http, server.url, "kitchen")


async def test_a_guesser_learns_nothing_more_but_keeps_its_own_table(serve, http):
    server = serve({"wrong_codes_per_hour": 2}, proxies=(read_proxy("127.0.0.1"),))
    theirs = await (
        await http.post(
            f"{server.url}api/tables", json={"game": "kitchen"}, headers={"X-Forwarded-For": "203.0.113.9"}
        )
    ).json()
    own, _ = await open_table(http, server.url, "kitchen")
    byes = [
        (await Device().connect(http, server.url, code)).bye
        for code in ("BBBBB", "CCCCC", "DDDDD", theirs["code"], own)
    ]
    assert byes == ["unknown_table", "unknown_table", "too_many_codes", "too_many_codes", None]
    assert await answer(http.get(f"{server.url}t/{theirs['code']}/info")) == (429, "too_many_codes")


@pytest.mark.parametrize(
    ("trusted", "first", "second", "same"),
    [
        ([], "203.0.113.1", "203.0.113.2", True),
        (["10.0.0.0/8"], "203.0.113.1", "203.0.113.2", True),
        (["127.0.0.1"], "203.0.113.1", "203.0.113.2", False),
        (["127.0.0.1"], "198.51.100.1, 203.0.113.1", "198.51.100.2, 203.0.113.1", True),
        (["127.0.0.1", "10.0.0.0/8"], "203.0.113.1, 10.1.1.1", "203.0.113.2, 10.1.1.1", False),
        (["127.0.0.1"], "2001:db8::1", "2001:db8::2", True),
        (["127.0.0.1"], "nonsense", "other nonsense", True),
    ],
)
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(serve, http, trusted, first, second, same):
    server = serve({"requests_per_minute": 1}, proxies=tuple(map(read_proxy, trusted)))
    statuses = [
        (await http.get(server.url, headers={"X-Forwarded-For": hops})).status for hops in (first, second)
    ]
    assert statuses == [200, 429 if same else 200]


async def test_an_upload_may_be_neither_huge_nor_endless(serve, http):
    server = serve({"upload_bytes": 1000})
    assert await answer(http.post(f"{server.url}api/replay", data=b" " * 2000)) == (413, "too_big")
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST /api/replay HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n")
    await reader.readuntil(b"\r\n\r\n")
    await http.get(f"{server.url}healthz")
    server.call(server.network.advance, UPLOAD_MS)
    assert await reader.read() == b""
    writer.close()


async def test_a_device_that_stops_reading_is_dropped_and_holds_nobody_up(serve, http):
    server = serve({"unread_bytes": 2000, "messages_per_second": 10_000})
    (host,) = await seat_players(http, server.url, "kitchen", 1)
    code = host.table["code"]
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /t/{code}/ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        stalled.recv(1024)
        hello = b'{"type":"hello","protocol":1}'
        stalled.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        await host.until(lambda: len(host.table["devices"]) == 2)
        for change in range(2000):
            assert await host.ask("lock", on=change % 2 == 0) is None
            if len(host.table["devices"]) == 1:
                break
        assert [device["id"] for device in host.table["devices"]] == [host.id]
