"""Who can open the games of a table that has been locked."""

import pytest

from tests.hosting.server.live import Live
from tests.hosting.server.party import answer, catch_up, expire, leave, play_out, start_game
from tests.hosting.server.storage.test_database import restore
from tools.benchmarks.device import Device


class Evening:
    def __init__(self, http, server, code):
        self.http, self.server, self.code = http, server, code

    async def arrive(self):
        return await Device().connect(self.http, self.server.url, self.code)

    async def post(self, path, **body):
        async with self.http.post(f"{self.server.url}api/{path}", json=body) as response:
            return await response.json()

    async def opens(self, *devices, number=1):
        """Every route that tells of a game must agree."""
        tokens = [device.token for device in devices]
        game = {"code": self.code, "number": number, "tokens": tokens}
        listed = await self.post("history", games=[(self.code, number)], tokens={self.code: tokens})
        real = await self.post("real_games", game="kitchen", games=[game])
        (verdict,) = {
            "seats" in await self.post("record", **game),
            "key" in await self.post("record/rights", **game),
            listed["games"] != ["later"],
            real["games"] != ["later"],
        }
        return verdict

    async def download(self, number=1):
        return await answer(self.http.get(f"{self.server.url}t/{self.code}/games/{number}/record"))

    def expire(self):
        expire(self.server, self.code)


@pytest.fixture
async def players(server, http):
    return await start_game(http, server, eggs_to_win=3)


@pytest.fixture
def evening(server, http, players):
    return Evening(http, server, players[0].table["code"])


async def play_again(players):
    assert await players[0].ask("start") is None
    await catch_up(*players)
    await play_out(players)


async def test_a_table_that_was_never_locked_opens_by_its_code_but_gives_strangers_no_key(evening, players):
    await play_out(players)
    assert await evening.opens()
    assert await evening.download() == (200, None)
    assert (await evening.post("record/rights", code=evening.code, number=1))["key"] == ""


@pytest.mark.parametrize("locked", ["before", "after"])
async def test_a_lock_keeps_games_for_those_let_in_even_once_they_and_the_table_are_gone(
    evening, players, locked
):
    ann, ben = players
    watcher = await evening.arrive()
    await ann.ask("lock", on=locked == "before")
    await play_out(players)
    await ann.ask("lock", on=True)
    assert await evening.download() == (403, "private_record")
    await leave(watcher, ben, ann)
    assert not await evening.opens()
    assert await evening.download() == (403, "private_record")
    evening.expire()
    assert [await evening.opens(device) for device in (ann, ben, watcher)] == [True] * 3
    assert not await evening.opens(Device("made up"))
    assert await evening.download() == (403, "private_record")


async def test_a_device_at_the_door_learns_nothing_until_it_is_let_in(evening, players, http):
    ann, ben = players
    await play_out(players)
    await ann.ask("lock", on=True)
    async with http.ws_connect(f"{evening.server.url}t/{evening.code}/ws") as door:
        await door.send_json({"type": "hello", "protocol": 1, "wait_if_locked": True})
        welcome = await door.receive_json()
        knocker = Device(welcome["token"])
        assert not await evening.opens(knocker)
        assert (await evening.post("history", tables=[(evening.code, knocker.token)]))["tables"] == ["later"]
        assert await ben.ask("give_seat", seat=1, device=welcome["device"]) is None
        assert await evening.opens(knocker)


async def test_unlocking_opens_later_games_only_and_a_new_lock_gives_nobody_the_earlier_ones(
    evening, players
):
    ann = players[0]
    await ann.ask("lock", on=True)
    await play_out(players)
    await ann.ask("lock", on=False)
    stranger = await evening.arrive()
    await play_again(players)
    assert [await evening.opens(number=number) for number in (1, 2)] == [False, True]
    await stranger.ask("sit")
    await ann.ask("hand_over", device=stranger.id)
    assert await stranger.ask("lock", on=True) is None
    assert [await evening.opens(stranger, number=number) for number in (1, 2)] == [False, True]


async def test_someone_who_was_removed_has_no_later_game(evening, players):
    watcher = await evening.arrive()
    await players[0].ask("lock", on=True)
    await play_out(players)
    await players[0].ask("dismiss", device=watcher.id)
    await play_again(players)
    assert [await evening.opens(watcher, number=number) for number in (1, 2)] == [True, False]


async def test_a_shared_key_opens_one_game_and_outlasts_a_later_lock(evening, players):
    await play_out(players)
    key = (await evening.post("record/rights", code=evening.code, number=1, tokens=[players[1].token]))["key"]
    await play_again(players)
    await players[0].ask("lock", on=True)
    evening.expire()
    rights = await evening.post("record/rights", code=evening.code, number=1, key=key)
    assert rights == {"key": key, "may_delete_game": False, "may_delete_table": False, "may_send": False}
    assert "seats" in await evening.post("record", code=evening.code, number=1, key=key)
    for number, wrong in (2, key), (1, key[:-1]), (1, "é"):
        assert await evening.post("record", code=evening.code, number=number, key=wrong) == {
            "code": "private_record"
        }


@pytest.mark.parametrize("version", [1, 2])
async def test_a_game_from_an_earlier_release_stays_open_at_a_locked_table(tmp_path, http, version):
    lock = """UPDATE tables SET row = replace(CAST(row AS TEXT), '"locked":false', '"locked":true');"""
    restore(tmp_path, version, then=lock)
    with Live(tmp_path) as server:
        evening = Evening(http, server, "BRKHT")
        assert await evening.download(1) == (200, None)
        await play_out(
            [await Device(token).connect(http, server.url, "BRKHT") for token in ("first", "second")]
        )
        assert [await evening.download(number) for number in (1, 2)] == [(200, None), (403, "private_record")]
