import time

from tests.hosting.server.party import answer, play_out, start_game
from tools.benchmarks.device import open_table


async def ask(http, server, **remembered):
    async with http.post(f"{server.url}api/history", json=remembered) as response:
        return await response.json()


def delete(server, *tables):
    for name in tables:
        server.call(server.registry.store.db.execute, f"DELETE FROM {name}")


async def test_a_table_is_told_of_only_to_a_device_that_it_knows(serve, http):
    server = serve({"wrong_codes_per_hour": 1}, password="sesame")
    http.headers["Authorization"] = "Bearer sesame"
    host, guest = await start_game(http, server)
    code, (_, strangers) = host.table["code"], await open_table(http, server.url, "chicken")
    del http.headers["Authorization"]
    assert await ask(http, server) == {"tables": [], "games": []}

    asked = [(code, guest.token), (code, strangers), ("BCDFH", guest.token), ("BCDFJ", ""), ("\0é", "")]
    told, *others = (await ask(http, server, tables=asked))["tables"]
    assert (told["game"], told["phase"], told["number"], told["mine"]) == ("kitchen", "playing", 1, [1])
    assert [seat["pawn"] for seat in told["seats"]] == [seat["pawn"] for seat in host.table["seats"]]
    assert told["title"] == ""
    assert others == ["gone"] * 4
    # Tables that had expired have used up none of the household's wrong codes.
    assert await answer(http.get(f"{server.url}t/BCDFH/info")) == (404, "unknown_table")


async def test_a_game_is_told_of_once_it_is_won_and_for_as_long_as_it_is_kept(server, http):
    devices = await start_game(http, server, variant={"title": "Ours", "eggs_to_win": 3})
    host, began = devices[0], time.time()
    games = [(host.table["code"], number) for number in (1, 2)]
    assert (await ask(http, server, games=games))["games"] == ["later", "gone"]
    await play_out(devices)
    winners = host.table["ending"]["outcome"]["winners"]
    await host.ask("start")
    await host.ask("stop")

    delete(server, "tables")
    won, abandoned = (await ask(http, server, games=games))["games"]
    assert (won["game"], won["winners"], len(won["seats"]), abandoned) == ("kitchen", winners, 2, "gone")
    assert won["title"] == "Ours"
    assert began <= won["finished"] <= time.time()
    delete(server, "games", "moves")
    assert (await ask(http, server, games=games))["games"] == ["gone", "gone"]


async def test_a_damaged_table_or_game_is_not_given_up_and_hides_no_other(server, http):
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    code, sound = devices[0].table["code"], await open_table(http, server.url, "chicken")
    server.call(server.registry.store.db.execute, "UPDATE tables SET row = '{' WHERE code = ?", (code,))
    delete(server, "moves WHERE place = 1")
    told = await ask(http, server, tables=[(code, devices[0].token), sound], games=[(code, 1), (code, 2)])
    assert (told["tables"][0], told["tables"][1]["game"]) == ("later", "chicken")
    assert told["games"] == ["later", "later"]


async def test_asking_after_games_is_no_way_round_the_limit_on_guesses(serve, http):
    server = serve({"wrong_codes_per_hour": 2})
    games = [("BCDFH", 1), ("BCDFH", 2), ("BCDFJ", 1), ("BCDFK", 1)]
    assert (await ask(http, server, games=games))["games"] == ["gone", "gone", "gone", "later"]
    for too_much in ({"games": [("BCDFH", 1)] * 21}, {"tables": [("BCDFH", "")] * 101}, {"games": [5]}):
        assert await answer(http.post(f"{server.url}api/history", json=too_much)) == (400, "bad_request")
