"""The worker's Python, with a stand-in for its page."""

import json
import time
from pathlib import Path

import pytest

from cluck import catalog
from cluck.engine.record import parse_record
from cluck.hosting.limits import BackendLimits
from cluck.hosting.store import DAY, TABLE_DAYS
from tests.hosting.browser.tab import Tab

FIXTURE = Path(__file__).parent / "fixtures" / "database-1.json"


async def test_a_finished_game_is_kept_as_one_record_and_an_abandoned_one_is_not_kept():
    tab = Tab({})
    code, _ = await tab.start()
    assert (await tab.record(code, 1))[1]["code"] == "game_under_way"
    tab.say("stop")
    tab.say("start")
    tab.play_out()
    rows = tab.database[code]
    assert set(rows) == {"table", "access", "expires", "games/2", "games/2/finished", "games/2/feedback"}
    assert catalog.replay(parse_record(rows["games/2"].encode())).outcome
    assert await Tab(tab.database).record(code, 2) == (200, json.loads(rows["games/2"]))


async def test_what_the_first_format_stored_opens_and_plays_on():
    stored = json.loads(FIXTURE.read_text(encoding="utf-8"))
    tab, code = Tab(stored["rows"]), stored["code"]
    _, past = await tab.ask("api/history", {"games": [[code, 1], [code, 2]]})
    assert (past["games"][0]["winners"], past["games"][1]) == (stored["winners"], "later")
    await tab.join(code, stored["token"])
    assert tab.latest("play")["moment"] == stored["moment"]
    tab.play_out()


async def test_a_table_expires_but_neither_its_finished_games_nor_a_game_under_way(monkeypatch):
    over, playing = Tab({}), Tab({})
    playing.database = over.database
    tables = [await over.start(), await playing.start()]
    over.play_out()
    later = time.time() + (TABLE_DAYS + 1) * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    _, past = await Tab(over.database).ask("api/history", {"tables": tables, "games": [[tables[0][0], 1]]})
    assert (past["tables"][0], past["tables"][1]["phase"]) == ("gone", "playing")
    assert past["games"][0]["game"] == "kitchen"


async def test_a_game_and_then_its_table_are_deleted_row_by_row_and_the_table_is_told():
    tab = Tab({})
    code, _ = await tab.start()
    for _ in range(10):
        tab.play_out()
        tab.say("start")
    assert await tab.ask("api/delete_game", {"code": code, "number": 1, "tokens": []}) == (200, {})
    games = {key.split("/")[1] for key in tab.database[code] if key.startswith("games/")}
    assert games == set(map(str, range(2, 12)))
    assert await tab.ask("api/delete_table", {"code": code, "tokens": []}) == (200, {})
    tab.backend.close(2)
    assert tab.latest("bye") == {"type": "bye", "code": "unknown_table", "final": True}
    assert tab.database == {code: {}}


async def test_a_new_table_takes_no_code_that_is_stored(monkeypatch):
    codes = iter(["BCDFH", "BCDFJ"])
    monkeypatch.setattr("cluck.hosting.registry.new_code", lambda: next(codes))
    assert (await Tab({"BCDFH": {"table": "{}"}}).start())[0] == "BCDFJ"


async def test_a_tab_that_has_lost_its_table_stores_no_more_of_it():
    tab = Tab({})
    await tab.start()
    tab.say("stand_in", seat=0, on=True)
    tab.database.clear()
    tab.backend.close(2, True)
    tab.clock.advance(60_000)
    assert tab.database == {}


@pytest.mark.parametrize(
    ("rows", "why"), [({}, "unknown_table"), ({"table": "{"}, "damaged_table"), (None, "unreadable")]
)
async def test_a_table_that_cannot_be_opened_says_why_and_is_left_as_it_was(rows, why):
    tab = Tab({"BCDFH": rows})
    await tab.join("BCDFH", None)
    assert (tab.heard, tab.database) == ([{"type": "bye", "code": why, "final": True}], {"BCDFH": rows})


async def test_a_page_is_held_to_a_sessions_limits():
    tab = Tab({})
    await tab.start()
    tab.backend.message(2, '{"type": "sit", "id": 1, "name": "\ud83d"}')
    assert tab.latest("refused")["code"] == "malformed", "half an emoji"
    tab.say("sit", name="a" * 5000)
    assert tab.latest("bye") == {"type": "bye", "code": "too_big"}


async def test_games_that_cannot_be_read_just_now_are_not_given_up():
    assert (await Tab({"BCDFH": None}).ask("api/history", {"games": [["BCDFH", 1]]}))[1]["games"] == ["later"]


async def test_bad_requests_are_refused_as_a_server_refuses_them(server, http):
    for path, body in (
        ("api/tables", b'{"game": "chess"}'),
        ("api/tables", b'{"game": "kitchen", "settings": {"eggs_to_win": 99}}'),
        ("api/history", b"[" * 100_000),
        ("api/replay", b"\xff"),
        ("api/replay", b" " * (BackendLimits().upload_bytes + 1)),
        ("api/board", b"Kitchen\n" * 200_000),
    ):
        served = await http.post(server.url + path, data=body)
        assert await Tab({}).ask(path, body) == (served.status, await served.json()), path


async def test_a_table_whose_link_was_sent_days_ahead_is_still_there(monkeypatch):
    tab = Tab({})
    _, opened = await tab.ask("api/tables", {"game": "kitchen"})
    later = time.time() + 7 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    await tab.join(**opened)
    assert tab.latest("table")["phase"] == "lobby"
