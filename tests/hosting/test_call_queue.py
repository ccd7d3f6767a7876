import asyncio

from cluck.hosting import call_queue
from tests.hosting.server.party import come_back, play_out, start_game
from tools.benchmarks.device import open_table


async def crowd(http, server):
    for _ in range(call_queue.CROWD):
        await open_table(http, server.url, "kitchen")


async def test_a_game_on_a_crowded_server_is_played_to_its_end(server, http):
    await crowd(http, server)
    devices = await start_game(http, server, eggs_to_win=3)
    await play_out(devices)
    assert max(devices[0].table["ending"]["outcome"]["scores"]) == 3


async def test_a_move_that_waits_is_not_overtaken_by_its_phone_hanging_up(server, http, monkeypatch):
    ann, ben = await start_game(http, server)
    await crowd(http, server)
    monkeypatch.setattr(call_queue, "BATCH_SECONDS", 3600)
    await ben.close()
    server.chance.script(2)
    await ann.send({"type": "act", "id": 99, "seat": 0, "action": "roll", "moment": ann.play["moment"]})
    await ann.close()
    assert (await come_back(http, server, ann, ann.table["code"])).view["players"][0]["space"] == 2


async def test_a_race_never_waits(server, http, monkeypatch):
    await crowd(http, server)
    monkeypatch.setattr(call_queue, "BATCH_SECONDS", 3600)
    ann, _ = await start_game(http, server, "chicken")
    assert await ann.act("start") is None


class Clerk:
    """Plays the store and every table, and notes what is asked of them."""

    open = True

    def __init__(self):
        self.noted = []
        self.queue = call_queue.CallQueue(self)

    def add(self, name, batch=True):
        self.queue.add(self, lambda: name, batch=batch)

    def to_store(self, name):
        return name

    def save(self, writes):
        self.noted += [writes] if writes else []

    def deliver(self, name):
        self.noted.append(name)


async def test_calls_keep_their_order_through_a_batch_and_a_pause(monkeypatch):
    monkeypatch.setattr(call_queue, "BATCH_SECONDS", 3600)
    clerk = Clerk()
    clerk.add("move")
    async with clerk.queue.paused():
        clerk.add("slap", batch=False)
        clerk.add("next move")
        assert clerk.noted == []
    assert clerk.noted[1:] == ["move", "slap", "next move"]
    clerk.add("last move")
    await clerk.queue.drain()
    assert clerk.noted[-1] == "last move"


async def test_a_full_batch_goes_at_once_and_is_told_only_after_its_one_commit(monkeypatch):
    monkeypatch.setattr(call_queue, "BATCH_SECONDS", 3600)
    clerk, batch = Clerk(), list(range(1, call_queue.BATCH_CALLS + 1))
    for move in [*batch, "one more"]:
        clerk.add(move)
    assert clerk.noted == [batch, *batch]


async def test_when_a_batch_cannot_be_stored_none_of_its_tables_hears_of_a_move(server, http, monkeypatch):
    tables = [await start_game(http, server) for _ in range(2)]
    await crowd(http, server)
    monkeypatch.setattr(call_queue, "BATCH_SECONDS", 3600)
    monkeypatch.setattr(call_queue, "BATCH_CALLS", 2)
    first, second = (ann for ann, _ in tables)
    trap = "CREATE TRIGGER trap BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'no'); END"
    server.call(lambda: server.registry.store.db.execute(trap).fetchall())
    await asyncio.gather(first.act("roll"), second.act("roll"), return_exceptions=True)
    assert [(await ann.closed(), ann.view["turns"]) for ann in (first, second)] == [("storage", 1)] * 2
