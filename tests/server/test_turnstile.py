from benchmarks.device import open_table
from cluck.server import turnstile
from tests.server.party import come_back, play_out, start_game


async def crowd(http, server):
    for _ in range(turnstile.CROWD):
        await open_table(http, server.url, "kitchen")


async def test_a_game_on_a_crowded_server_is_played_to_its_end(server, http):
    await crowd(http, server)
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    assert max(devices[0].table["ending"]["outcome"]["scores"]) == 3


async def test_a_move_that_waits_is_not_overtaken_by_its_phone_hanging_up(server, http, monkeypatch):
    ann, ben = await start_game(http, server)
    await crowd(http, server)
    monkeypatch.setattr(turnstile, "BATCH_SECONDS", 3600)
    await ben.close()
    server.chance.script(2)
    await ann.send({"type": "act", "id": 99, "seat": 0, "action": "roll", "moment": ann.play["moment"]})
    await ann.close()
    assert (await come_back(http, server, ann, ann.table["code"])).view["players"][0]["space"] == 2


async def test_a_race_never_waits(server, http, monkeypatch):
    await crowd(http, server)
    monkeypatch.setattr(turnstile, "BATCH_SECONDS", 3600)
    ann, _ = await start_game(http, server, "chicken")
    assert await ann.act("start") is None


async def test_calls_keep_their_order_through_a_batch_and_a_shut_turnstile(monkeypatch):
    monkeypatch.setattr(turnstile, "BATCH_SECONDS", 3600)
    gate, made = turnstile.Turnstile(), []
    gate.in_a_batch(made.append, "move")
    async with gate.shut():
        gate.soon(made.append, "slap")
        gate.in_a_batch(made.append, "next move")
        assert made == []
    assert made == ["move", "slap", "next move"]
    gate.in_a_batch(made.append, "last move")
    await gate.free()
    assert made[3:] == ["last move"]


async def test_a_full_batch_does_not_wait_for_its_time(monkeypatch):
    monkeypatch.setattr(turnstile, "BATCH_SECONDS", 3600)
    gate, made = turnstile.Turnstile(), []
    for move in range(turnstile.BATCH_CALLS + 1):
        gate.in_a_batch(made.append, move)
    assert made == list(range(turnstile.BATCH_CALLS))
