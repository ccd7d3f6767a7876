from types import SimpleNamespace

import pytest
from yarl import URL

from cluck.hosting.server import addresses
from cluck.hosting.server.http import links as link_routes
from cluck.hosting.server.options import read_proxy, read_public_url
from tests.hosting.server.party import answer, play_out, start_game
from tools.benchmarks.device import open_table


async def links(http, server, code, **headers):
    return (await (await http.get(f"{server.url}t/{code}/info", headers=headers)).json())["links"]


def adapter(name, *ips):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=24) for ip in ips])


async def test_links_lead_to_the_network_and_not_to_the_servers_own_loopback(server, http, monkeypatch):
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


async def test_a_replays_link_leads_to_the_network_too(server, http, monkeypatch):
    monkeypatch.setattr(link_routes, "network_urls", lambda host, port: [URL("http://10.0.0.7:1/")])
    devices = await start_game(http, server, eggs_to_win=3)
    path = f"t/{devices[0].table['code']}/games/1"
    assert await answer(http.get(f"{server.url}{path}/info")) == (404, "unknown_record")
    await play_out(devices)
    link = f"http://10.0.0.7:1/{path}"
    assert (await (await http.get(f"{server.url}{path}/info")).json())["links"] == [link]
    assert await (await http.get(f"{server.url}{path}/qr.svg")).read() == link_routes._draw(link)
