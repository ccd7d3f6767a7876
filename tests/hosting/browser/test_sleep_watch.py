from cluck.hosting.browser.sleep_watch import ASLEEP_MS, CALL_MS
from tests.hosting.browser.tab import Tab

HOST, GUEST = 2, 3


async def with_a_guest():
    tab = Tab({})
    code, token = await tab.start()
    await tab.join(code, None, GUEST, code)
    return tab, code, token


async def test_a_page_that_answers_is_left_alone():
    tab, _, _ = await with_a_guest()
    tab.clock.advance(10 * ASLEEP_MS)
    assert tab.closed == []


async def test_a_table_stops_while_only_the_page_sleeps():
    tab, code, _ = await with_a_guest()
    tab.say("stand_in", seat=0, on=True)
    tab.is_asleep = True
    tab.clock.advance(ASLEEP_MS + CALL_MS)
    assert sorted(tab.closed) == [HOST, GUEST]
    stored = dict(tab.database[code])
    tab.clock.advance(3_600_000)
    assert tab.database[code] == stored


async def test_the_first_message_after_a_sleep_finds_the_table_as_it_was():
    tab, code, token = await with_a_guest()
    moment = tab.latest("play")["moment"]
    tab.clock.time += 20_000  # No timer rings: the worker sleeps too.
    tab.say("stand_in", seat=0, on=True)
    assert sorted(tab.closed) == [HOST, GUEST]
    await tab.join(code, token, 4)
    assert tab.latest("play")["moment"] == moment
    assert not tab.latest("table")["seats"][0]["stand_in"]


async def test_with_no_guests_nothing_is_watched():
    tab, _, _ = await with_a_guest()
    tab.backend.close(GUEST)
    tab.is_asleep = True
    tab.clock.advance(10 * ASLEEP_MS)
    assert tab.closed == []
