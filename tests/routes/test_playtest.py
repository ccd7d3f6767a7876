import json
from datetime import UTC, datetime, timedelta

from tests.cli.running import cluck
from tests.hosting.server.live import Live
from tests.hosting.server.party import answer, come_back, play_out, start_game, take_turn
from tests.hosting.server.storage.test_database import restore
from tools.benchmarks.device import Device

VARIANT = {"game": "kitchen", "title": "Quick", "eggs_to_win": 3}


async def post(http, server, path, **body):
    async with http.post(f"{server.url}api/{path}", json=body) as response:
        assert response.status == 200, await response.text()
        return await response.json()


async def test_answers_are_for_those_who_were_there_and_outlive_the_next_game_and_a_restart(server, http):
    ann, ben = devices = await start_game(http, server, variant=VARIANT)
    code, url = ann.table["code"], f"{server.url}api/answers"
    watcher = await Device().connect(http, server.url, code)

    def game(device):
        return {"code": code, "number": 1, "tokens": [device.token]}

    assert await answer(http.post(url, json=game(ann))) == (404, "unknown_record")
    await play_out(devices)
    await ann.ask("start")
    await post(http, server, "answers", **game(ben), answer={"seat": 1, "fun": "no"})
    said = {"seat": 1, "fun": "yes", "note": " More\n\x1b[2Jfoxes\u202e "}
    kept = said | {"note": "More [2Jfoxes"}
    assert await post(http, server, "answers", **game(ben), answer=said) == {
        "seats": [1],
        "answers": [kept],
        "playtest": None,
    }
    for device in ann, watcher:
        assert await answer(http.post(url, json=game(device) | {"answer": said})) == (400, "not_your_seat")
    for bad in {"fun": "very"}, {"note": "x" * 501}, {"note": "\ud83d"}:
        assert await answer(http.post(url, json=game(ben) | {"answer": said | bad})) == (400, "bad_request")

    server.stop()
    server.start()
    assert b"foxes" not in await (await http.get(f"{server.url}t/{code}/games/1/record")).read()
    games = [*map(game, (ann, ben, watcher)), game(ann) | {"number": 2}, game(ann) | {"number": 3}]
    renamed = VARIANT | {"title": "Other", "rooms": {"bathroom": {"name": "Loo"}}}
    found = await post(http, server, "real_games", game="kitchen", variant=renamed, games=games)
    assert [each["game"]["answers"] for each in found["games"][:3]] == [[kept], [kept], []]
    assert found["games"][3:] == ["later", "gone"]
    other = await post(http, server, "real_games", game="kitchen", games=games[:1])
    assert other["games"] == [{"rules": found["rules"], "game": None}]


async def test_a_game_keeps_its_times_through_a_restart_and_is_listed_while_the_server_runs(server, http):
    devices = await start_game(http, server, variant=VARIANT)
    code, moves = devices[0].table["code"], 0
    while devices[0].table["phase"] == "playing":
        if moves == 3:
            server.stop()
            server.advance(3_600_000)
            server.start()
            devices = [await come_back(http, server, device, code) for device in devices]
        server.advance(6000)
        await take_turn(devices)
        moves += 1
    record = await (await http.get(f"{server.url}t/{code}/games/1/record")).json()
    assert (record["format"], sum(record["times"]["gaps_ms"])) == (1, 6000 * moves)
    assert datetime.now(UTC) - datetime.fromisoformat(record["times"]["began"]) < timedelta(minutes=10)

    await devices[0].ask("start")
    ran = cluck("games", "--data", server.options.data, "--json")
    (listed,) = json.loads(ran.out)["games"]
    assert (listed["title"], listed["players"], listed["minutes"]) == ("Quick", 2, moves / 10)
    await take_turn(devices)


async def test_a_game_from_before_there_were_times_ends_without_any_and_can_be_answered(tmp_path, http):
    restore(tmp_path, 1)
    with Live(tmp_path) as server:
        await play_out(
            [await Device(token).connect(http, server.url, "BRKHT") for token in ("first", "second")]
        )
        assert "times" not in await (await http.get(f"{server.url}t/BRKHT/games/2/record")).json()
        assert (await post(http, server, "answers", code="BRKHT", number=2, tokens=["second"]))["seats"] == [
            1
        ]
