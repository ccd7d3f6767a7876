import asyncio
from collections import Counter

import pytest

from cluck.hosting import next_tables
from tests.hosting.browser.test_backend import Tab
from tests.hosting.server.party import answer, catch_up, leave
from tools.benchmarks.device import Device, seat_players

SEATS = 6
QUICK_EGGS = {"game": "kitchen", "title": "Quick eggs", "eggs_to_win": 3}


class Classroom:
    def __init__(self, http, server, first_six):
        self.http = http
        self.server = server
        self.host = first_six[0]
        self.first_six = first_six
        self.code = self.host.table["code"]

    async def arrive(self, code=None, token=None, **hello):
        return await Device(token).connect(self.http, self.server.url, code or self.code, hello)

    def ask(self, child, **player):
        asked = {"code": child.table["code"], "token": child.token, **player}
        return self.http.post(f"{self.server.url}api/next_table", json=asked)

    async def go_on(self, child, **player):
        """The same device, at its next table."""
        async with self.ask(child, **player) as response:
            assert response.status == 200, await response.text()
            return await self.arrive((await response.json())["code"], child.token)

    async def newcomer(self, **player):
        return await self.go_on(await self.arrive(), **player)


async def full_table(http, server, **settings):
    return Classroom(http, server, await seat_players(http, server.url, "kitchen", SEATS, **settings))


@pytest.fixture
async def room(http, server):
    return await full_table(http, server, variant=QUICK_EGGS, first=4)


def own_seats(child):
    return [seat for seat in child.table["seats"] if seat["device"] == child.id]


async def test_one_link_seats_a_class_that_asks_at_the_same_moment(serve, http):
    room = await full_table(http, serve())
    children = await asyncio.gather(*(room.newcomer(name=f"Child {n}", pawn="cat") for n in range(24)))
    assert list(Counter(child.table["code"] for child in children).values()) == [SEATS] * 4
    for number, child in enumerate(children):
        assert [seat["name"] for seat in own_seats(child)] == [f"Child {number}"]
    await catch_up(room.host)
    assert set(room.host.table["next_tables"]) == {child.table["code"] for child in children}


async def test_the_next_table_has_the_same_rules_and_its_first_child_runs_it(room):
    await room.host.ask("allow_hints", on=True)
    first = await room.newcomer(pawn="owl")
    second = await room.newcomer(pawn="owl")
    assert first.table["settings"] == room.host.table["settings"] | {"first": 0}
    assert first.table["settings"]["variant"] == QUICK_EGGS
    assert first.table["hints"]
    assert [seat["pawn"] for seat in second.table["seats"]] == ["owl", "pig"]
    assert await second.ask("start") == "not_host"
    assert await first.ask("start") is None


async def test_asking_again_gives_the_same_seat_even_after_a_restart(room):
    child = await room.arrive()
    code = (await room.go_on(child, name="Ann")).table["code"]
    room.server.stop()
    room.server.start()
    again = await room.go_on(await room.arrive(token=child.token), name="Ann")
    assert (again.table["code"], len(again.table["seats"])) == (code, 1)
    assert (await room.newcomer()).table["code"] == code


async def test_a_latecomer_joins_the_next_game_unless_a_table_has_yet_to_start(room):
    await room.host.ask("start")
    second_host = await room.newcomer()
    await room.newcomer()
    await second_host.ask("start")
    late = await room.newcomer()
    assert late.table["code"] == second_host.table["code"]
    assert [seat["playing"] for seat in own_seats(late)] == [False]

    await second_host.ask("lock", on=True)
    third_host = await room.newcomer()
    assert third_host.table["code"] != second_host.table["code"]
    await second_host.ask("lock", on=False)
    assert (await room.newcomer()).table["code"] == third_host.table["code"]


async def test_a_full_next_table_leads_to_the_same_tables_as_the_first(room):
    children = [await room.newcomer() for _ in range(SEATS + 1)]
    friend = await room.go_on(await room.arrive(children[0].table["code"]))
    assert friend.table["code"] == children[-1].table["code"]


async def test_a_locked_table_sends_nobody_on_and_names_no_next_table(room):
    await room.newcomer()
    watcher = await room.arrive()
    await room.host.ask("lock", on=True)
    stranger = await room.arrive(wait_if_locked=True)
    assert "next_tables" not in stranger.table
    assert await answer(room.ask(stranger)) == (400, "locked")
    assert await answer(room.ask(watcher)) == (400, "locked")
    assert await answer(room.ask(stranger, token="made up")) == (400, "no_such_device")


async def test_nobody_is_sent_to_other_rules_or_back_to_a_host_who_removed_them(room):
    second_host = await room.newcomer()
    child = await room.arrive()
    await second_host.ask("dismiss", device=(await room.go_on(child)).id)
    third_host = await room.go_on(child)
    await second_host.ask("choose", game="kitchen", settings={"turn_seconds": 30})
    assert third_host.table["code"] != second_host.table["code"]
    assert (await room.newcomer()).table["code"] == third_host.table["code"]


async def test_no_table_is_opened_for_a_bad_name_or_while_there_is_room(room):
    child = await room.arrive()
    assert await answer(room.ask(child, name="x" * 21)) == (400, "bad_name")
    await leave(room.first_six[-1])
    assert (await room.go_on(child)).table["code"] == room.code
    assert list(room.server.registry.tables) == [room.code]


async def test_a_name_that_is_taken_there_is_refused_and_another_will_do(room):
    await room.newcomer(name="Emma")
    child = await room.arrive()
    assert await answer(room.ask(child, name="emma")) == (400, "name_taken")
    seats = (await room.go_on(child, name="Emma B")).table["seats"]
    assert [seat["name"] for seat in seats] == ["Emma", "Emma B"]


async def test_one_link_opens_only_so_many_tables_and_a_deleted_one_makes_way(room, monkeypatch):
    monkeypatch.setattr(next_tables, "MOST_TABLES", 2)
    second_host = await room.newcomer()
    await second_host.ask("lock", on=True)
    child = await room.arrive()
    assert await answer(room.ask(child)) == (409, "no_next_table")
    room.server.call(room.server.registry.delete_table, second_host.table["code"])
    assert own_seats(await room.go_on(child))


async def test_next_tables_count_against_the_address(serve, http):
    room = await full_table(http, serve({"new_tables_per_hour": 1}))
    assert await answer(room.ask(await room.arrive())) == (429, "too_many_tables")


async def test_one_who_left_a_next_table_and_came_back_is_let_in_for_its_later_games(room):
    second_host = await room.newcomer()
    child = await room.arrive()
    seated = await room.go_on(child)
    await second_host.ask("start")
    await second_host.ask("stop")
    await leave(seated)
    await room.go_on(child)
    access = room.server.call(room.server.registry.store.access, second_host.table["code"])
    assert [stay.covers(2) for stay in access.stays.values()] == [True, True]


async def test_a_browser_finds_its_next_tables_again_in_what_it_has_stored():
    tab = Tab({})
    _, opened = await tab.ask("api/tables", {"game": "kitchen"})
    await tab.join(**opened)
    for _ in range(SEATS):
        tab.say("add_bot")

    codes = []
    for name in ("Ann", "Ben"):
        tab = Tab(tab.database)
        await tab.join(opened["code"], None)
        token = tab.latest("welcome")["token"]
        _, found = await tab.ask("api/next_table", {"code": opened["code"], "token": token, "name": name})
        codes.append(found["code"])

    tab = Tab(tab.database)
    await tab.join(codes[0], token)
    assert codes[0] == codes[1] != opened["code"]
    assert [seat["name"] for seat in tab.latest("table")["seats"]] == ["Ann", "Ben"]
