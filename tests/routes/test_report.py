import asyncio
import json
from ipaddress import ip_network

import msgspec
import pytest

from cluck.catalog import GAMES
from cluck.engine.record import parse_record
from cluck.hosting.errors import RequestError
from cluck.hosting.server.worker import WORKER
from cluck.hosting.shared_work import SharedWork
from cluck.lab.playtests.real_game import real_game
from cluck.lab.report.batches import LAST_LEVEL
from cluck.routes import report as route
from tests.engine.test_record import TIMED
from tests.games.kitchen.lab.report.small import TINY
from tests.games.variants import example
from tests.hosting.server.party import answer
from tests.lab.reporting import shrink
from tests.platforms import needs_typst

OURS = {"variant": {"game": "kitchen", "board": [*TINY.board, "hallway"], "eggs_to_win": 3}}


@pytest.fixture(autouse=True)
def small_rounds(monkeypatch):
    shrink(monkeypatch)
    monkeypatch.setattr(route, "_shared_totals", SharedWork(route.RESULTS_KEPT))


async def test_figures_come_at_once_beside_the_servers_default_and_then_fill_in(serve, http):
    server = serve(settings={"kitchen": {"board": TINY.board}})

    async def figures(**asked):
        return await (await http.post(f"{server.url}api/report", json=asked)).json()

    first = await figures(**OURS, level=0)
    assert (first["level"], first["last_level"]) == (0, LAST_LEVEL)
    assert all(words in first["html"] for words in ("Your variant", "Default board", "still playing"))

    # The worker yields to everything else on the machine, so the rest is played in the server's thread.
    jobs = []

    async def run_here(job, *args, lane, asker):
        jobs.append(job.__name__)
        return job(*args)

    server.app[WORKER].run = run_here
    assert "still playing" not in (await figures(**OURS, level=LAST_LEVEL))["html"]
    assert "Deine Variante" in (await figures(**OURS, lang="de"))["html"]
    jobs.clear()
    same_as_default = {"game": "kitchen", "board": TINY.board}
    assert "Compared" not in (await figures(variant=same_as_default, level=1))["html"]
    assert jobs == ["_draw"], "the default board's games are kept"


async def test_a_variant_is_shown_beside_the_printed_game_even_where_the_server_plays_another(serve, http):
    server = serve(settings={"kitchen": {"variant": example("slippery-stairs")}})

    async def run_here(job, *args, lane, asker):
        return job(*args)

    server.app[WORKER].run = run_here
    response = await http.post(f"{server.url}api/report", json={"variant": example("pantry-raid")})
    html = (await response.json())["html"]
    assert all(words in html for words in ("Pantry raid", ">Pantry <", "The original game"))
    assert "Stairs" not in html


async def test_either_game_has_plain_answers_and_a_new_title_plays_nothing_again(server, http):
    jobs = []

    async def run_here(job, *args, lane, asker):
        jobs.append(job.__name__)
        return job(*args)

    async def figures(game, level=0, **variant):
        asked = {"game": game, "variant": variant, "players": 3, "level": level}
        return await (await http.post(f"{server.url}api/report", json=asked)).json()

    server.app[WORKER].run = run_here
    kitchen, chicken = await figures("kitchen"), await figures("chicken")
    for told in kitchen, chicken:
        assert [each["label"] for each in told["verdicts"]] == ["How long", "How hard", "How fair", "Luck"]
        assert "With 3 players, a game takes about" in told["html"]
    jobs.clear()
    assert "Compared" not in (await figures("chicken", title="Ours"))["html"]
    assert jobs == ["_draw"]
    endless = await figures("chicken", LAST_LEVEL, cards={"egg": {"copies": 5}, "fox": {"copies": 0}})
    assert (endless["last_level"], jobs.count("play")) == (0, 1)


async def test_a_class_on_the_same_rules_plays_them_once_and_only_the_first_look_is_hurried(server, http):
    played = []

    async def run_here(job, *args, lane, asker):
        await asyncio.sleep(0)
        if job.__name__ == "play":
            played.append((lane, job.__self__.settings.eggs_to_win, args))
        return job(*args)

    async def figures(pupil):
        asked = {"variant": OURS["variant"] | {"title": f"Pupil {pupil}"}, "level": 1}
        return (await http.post(f"{server.url}api/report", json=asked)).status

    server.app[WORKER].run = run_here
    assert await asyncio.gather(*map(figures, range(3))) == [200] * 3
    assert len(played) == len(set(played))
    lanes = [lane for lane, eggs, _ in played if eggs == 3]
    assert (lanes[0], set(lanes[1:])) == ("quick", {"background"})


async def test_a_request_that_makes_no_sense_is_refused_with_its_cause_and_starts_no_work(server, http):
    for change, cause in (
        ({"variant": {"board": ["front_hall"]}}, "8 to 60 spaces"),
        ({"variant": {"board": ["front_hall", *["attic"] * 8]}}, "attic"),
        ({"variant": {"dice": [13]}}, "dice"),
        ({"variant": {"game": "chicken"}}, "chicken"),
        ({"variant": None}, "variant"),
        ({"variant": {}, "game": ""}, "a variant that names one"),
        ({"eggs_to_win": 3}, "eggs_to_win"),
        ({"level": LAST_LEVEL + 1}, "level"),
        ({"players": 7}, "2 to 6"),
        ({"game": "chess"}, "not a game"),
        ({"lang": "xx"}, "not a language"),
        ({"games": 10**9}, "games"),
    ):
        response = await http.post(f"{server.url}api/report", json=OURS | {"game": "kitchen"} | change)
        assert response.status == 400
        assert cause in (await response.json())["message"]
    for junk in (b"", b"\xff", b"[" * 100_000, json.dumps(OURS | {"lang": "\ud800"}).encode()):
        assert await answer(http.post(f"{server.url}api/report", data=junk)) == (400, "bad_request")
    assert not server.app[WORKER].started


@needs_typst
async def test_each_address_has_a_share_of_the_worker_of_its_own(serve, http):
    server, owners = serve(proxies=(ip_network("127.0.0.1"),)), []

    async def run_here(job, *args, lane, asker):
        owners.append(asker.address)
        raise RequestError("busy")

    server.app[WORKER].run = run_here
    for path, body in (("board", {}), ("report", OURS), ("print", {"game": "chicken"}), ("replay", {})):
        for address in ("192.0.2.1", "192.0.2.2"):
            await http.post(f"{server.url}api/{path}", json=body, headers={"X-Forwarded-For": address})
    assert owners[0] != owners[1]
    assert owners == owners[:2] * 4


async def test_real_games_stand_beside_the_bots_and_enough_of_them_set_the_pace(server, http):
    async def run_here(job, *args, lane, asker):
        return job(*args)

    server.app[WORKER].run = run_here
    game = msgspec.to_builtins(real_game(GAMES["kitchen"], parse_record(TIMED.read_bytes())))
    game |= {"timed_seconds": 24 * 30, "answers": [{"seat": 0, "fun": "yes", "note": "<script>"}]}

    async def report(*real, eggs=3, timings=None):
        asked = {"variant": {"game": "kitchen", "eggs_to_win": eggs}, "players": 2, "level": 1, "real": real}
        asked["timings"] = timings or {}
        return await (await http.post(f"{server.url}api/report", json=asked)).json()

    one, three = await report(game), await report(game, game | {"bots": True}, game)
    for words in (
        "only a handful",
        "Ben</bdi> won",
        "3 times out of 6",
        "&lt;script&gt;",
        "guesses 10 seconds",
    ):
        assert words in one["html"]
    for words in "Bots played in 1", "timed 72 turns in all", "30 seconds a turn":
        assert words in three["html"]
    modelled, timed = (each["verdicts"][0]["amount"] for each in (one, three))
    assert timed == pytest.approx(3 * modelled)

    # An edit has no real games of its own, and keeps the pace of those before it.
    guessed, edited = await report(game, eggs=4), await report(game, eggs=4, timings=three["timings"])
    assert "Real games" not in edited["html"]
    assert "30 seconds a turn" in edited["html"]
    assert edited["verdicts"][0]["amount"] == pytest.approx(3 * guessed["verdicts"][0]["amount"])
    assert edited["verdicts"][0]["amount"] > timed
    assert edited["timings"] == three["timings"]
    assert (await report(timings=three["timings"]))["timings"] == {}, "its games were deleted"
    for damage in {"winners": [5]}, {"began": "0001-01-01T00:00:00Z"}, {"minutes": -1}:
        assert (await report(game | damage))["code"] == "bad_request"
