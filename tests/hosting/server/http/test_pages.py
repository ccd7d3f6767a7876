import re

import pytest
from yarl import URL

from cluck.hosting.page_files import WEB, web_files
from cluck.locales import catalogue
from tests.hosting.server.party import answer


async def test_every_page_finds_its_way_back_to_the_root_under_any_prefix(server, http):
    for path in (
        "",
        "lab",
        "replay",
        "t/BCDFH",
        "t/bcdfh/",
        "t/a%2Fb",
        "t/BCDFH/games/12",
        "lab.",
        "t/BCDFH/).",
    ):
        response = await http.get(URL(server.url + path, encoded=True))
        (base,) = re.findall(r'<base href="([^"]*)"', await response.text())
        outside = URL(f"https://example.org/cluck/{path}", encoded=True)
        assert str(outside.join(URL(base))) == "https://example.org/cluck/"


async def test_the_policy_allows_nothing_inline_and_nothing_from_elsewhere(server, http):
    for path in ("", "healthz", "static/web/art/pawns/pig.svg", "nowhere"):
        headers = (await http.get(server.url + path)).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        own = f"127.0.0.1:{server.port}"
        assert policy["connect-src"] == f"'self' ws://{own} wss://{own}"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert "Server" not in headers


@pytest.mark.parametrize("host", ["[::1]:8558", "*", "a; script-src *"])
async def test_a_host_that_a_policy_cannot_name_is_left_out_of_it(server, http, host):
    headers = (await http.get(server.url, headers={"Host": host})).headers
    assert headers["Content-Security-Policy"].endswith("; connect-src 'self'")


async def test_a_file_comes_zipped_or_plain_and_only_once(server, http):
    url, body = f"{server.url}static/web/art/pawns/pig.svg", (WEB / "art/pawns/pig.svg").read_bytes()
    zipped, plain = await http.get(url), await http.get(url, headers={"Accept-Encoding": "identity"})
    assert (zipped.headers["Content-Encoding"], await zipped.read()) == ("gzip", body)
    assert (plain.headers.get("Content-Encoding"), await plain.read()) == (None, body)
    assert (await http.get(url, headers={"If-None-Match": zipped.headers["ETag"]})).status == 304


async def test_every_file_of_the_page_can_be_fetched(server, http):
    files = web_files()
    del files["web/index.html"]
    for path, file in files.items():
        response = await http.head(f"{server.url}static/{path}")
        assert response.status == 200, file
        assert (response.content_type == "text/javascript") == (file.suffix == ".js")


@pytest.mark.parametrize(
    "path",
    [
        "web/..%2Flocales/en/table.json",
        "web/../locales/en/table.json",
        "locales/en/table.json",
        "art%00.svg",
        "web/art",
    ],
)
async def test_nothing_outside_the_page_can_be_fetched(server, http, path):
    assert await answer(http.get(URL(f"{server.url}static/{path}", encoded=True))) == (404, "not_found")


async def test_the_page_starts_with_the_shared_art_and_gets_a_games_own_with_that_game(server, http):
    first = await (await http.get(f"{server.url}art.json")).json()
    later = await (await http.get(f"{server.url}art/chicken.json")).json()
    assert {"pawns/pig", "props/game_chicken", "icons/calm"} <= set(first) - set(later)
    assert later["cards/egg"].startswith("<svg")
    assert "cards/egg" not in first
    assert "rooms/kitchen" not in first | later


async def test_the_page_gets_only_its_own_texts_and_a_games_with_that_game(server, http):
    first = await (await http.get(f"{server.url}locales/fr.json")).json()
    later = await (await http.get(f"{server.url}locales/fr/kitchen.json")).json()
    assert first["game.kitchen"] == catalogue("fr")["game.kitchen"]
    assert later["kitchen.goal"] == catalogue("fr")["kitchen.goal"]
    assert not [key for key in first if key.startswith(("print.", "report.", "board.", "kitchen."))]


@pytest.mark.parametrize(
    "path", ["locales/xx.json", "locales/en/print.json", "locales/en/*.json", "art/x.json"]
)
async def test_there_are_no_other_bundles(server, http, path):
    assert await answer(http.get(server.url + path)) == (404, "not_found")


async def test_scripts_and_styles_come_without_their_comments(http, server):
    for path in ("lib/text.js", "lib/base.css"):
        served = await (await http.get(f"{server.url}static/web/{path}")).text()
        assert "/*" in (WEB / path).read_text(encoding="utf-8")
        assert served
        assert "/*" not in served


NEAR_MISSES = ["t/", "t", "BCDFG", "bcdfh.", "t/BCDFH/games/3/", "lab/", "lab%23variant=1&z=A", "index.html"]
NOWHERE = {"hello": 404, "a/b/c/": 404, "static/none.js": 404, "t/BCDFH/qr.svg": 404, "api/tables": 405}


@pytest.mark.parametrize(("path", "status"), (dict.fromkeys(NEAR_MISSES, 200) | NOWHERE).items())
async def test_a_browser_always_gets_the_page_and_a_program_its_json(server, http, path, status):
    url = URL(server.url + path, encoded=True)
    response = await http.get(url, headers={"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"})
    (base,) = re.findall(r'<base href="([^"]*)"', await response.text())
    assert (response.status, response.content_type) == (status, "text/html")
    assert str(url.join(URL(base))) == server.url
    response = await http.get(url)
    assert response.status == NOWHERE.get(path, 404)
    assert "code" in await response.json()
