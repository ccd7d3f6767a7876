"""What a guest may reach in the host's browser."""

import pytest

from cluck.hosting.browser.contexts import is_for_guests
from cluck.routes.index import ROUTES
from tests.hosting.browser.tab import Tab


async def played_table(database):
    tab = Tab(database)
    code, token = await tab.start()
    tab.play_out()
    return tab, code, token


def test_a_new_route_is_not_for_guests_until_somebody_says_so():
    allowed = {route.path.removeprefix("api/") for route in ROUTES if is_for_guests(route)}
    about_their_table = {
        "next_table",
        "history",
        "record",
        "record/rights",
        "answers",
        "playtest/result",
        "table_pictures",
    }
    with_the_crown = {"delete_game", "delete_table"}
    with_nothing_stored = {"games", "rules", "replay", "variant", "board"}
    assert allowed == about_their_table | with_the_crown | with_nothing_stored


async def test_a_guest_is_told_the_same_of_another_table_as_of_none():
    database = {}
    _, other, token = await played_table(database)
    tab, own, _ = await played_table(database)
    for code in (other, other.lower(), "ZXZXZ", "../"):
        asked = {"code": code, "number": 1, "tokens": [token], "token": token}
        for path in ("api/record", "api/record/rights", "api/answers", "api/delete_table", "api/next_table"):
            assert await tab.ask(path, asked, own) == (403, {"code": "not_invited"})
        past = {"tables": [[code, token]], "games": [[code, 1]]}
        assert await tab.ask("api/history", past, own) == (200, {"tables": ["later"], "games": ["later"]})
        await tab.join(code, token, 3, own)
        assert tab.heard[-1] == {"type": "bye", "code": "not_invited", "final": True}


@pytest.mark.parametrize("path", ["api/tables", "api/real_games", "api/report", "api/workshop/starts"])
async def test_a_guest_has_no_workshop_and_opens_no_table(path):
    assert await Tab({}).ask(path, {"game": "kitchen"}, "BCDFH") == (403, {"code": "not_invited"})


async def test_a_guest_has_its_own_tables_games_but_not_the_right_to_delete_them():
    tab, code, _ = await played_table({})
    await tab.join(code, None, 3, code)
    asked = {"code": code, "number": 1, "tokens": [tab.latest("welcome")["token"]]}
    assert (await tab.ask("api/record", asked, code))[1]["game"] == "kitchen"
    assert await tab.ask("api/delete_game", asked, code) == (403, {"code": "not_your_game"})
    assert await tab.ask("api/delete_table", asked, code) == (403, {"code": "not_your_table"})
