import msgspec
import pytest

from cluck.games.kitchen.lab.board_search.search import Search
from cluck.games.kitchen.lab.board_search.wish import Wish
from cluck.games.kitchen.routes import search as route
from cluck.hosting.server.worker import WORKER
from tests.games.kitchen.lab.board_search.small import finish, shrink

WISH = {"players": 2, "minutes": [2, 3], "fair_seats": False, "choices_matter": False, "seed": 3}


@pytest.fixture
def ask(server, http, monkeypatch):
    shrink(monkeypatch, afresh=1500)
    monkeypatch.setattr(route, "has_kernel", lambda: False)
    monkeypatch.setattr(route, "EFFORT_A_REQUEST", 2000)

    async def run_here(job, *args, lane, asker):
        return job(*args)

    async def ask(**more):
        response = await http.post(f"{server.url}api/search", json=WISH | more)
        return response.status, await response.json()

    server.app[WORKER].run = run_here
    return ask


async def test_a_search_in_pieces_finds_what_it_finds_in_one_go(ask):
    pieces = [(await ask())[1]]
    while not pieces[-1]["done"]:
        pieces.append((await ask(samples=pieces[-1]["samples"]))[1])
    whole = Search(Wish(2, (12, 18), False, False), {}, 3, kernel=False)
    finish(whole)
    assert len(pieces) > 4
    for answer in pieces[-1]["answers"]:
        assert answer.pop("verdicts")[0]["amount"] == answer["mean_minutes"]
    assert pieces[-1]["answers"] == msgspec.json.decode(msgspec.json.encode(whole.answers())) != []

    samples = pieces[0]["samples"]
    _, stopped = await ask(samples=samples, stopped_at=len(samples))
    assert (stopped["done"], len(stopped["answers"])) == (True, 1)


async def test_a_wish_its_answer_and_the_strip_have_one_measure_at_one_pace(ask, server, http):
    slow = {"timings": {"ours": {"seconds": 30, "turns": 100, "bot_seconds": 10}}}
    found = {"done": False, "samples": []}
    while not found["done"]:
        _, found = await ask(minutes=[8, 12], samples=found["samples"], **slow)
    best = found["answers"][0]
    assert "30 seconds a turn" in found["pace"]
    assert best["met"]
    assert 8 <= best["verdicts"][0]["amount"] <= 12

    variant = {"game": "kitchen", "board": best["board"], "eggs_to_win": best["eggs_to_win"]}
    report = await http.post(f"{server.url}api/report", json={"variant": variant, "players": 2} | slow)
    strip = (await report.json())["verdicts"]
    assert strip[0]["amount"] == pytest.approx(best["verdicts"][0]["amount"], rel=0.1)


async def test_a_request_that_makes_no_sense_is_refused(ask):
    for change in (
        {"players": 7},
        {"minutes": [0, 3]},
        {"variant": {"dice": [13]}},
        {"variant": {"game": "chicken"}},
        {"samples": [[0, 0, 0]]},
        {"samples": [[1, 10, 100]] * 900},
    ):
        assert (await ask(**change))[0] == 400, change
