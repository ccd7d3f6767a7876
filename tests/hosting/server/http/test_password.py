import aiohttp
import pytest

from cluck.engine.errors import BadInput
from cluck.hosting.server.options import read_password, read_proxy
from tests.hosting.server.party import answer
from tools.benchmarks.device import Device

TABLE = {"game": "kitchen"}
PASSWORD = "poule mouillée"


@pytest.fixture
def server(serve):
    return serve({"wrong_passwords_per_hour": 3}, password=PASSWORD, proxies=(read_proxy("127.0.0.1"),))


@pytest.fixture
async def browser():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as client:
        yield client


def log_in(http, server, password, **headers):
    return http.post(f"{server.url}api/login", json={"password": password}, headers=headers)


@pytest.mark.parametrize("route", ["tables", "board", "report", "print"])
async def test_whatever_makes_something_new_needs_the_password(server, http, route):
    for headers in ({}, {"Cookie": "cluck_login=guess"}):
        asked = http.post(f"{server.url}api/{route}", json=TABLE, headers=headers)
        assert await answer(asked) == (401, "needs_password")


async def test_the_host_logs_in_once_and_guests_join_by_code_alone(server, http, browser):
    assert await answer(log_in(browser, server, "poule")) == (401, "wrong_password")
    cookie = (await log_in(browser, server, PASSWORD + " ")).cookies["cluck_login"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Strict", "")
    code = (await (await browser.post(f"{server.url}api/tables", json=TABLE)).json())["code"]
    assert await (await Device().connect(http, server.url, code)).ask("sit") is None
    assert await answer(http.post(f"{server.url}api/replay", data=b"{}")) == (400, "bad_record")


async def test_over_https_the_cookie_is_secure(server, http):
    response = await log_in(http, server, PASSWORD, **{"X-Forwarded-Proto": "https"})
    assert response.cookies["cluck_login"]["secure"]


async def test_guessing_is_limited_for_each_address_however_it_is_done(server, http, caplog):
    def bearer(password, address="203.0.113.9"):
        headers = {"Authorization": f"Bearer {password}", "X-Forwarded-For": address}
        return answer(http.post(f"{server.url}api/tables", json=TABLE, headers=headers))

    guesser = {"X-Forwarded-For": "203.0.113.9"}
    assert (await bearer(PASSWORD))[0] == 200
    assert await bearer("hen") == await bearer("fox") == (401, "wrong_password")
    assert await answer(log_in(http, server, "egg", **guesser)) == (401, "wrong_password")
    assert await answer(log_in(http, server, PASSWORD, **guesser)) == (429, "too_many_passwords")
    assert await bearer(PASSWORD) == (429, "too_many_passwords")
    assert (await bearer(PASSWORD, "203.0.113.10"))[0] == 200
    assert "poule" not in caplog.text + repr(server.options)


def test_an_empty_password_is_refused_and_not_taken_for_none():
    with pytest.raises(BadInput, match="empty"):
        read_password(" ")
