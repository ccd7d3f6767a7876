import asyncio
from collections import Counter

from yarl import URL

from cluck.routes.index import ROUTES
from tests.hosting.server.party import answer, catch_up, play_out, start_game
from tests.hosting.server.tunnel.installed import posix
from tests.hosting.server.tunnel.inviting import links, visitors_home
from tools.benchmarks.device import Device, open_table, seat_players

pytestmark = posix

JOINING_NEEDS = {
    "games",
    "history",
    "rules",
    "next_table",
    "answers",
    "playtest/result",
    "record",
    "record/rights",
    "replay",
    "table_pictures",
}


async def test_a_visitor_plays_at_their_table_and_cannot_tell_that_there_are_others(
    server, http, cloudflared
):
    others = await start_game(http, server, eggs_to_win=3)
    await play_out(others)
    (host,) = await seat_players(http, server.url, "kitchen", 1, eggs_to_win=3)
    code = host.table["code"]
    home = await visitors_home(http, server, cloudflared, code)

    visitor = await Device().connect(http, home, code)
    await visitor.ask("sit")
    await host.ask("start")
    await catch_up(visitor)
    await play_out([host, visitor])
    assert (await http.post(f"{home}api/record", json={"code": code, "number": 1})).status == 200
    assert [cloudflared.reachable(link) for link in await links(http, home, code)] == [f"{home}t/{code}"]

    # The other table is shared too, but by a link that this visitor does not have.
    other = others[0].table["code"]
    await visitors_home(http, server, cloudflared, other)
    for guess in (other, "BBBBB"):
        assert await (await Device().connect(http, home, guess)).closed() == "not_invited"
        for path in (f"t/{guess}/info", f"t/{guess}/qr.svg", f"t/{guess}/games/1/info"):
            assert await answer(http.get(home + path)) == (403, "not_invited")
        asked = {"code": guess, "number": 1, "token": "", "tokens": []}
        for path in ("record", "record/rights", "answers", "next_table"):
            assert await answer(http.post(f"{home}api/{path}", json=asked)) == (403, "not_invited")
        pictures = http.post(f"{home}api/table_pictures", json={"code": guess, "ids": []})
        assert await answer(pictures) == (403, "not_invited")
        history = await (await http.post(f"{home}api/history", json={"games": [[guess, 1]]})).json()
        assert history["games"] == ["later"]

    # The right code is worth nothing without the key.
    root = URL(home).with_path("/")
    for path in ("", f"t/{code}", f"t/{code}/ws", f"{'0' * 24}/t/{code}/ws", "api/games", "healthz"):
        assert await answer(http.get(f"{root}{path}")) == (403, "not_invited")
    browser = {"Accept": "text/html", "Accept-Language": "nl, fr-BE;q=0.8"}
    assert "Il faut une invitation" in await (await http.get(f"{root}t/{code}", headers=browser)).text()


async def test_a_visitor_can_do_nothing_else_whatever_they_claim_to_be(serve, http, cloudflared):
    server = serve()
    code, _ = await open_table(http, server.url, "kitchen")
    home = await visitors_home(http, server, cloudflared, code)
    refused = [("GET", "lab/info"), ("POST", f"t/{code}/share")]
    for path in ("print", "login", "luggage", "luggage/collect", "stop_sharing"):
        refused.append(("POST", f"api/{path}"))
    for route in ROUTES:
        if route.path.removeprefix("api/") not in JOINING_NEEDS:
            refused.append((route.method, route.path.format(code=code, number=1)))

    # Even with none of the headers that Cloudflare adds.
    straight = cloudflared.origin + URL(home).path
    own_name = {"Host": f"localhost:{URL(straight).port}"}
    for base in (home, straight):
        for method, path in refused:
            asking = http.request(method, base + path, json={"game": "kitchen"}, headers=own_name)
            assert await answer(asking) == (403, "not_for_visitors"), path
        offer = await (await http.get(f"{base}api/games", headers=own_name)).json()
        assert (offer["can_share"], offer["home"], offer["invited_to"]) == (False, "", code)
    assert list(server.registry.tables) == [code]


async def test_limits_count_each_visitors_own_address(serve, http, cloudflared):
    server = serve({"connections_per_address": 1})
    code, _ = await open_table(http, server.url, "kitchen")
    home = await visitors_home(http, server, cloudflared, code)

    async def bye_for(address, claimed):
        headers = {"X-Test-Address": address, "X-Forwarded-For": claimed, "CF-Connecting-IP": claimed}
        return (await Device().connect(http, home, code, headers=headers)).bye

    assert await bye_for("203.0.113.1", claimed="127.0.0.1") is None
    assert await bye_for("203.0.113.1", claimed="203.0.113.7") == "too_many_connections"
    assert await bye_for("203.0.113.2", claimed="203.0.113.1") is None
    assert (await Device().connect(http, server.url, code)).bye is None


async def test_one_link_seats_a_class_far_away_with_no_password_until_it_is_locked(serve, http, cloudflared):
    server = serve(password="sesame")
    http.headers["Authorization"] = "Bearer sesame"
    teacher, *_ = await seat_players(http, server.url, "kitchen", 6)
    code = teacher.table["code"]
    home = await visitors_home(http, server, cloudflared, code)
    del http.headers["Authorization"]

    async def take_a_seat():
        child = await Device().connect(http, home, code)
        async with http.post(f"{home}api/next_table", json={"code": code, "token": child.token}) as response:
            return await Device(child.token).connect(http, home, (await response.json())["code"])

    children = await asyncio.gather(*(take_a_seat() for _ in range(24)))
    assert list(Counter(child.table["code"] for child in children).values()) == [6] * 4

    await teacher.ask("lock", on=True)
    assert await (await Device().connect(http, home, code)).closed() == "locked"
    reloaded = await Device(children[0].token).connect(http, home, children[0].table["code"])
    assert reloaded.id == children[0].id
