import re

import pytest
from yarl import URL

from cluck.hosting.files import WEB, web_files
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
    files = [file for file in web_files().values() if file.name != "index.html"]
    for file in files:
        response = await http.head(f"{server.url}static/{file.relative_to(WEB.parent).as_posix()}")
        assert response.status == 200, file
        assert (response.content_type == "text/javascript") == (file.suffix == ".js")


@pytest.mark.parametrize(
    "path", ["..%2Flocales/en/names.json", "../locales/en/names.json", "art%00.svg", "art"]
)
async def test_nothing_outside_the_page_can_be_fetched(server, http, path):
    assert await answer(http.get(URL(f"{server.url}static/{path}", encoded=True))) == (404, "not_found")


async def test_the_page_gets_its_art_and_only_its_own_texts(server, http):
    assert (await (await http.get(f"{server.url}art.json")).json())["cards/egg"].startswith("<svg")
    texts = await (await http.get(f"{server.url}locales/fr.json")).json()
    assert texts["table.rules"] == catalogue("fr")["table.rules"]
    assert not [key for key in texts if key.startswith(("print.", "report.", "board."))]
    assert await answer(http.get(f"{server.url}locales/xx.json")) == (404, "not_found")


async def test_a_script_comes_without_its_type_comments_and_with_its_line_numbers(http, server):
    source = (WEB / "lib/text.js").read_text(encoding="utf-8").splitlines()
    served = (await (await http.get(f"{server.url}static/web/lib/text.js")).text()).splitlines()
    assert len(served) == len(source)
    assert not any("@param" in line for line in served)
    assert all(line == source[at] for at, line in enumerate(served) if line)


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
