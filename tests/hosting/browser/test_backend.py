"""The worker's Python, with a stand-in for its page."""

import asyncio
import json
import time
from pathlib import Path
from random import Random

import pytest

from cluck import catalog
from cluck.engine.record import parse_record
from cluck.hosting.browser.backend import BrowserBackend
from cluck.hosting.limits import BackendLimits
from cluck.hosting.store import DAY, TABLE_DAYS
from cluck.routes.index import ROUTES
from tests.hosting.server.live import VirtualClock

FIXTURE = Path(__file__).parent / "fixtures" / "database-1.json"
SHORT_GAME = {"board": ["front_hall", *["bathroom", "kitchen"] * 4], "eggs_to_win": 3}


class Tab:
    """`database` has each code's rows, or None where they cannot be read."""

    def __init__(self, database):
        self.database, self.heard, self.replies = database, [], {}
        self.clock = VirtualClock()
        self.backend = BrowserBackend(self.hear, self.clock, Random(1))
        self._id = 2000
        self._spoken = asyncio.Event()

    def hear(self, name, about, *rest):
        soon = asyncio.get_running_loop().call_soon
        if name == "read":
            rows = self.database.get(rest[0], {})
            soon(self.backend.answer, about, None if rows is None else json.dumps(rows).encode())
        elif name == "codes":
            soon(self.backend.answer, about, json.dumps(list(self.database)).encode())
        elif name == "save":
            rows = self.database.get(about, {}) | json.loads(rest[0])
            self.database[about] = {key: row for key, row in rows.items() if row is not None}
        elif name == "send":
            self.heard.append(json.loads(rest[0]))
            self._spoken.set()
        elif name == "reply":
            self.replies.pop(about).set_result((rest[0], json.loads(rest[2])))

    async def ask(self, path, body=b"", **fields):
        reply = self.replies[1] = asyncio.get_running_loop().create_future()
        route = [route.path for route in ROUTES].index(path)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.backend.request(1, route, json.dumps(fields), body)
        return await reply

    async def join(self, code, token):
        self._spoken.clear()
        self.backend.open(2, code)
        self.backend.message(2, json.dumps({"type": "hello", "protocol": 1, "token": token}))
        await self._spoken.wait()

    def say(self, kind, **fields):
        self._id += 1
        self.backend.message(2, json.dumps({"type": kind, "id": self._id, **fields}))

    def latest(self, kind):
        return [said for said in self.heard if said["type"] == kind][-1]

    async def start(self):
        _, opened = await self.ask("api/tables", {"game": "kitchen", "settings": SHORT_GAME})
        await self.join(**opened)
        for command, fields in ("sit", {}), ("add_bot", {"bot": "bold"}), ("start", {}):
            self.say(command, **fields)
        return opened["code"], opened["token"]

    def play_out(self):
        self.say("stand_in", seat=0, on=True)
        self.clock.advance(3_600_000)
        assert self.latest("table")["phase"] == "over"

    async def record(self, code, number):
        return await self.ask("t/{code}/games/{number}/record", code=code, number=str(number))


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
