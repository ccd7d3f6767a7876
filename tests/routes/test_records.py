from cluck.hosting.server.worker import WORKER
from tests.hosting.server.party import answer, play_out, start_game


async def test_a_record_is_kept_back_until_its_game_is_won_and_can_then_be_replayed(server, http):
    devices = await start_game(http, server, eggs_to_win=3)
    games = f"{server.url}t/{devices[0].table['code']}/games"
    assert await answer(http.get(f"{games}/1/record")) == (409, "game_under_way")
    assert await answer(http.get(f"{games}/2/record")) == (404, "unknown_record")
    await play_out(devices)
    download = await http.get(f"{games}/1/record")
    assert download.content_disposition.type == "attachment"
    assert not server.app[WORKER].started

    record = await download.json()
    replay = await (await http.post(f"{server.url}api/replay", json=record)).json()
    assert replay["ending"] == devices[0].table["ending"]

    for newer in ({"format": 2}, {"rules": 2}):
        assert await answer(http.post(f"{server.url}api/replay", json=record | newer)) == (
            400,
            "newer_record",
        )

    record["inputs"][4] = [0, "fly"]
    refusal = await http.post(f"{server.url}api/replay", json=record)
    said = await refusal.json()
    assert (refusal.status, said["code"], said["move"]) == (400, "bad_record", 5)
    for junk in (b"", b"\xff\xfe\x00", b"[" * 100_000, b'{"format": 1, "game": "\\ud800"}'):
        assert await answer(http.post(f"{server.url}api/replay", data=junk)) == (400, "bad_record")


async def test_a_game_that_was_abandoned_keeps_its_secrets(server, http):
    host, _ = await start_game(http, server)
    await host.ask("stop")
    assert await answer(http.get(f"{server.url}t/{host.table['code']}/games/1/record")) == (
        404,
        "unknown_record",
    )
