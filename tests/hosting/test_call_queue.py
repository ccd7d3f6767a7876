import asyncio

from cluck.hosting.call_queue import CallQueue
from tests.hosting.server.party import come_back, start_game


class Clerk:
    """Plays the store and every table, and notes what is asked of them."""

    open = True

    def __init__(self):
        self.noted = []
        self.disk_is_full = False
        self.queue = CallQueue(self)

    def add(self, name, share_commit=True):
        self.queue.add(self, lambda: name, share_commit=share_commit)

    def to_store(self, name):
        return name

    def save(self, writes):
        if self.disk_is_full:
            raise OSError
        self.noted += [writes] if writes else []

    def deliver(self, name):
        self.noted.append(name)

    def fail(self, error):
        self.open = False
        self.noted.append("failed")


async def one_turn_of_the_loop():
    await asyncio.sleep(0)


async def test_moves_that_arrive_together_share_a_commit_and_wait_for_no_later_one():
    clerk = Clerk()
    clerk.add("first")
    clerk.add("second")
    await one_turn_of_the_loop()
    assert clerk.noted == [["first", "second"], "first", "second"]
    clerk.add("alone")
    await one_turn_of_the_loop()
    assert clerk.noted[3:] == [["alone"], "alone"]


async def test_a_slap_goes_at_once_and_overtakes_nothing():
    clerk = Clerk()
    clerk.add("move")
    clerk.add("slap", share_commit=False)
    assert clerk.noted == [["move", "slap"], "move", "slap"]


async def test_calls_keep_their_order_through_a_pause():
    clerk = Clerk()
    clerk.add("move")
    async with clerk.queue.paused():
        clerk.add("slap", share_commit=False)
        clerk.add("next move")
        await one_turn_of_the_loop()
        assert clerk.noted == []
    assert clerk.noted[1:] == ["move", "slap", "next move"]
    clerk.add("last move")
    await clerk.queue.drain()
    assert clerk.noted[-1] == "last move"


async def test_when_a_shared_commit_fails_nobody_hears_of_any_of_its_moves():
    clerk = Clerk()
    clerk.disk_is_full = True
    clerk.add("first")
    clerk.add("second")
    await one_turn_of_the_loop()
    assert clerk.noted == ["failed", "failed"]


async def test_a_move_is_not_overtaken_by_its_phone_hanging_up(server, http):
    await start_game(http, server)
    ann, ben = await start_game(http, server)
    await ben.close()
    server.chance.script(2)
    await ann.send({"type": "act", "id": 99, "seat": 0, "action": "roll", "moment": ann.play["moment"]})
    await ann.close()
    assert (await come_back(http, server, ann, ann.table["code"])).view["players"][0]["space"] == 2
