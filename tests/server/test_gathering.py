from benchmarks.device import open_table
from cluck.server import gathering
from tests.server.party import come_back, play_out, start_game


async def crowd(http, server):
    for _ in range(gathering.CROWD):
        await open_table(http, server.url, "kitchen")


async def test_a_game_on_a_crowded_server_is_played_to_its_end(server, http):
    await crowd(http, server)
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    assert max(devices[0].table["ending"]["outcome"]["scores"]) == 3


async def test_a_move_that_waits_is_not_overtaken_by_its_phone_hanging_up(server, http, monkeypatch):
    ann, ben = await start_game(http, server)
    await crowd(http, server)
    monkeypatch.setattr(gathering, "GATHER_SECONDS", 3600)
    await ben.close()
    server.chance.script(2)
    await ann.send({"type": "act", "id": 99, "seat": 0, "action": "roll", "moment": ann.play["moment"]})
    await ann.close()
    assert (await come_back(http, server, ann, ann.table["code"])).view["players"][0]["space"] == 2


async def test_a_race_never_waits(server, http, monkeypatch):
    await crowd(http, server)
    monkeypatch.setattr(gathering, "GATHER_SECONDS", 3600)
    ann, _ = await start_game(http, server, "chicken")
    assert await ann.act("start") is None
