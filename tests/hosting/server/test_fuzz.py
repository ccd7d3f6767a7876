"""Seeded nonsense, sent to a real server in the middle of a game."""

from random import Random

import msgspec
import pytest
from aiohttp import WSMsgType

from cluck import protocol
from tests.hosting.server.party import settle_pings, start_game

VALUES = [
    *(b"null", b"true", b"0", b"1", b"-1", b"0.5", b"1e999", b"NaN", b"9" * 400, b"[]", b"{}", b'""'),
    *(b'"kitchen"', b'"chicken"', b'"roll"', b'"slap"', b'"accuse:\xd9\xa3"', b'"pig"', b'"1:\xc2\xb2"'),
    *(b'"\\ud800"', b'"\\udc00\\ud800"', b'"\xff\xfe"', b'"\xed\xa0\x80"', b'"\xf0\x9f"', b'"\\u0000"'),
    *('"\u202e<b>\U0001f414"'.encode(), b'"' + "\u0301".encode() * 300 + b'"', b'{"board": [[]]}'),
    *(b'{"first": 7}', b'{"\\ud800": 1}', b"[" * 600 + b"]" * 600, b'{"a":' * 150 + b"1" + b"}" * 150),
]


def nonsense(rng, number):
    """A real command, whose fields hold odd values, and which is sometimes damaged as well."""
    kind = rng.choice(protocol.FromDevice.__args__)
    names = [name for name in (*kind.__struct_fields__, "extra") if name != "id" and rng.random() < 0.8]
    fields = [b',"%s":%s' % (name.encode(), rng.choice(VALUES[: rng.choice([4, None])])) for name in names]
    data = bytearray(
        b'{"type":"%s","id":%d%s}' % (kind.__struct_config__.tag.encode(), number, b"".join(fields))
    )
    for _ in range(rng.choice([0, 0, 0, 1, 4])):
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
    return bytes(data[:4000])


def snapshot(server, code):
    table = server.table(code)
    row = msgspec.to_builtins(table.saved)
    for device in row["devices"]:
        device.pop("last_id", None)
    running = table.game
    return row, running and list(running.match.inputs), server.registry.store.writes


@pytest.mark.parametrize("game", ["kitchen", "chicken"])
@pytest.mark.parametrize("seat", [0, 1], ids=["host", "guest"])
async def test_whatever_is_refused_changes_nothing_and_nothing_crashes(server, http, caplog, game, seat):
    rng, refused = Random(f"{game}{seat}"), 0
    for _ in range(4):
        devices = await start_game(http, server, game)
        await settle_pings(*devices)
        sender, code, heard = devices[seat], devices[0].table["code"], []
        sender.heard = heard.append
        for _ in range(100):
            before = snapshot(server, code)
            heard.clear()
            sender.last_id += 1
            await sender.socket.send_frame(
                nonsense(rng, sender.last_id), rng.choice([WSMsgType.TEXT, WSMsgType.BINARY])
            )
            try:
                await sender.ask("stand", seat=99)
            except ConnectionError:
                assert sender.bye in ("left", "removed")
                break
            if all(message["type"] != "done" for message in heard):
                assert snapshot(server, code) == before
                refused += 1
    assert refused > 50
    assert not caplog.records


@pytest.mark.parametrize("route", ["api/tables", "api/board", "api/report", "api/print"])
async def test_no_upload_is_a_server_error(server, http, caplog, route):
    rng = Random(route)
    for _ in range(40):
        body = b'{"game":"kitchen","%s":%s' % (
            rng.choice([b"settings", b"board", b"lang"]),
            rng.choice(VALUES[2:]),
        )
        response = await http.post(server.url + route, data=body + b',"level":-1,"paper":0,"lesson":0}')
        assert response.status == 400, body
        assert "code" in await response.json()
    assert not caplog.records
