from types import SimpleNamespace

import pytest
from yarl import URL

from cluck.hosting.server import addresses
from cluck.hosting.server.http import links as link_routes
from cluck.hosting.server.options import read_proxy, read_public_url
from tests.hosting.server.party import answer, play_out, start_game
from tools.benchmarks.device import Device, open_table

SMALL = ["front_hall", "kitchen", "bathroom", "hallway", "kitchen", "living_room", "hallway", "roll_again"]


async def links(http, server, code, **headers):
    return (await (await http.get(f"{server.url}t/{code}/info", headers=headers)).json())["links"]


def adapter(name, *ips):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=24) for ip in ips])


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


async def test_links_lead_to_the_network_and_not_to_the_hosts_own_loopback(server, http, monkeypatch):
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter("en0", "10.0.0.7", "192.168.1.5")])
    monkeypatch.setattr(
        link_routes, "network_urls", lambda host, port: addresses.network_urls("0.0.0.0", port)
    )
    code, _ = await open_table(http, server.url, "kitchen")
    first, second = (f"http://{ip}:{server.port}/t/{code}" for ip in ("192.168.1.5", "10.0.0.7"))
    assert await links(http, server, code) == [first, second]
    assert await links(http, server, code, Host=f"10.0.0.7:{server.port}") == [second, first]
    from_afar = {"Host": "example.org", "X-Forwarded-For": "203.0.113.9"}
    assert await links(http, server, code, **from_afar) == [f"http://example.org/t/{code}"]


async def test_the_public_url_is_the_link_and_the_qr_code(serve, http):
    server = serve(public_url=read_public_url("https://example.org/cluck"))
    code, _ = await open_table(http, server.url, "kitchen")
    link = f"https://example.org/cluck/t/{code}"
    assert await links(http, server, code) == [link]
    assert await (await http.get(f"{server.url}t/{code}/qr.svg")).read() == link_routes._draw(link)
    assert await answer(http.get(f"{server.url}t/{code}/qr.svg?link=1")) == (404, "not_found")


@pytest.mark.parametrize(("proxy", "scheme"), [("127.0.0.1", "https"), ("10.0.0.1", "http")])
async def test_only_a_trusted_proxy_is_believed_that_the_link_is_https(serve, http, proxy, scheme):
    server = serve(proxies=(read_proxy(proxy),))
    code, _ = await open_table(http, server.url, "kitchen")
    headers = {"Host": "example.org", "X-Forwarded-For": "203.0.113.9", "X-Forwarded-Proto": "https"}
    assert await links(http, server, code, **headers) == [f"{scheme}://example.org/t/{code}"]


async def test_a_code_is_found_in_full_width_letters_and_with_the_end_of_its_sentence(server, http):
    code, _ = await open_table(http, server.url, "kitchen")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (wide, code + ".", code + ").", code + "。"):
        assert (await (await http.get(f"{server.url}t/{typed}/info")).json())["code"] == code


async def test_a_replays_link_leads_to_the_network_too(server, http, monkeypatch):
    monkeypatch.setattr(link_routes, "network_urls", lambda host, port: [URL("http://10.0.0.7:1/")])
    devices = await start_game(http, server, eggs_to_win=3)
    path = f"t/{devices[0].table['code']}/games/1"
    assert await answer(http.get(f"{server.url}{path}/info")) == (404, "unknown_record")
    await play_out(devices)
    link = f"http://10.0.0.7:1/{path}"
    assert (await (await http.get(f"{server.url}{path}/info")).json())["links"] == [link]
    assert await (await http.get(f"{server.url}{path}/qr.svg")).read() == link_routes._draw(link)
