from cluck.hosting.heartbeat import BUSY_MS, FIRST_PINGS, RACING_MS, RESTING_MS, SILENCE_MS, Heartbeat
from tests.hosting.server.live import VirtualClock
from tests.hosting.server.party import catch_up, settle_pings, start_game


class Line:
    def __init__(self, racing=False):
        self.clock = VirtualClock()
        self.pings, self.medians, self.ended = [], [], []
        self.heartbeat = Heartbeat(
            self.clock, self.pings.append, self.medians.append, lambda: self.ended.append(1), racing
        )

    def answer(self, *round_trips):
        for ms in round_trips:
            self.clock.advance(ms)
            self.heartbeat.pong(self.pings[-1].n)


def test_the_median_is_ready_after_three_round_trips_and_ignores_a_hiccup():
    line = Line()
    line.answer(900, 40, 44)
    assert line.medians == [44]


def test_pings_are_frequent_only_where_there_is_a_race():
    line = Line()
    line.answer(*[20] * FIRST_PINGS)
    line.clock.advance(RESTING_MS / 2)
    assert len(line.pings) == FIRST_PINGS
    line.heartbeat.set_racing(True)
    line.answer(20)
    line.clock.advance(RACING_MS)
    assert len(line.pings) == FIRST_PINGS + 2


def test_a_device_that_keeps_acting_is_pinged_rarely_but_never_left_long_in_silence():
    line = Line()
    line.answer(*[0] * FIRST_PINGS)
    while len(line.pings) == FIRST_PINGS:
        line.heartbeat.last_command_at = line.clock.now()
        line.clock.advance(1000)
    assert line.clock.now() == BUSY_MS
    line.answer(0)
    line.clock.advance(5000)
    line.heartbeat.last_command_at = line.clock.now()
    line.clock.advance(RESTING_MS)
    assert len(line.pings) == FIRST_PINGS + 2


def test_the_median_follows_a_network_that_gets_worse():
    line = Line(racing=True)
    line.answer(*[20] * FIRST_PINGS)
    for _ in range(6):
        line.clock.skip()
        line.answer(300)
    assert round(line.medians[-1]) == 300


def test_a_pong_with_the_wrong_number_is_no_sign_of_life():
    line = Line()
    line.heartbeat.pong(line.pings[0].n + 1)
    line.clock.advance(SILENCE_MS - 1)
    assert not line.ended
    line.clock.advance(1)
    assert line.ended


async def test_a_phone_that_falls_silent_is_shown_as_away(serve, http):
    server = serve()
    awake, asleep = await start_game(http, server)
    await settle_pings(awake, asleep)
    assert [seat["signal"] for seat in awake.table["seats"]] == ["good", "good"]
    asleep.answers_pings = False
    for _ in range((RESTING_MS + SILENCE_MS) // 1000):
        server.call(server.network.advance, 1000)
        await settle_pings(awake)
    assert await asleep.closed() is None
    await awake.until(lambda: awake.table["seats"][1]["signal"] == "away")


async def test_choosing_the_racing_game_quickens_the_pings(serve, http):
    server = serve()
    host, _ = await start_game(http, server)
    await settle_pings(host)
    heard = []
    host.heard = lambda message: heard.append(message["type"])
    await host.ask("stop")
    assert "ping" not in heard
    await host.ask("choose", game="chicken")
    await settle_pings(host)
    server.call(server.network.advance, RACING_MS)
    await catch_up(host)
    assert heard.count("ping") == 2
