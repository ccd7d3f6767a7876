import pytest

from tests.hosting.server.party import answer
from tools.benchmarks.device import Device, open_table

SMALL = ["front_hall", "kitchen", "bathroom", "hallway", "kitchen", "living_room", "hallway", "roll_again"]


async def test_whoever_opens_a_table_is_its_host_and_the_code_works_in_any_case(server, http):
    code, token = await open_table(http, server.url, "chicken", pace_ms=2000)
    guest = await Device().connect(http, server.url, code.lower())
    host = await Device(token).connect(http, server.url, code)
    assert (host.table["host"], host.table["settings"]["pace_ms"]) == (host.id, 2000)
    assert guest.table["code"] == code


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b'{"game": "chess"}', "unknown_game"),
        (b'{"game": "kitchen", "settings": {"eggs_to_win": 99}}', "bad_settings"),
        (b'{"game": "\xff"}', "bad_request"),
        (b'{"game": "kitchen", "x": ' + b"[" * 1500 + b"]" * 1500 + b"}", "bad_request"),
        (b"", "bad_request"),
    ],
    ids=["game", "settings", "unicode", "nesting", "empty"],
)
async def test_a_table_that_cannot_be_opened_says_why(server, http, body, code):
    assert await answer(http.post(f"{server.url}api/tables", data=body)) == (400, code)
    assert not server.registry.tables


async def test_the_servers_board_is_the_default_even_for_a_table_that_began_with_the_other_game(serve, http):
    server = serve(settings={"kitchen": {"board": SMALL}})
    offered = await (await http.get(f"{server.url}api/games")).json()
    assert offered["games"]["kitchen"]["settings"]["board"] == SMALL
    code, token = await open_table(http, server.url, "chicken")
    host = await Device(token).connect(http, server.url, code)
    await host.ask("choose", game="kitchen")
    assert host.table["settings"]["board"] == SMALL


async def test_an_unknown_code_is_named_as_such(server, http):
    for path in ("t/BCDFH/info", "t/hello/info", "t/BCDFH/qr.svg", "t/BCDFH/games/1/record"):
        assert await answer(http.get(server.url + path)) == (404, "unknown_table")
    assert (await Device().connect(http, server.url, "BCDFH")).bye == "unknown_table"


async def test_a_code_is_found_in_full_width_letters_and_with_the_end_of_its_sentence(server, http):
    code, _ = await open_table(http, server.url, "kitchen")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (wide, code + ".", code + ").", code + "。"):
        assert (await (await http.get(f"{server.url}t/{typed}/info")).json())["code"] == code
