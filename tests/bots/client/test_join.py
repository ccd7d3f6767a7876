import asyncio
from pathlib import Path
from random import Random

import msgspec
import pytest

import cluck
from cluck import protocol
from cluck.bots.client.connection import join_table, socket_url
from cluck.bots.client.conversation import BotClient
from cluck.bots.client.seat_record import RecordedBot, RecordedBotError, dump_seat_record, parse_seat_record
from cluck.bots.loading import load_bot
from cluck.engine.rules import seen_by
from cluck.games.chicken.bots import Hard
from cluck.games.kitchen.bots.reference import Bold
from cluck.table.game_log import PAGE_EVENTS
from tests.games.variants import example
from tests.table.family import Family
from tools.benchmarks.device import seat_players, session

EXAMPLES = Path(__file__).parents[3] / "examples"


def play_at_a_table(game, bot, meanwhile=lambda line: None, **settings):
    """A client against one of the table's own bots, on the virtual clock."""
    family, said = Family(game, **settings), []
    host, client = family.watch(), BotClient(bot, "Robo", Random(1), said.append)
    line = family.watch("program")
    line.heard.insert(0, (0, protocol.Welcome(protocol.PROTOCOL, line.id, line.token, 0)))

    def send(commands):
        for command in commands:
            heard = msgspec.json.decode(msgspec.json.encode(command), type=protocol.AnyCommand)
            family.carry_out(family.table.command(line.id, heard, family.now))

    def listen():
        while line.heard:
            send(client.hear(msgspec.json.encode(line.heard.pop(0)[1]).decode(), family.now))

    listen()
    host.send(protocol.AddBot)
    family.start()
    for _ in range(5000):
        listen()
        if client.games_played:
            return host, said
        family.advance(100)
        send(client.act(family.now))
        meanwhile(line)
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("game", ["kitchen", "chicken"])
def test_an_example_bot_plays_a_live_game_to_its_end_and_is_marked_as_a_bot(game):
    host, said = play_at_a_table(game, load_bot(EXAMPLES / f"{game}_bot.py"))
    assert (host.info.seats[0].bot, host.info.phase) == ("program", "over")
    assert host.info.ending.outcome.scores[0] > 0
    assert said[-1].startswith("Robo won" if 0 in host.info.ending.outcome.winners else "Robo lost")


@pytest.mark.parametrize(("name", "bot"), [("pantry-raid", Bold), ("first-sums", Hard)])
def test_a_bot_plays_a_variant_and_its_record_holds_that_once(name, bot, monkeypatch):
    variant, recorded = example(name), []
    step = RecordedBot.step
    monkeypatch.setattr(RecordedBot, "step", lambda self, *seen: recorded.append(self) or step(self, *seen))
    host, _ = play_at_a_table(variant["game"], bot, variant=variant)
    assert (host.info.phase, recorded[0].decisions > 2) == ("over", True)
    data = dump_seat_record(record := recorded[0].record)
    assert (data.count(variant["title"].encode()), parse_seat_record(data)) == (1, record)
    assert {view.rulebook.title for _, view in record.steps if view} == {variant["title"]}


class Clumsy(cluck.Bot):
    def choose(self, view):
        return self.rng.choice(view.legal) if view.turns < 5 else "fly"


class Fragile(cluck.Bot):
    def choose(self, view):
        return view.legal[view.turns // 5 * 9]


@pytest.mark.parametrize(("bot", "what"), [(Clumsy, "played 'fly'"), (Fragile, "raised IndexError")])
def test_a_failing_bot_is_named_with_its_move_and_a_record_that_shows_it_again(bot, what):
    with pytest.raises(RecordedBotError, match=rf"{bot.__name__} \(at its move \d+\) {what}") as fault:
        play_at_a_table("kitchen", bot)
    record = parse_seat_record(msgspec.json.encode(fault.value.record))
    recorded = RecordedBot(bot, record.game, record.seed)
    with pytest.raises(RecordedBotError) as again:
        [recorded.step(*step) for step in record.steps]
    assert str(again.value) == str(fault.value)


class Dozy(cluck.Bot):
    def choose(self, view):
        return None


def test_a_bot_that_lets_cards_go_by_does_not_stall_calm_mode_with_no_clock():
    settings = {"house_rules": ["calm"], "pace_ms": None}
    host, _ = play_at_a_table("chicken", Dozy, **settings)
    assert host.info.ending.outcome.winners == (1,)
    assert cluck.simulate("chicken", [Dozy, "hard"], games=1, seed=1, **settings).win_share == (0, 1)


def lose_messages(line):
    """The connection breaks whenever another seat has moved or turned a card, and that news is lost."""
    news = [event for play in line.all(protocol.Play) for event in play.events]
    if any((e.type == "moved" and e.seat == 1) or (e.type == "turned" and e.number == 2) for e in news):
        line.heard.clear()
        line.drop()
        line.connect()


def overheard(game, **settings):
    """The public events that a client on a bad connection heard, and those that the host did."""
    heard = []

    class Listener(load_bot(EXAMPLES / f"{game}_bot.py")):
        def observe(self, event):
            super().observe(event)
            heard.append(event)

    host, _ = play_at_a_table(game, Listener, lose_messages, **settings)
    return seen_by(heard, ()), host.events


def test_a_bot_that_comes_back_to_the_kitchen_hears_what_it_missed_and_nothing_twice():
    heard, happened = overheard("kitchen", eggs_to_win=10)
    assert len(happened) > PAGE_EVENTS
    assert heard == happened


def test_a_bot_that_comes_back_to_chicken_chicken_never_sees_the_cards_that_it_missed():
    heard, happened = ({e.number for e in events if e.type == "turned"} for events in overheard("chicken"))
    assert happened - heard == {2}


@pytest.mark.parametrize(
    ("bye", "stays_away"),
    [
        (protocol.bye("removed"), True),
        (protocol.bye("table_crowded"), False),
        (protocol.Bye("new"), False),
        (protocol.Bye("new", final=True), True),
    ],
)
def test_a_bot_stays_away_only_after_a_goodbye_that_is_final(bye, stays_away):
    said, family = [], Family("kitchen")
    client = BotClient(Dozy, "Robo", Random(1), said.append)
    for message in (family.join().info, bye):
        client.hear(msgspec.json.encode(message).decode(), 0)
    assert (client.dismissed, "will try again" in said[-1]) == (stays_away, not stays_away)


def test_a_table_with_a_card_from_a_newer_cluck_is_explained():
    family, joiner = Family("chicken"), client()
    host, _ = family.join(), family.join()
    family.deal("egg")
    assert joiner.hear('{"type": "fireworks"}', 0) == []
    joiner.hear(msgspec.json.encode(host.info).decode(), 0)
    with pytest.raises(cluck.BadInput, match=r"newer Cluck.*cat"):
        joiner.hear(msgspec.json.encode(host.play).decode().replace('"bonus":[]', '"bonus":["cat"]'), 0)


@pytest.mark.parametrize("nasty", ["\x1b]0;owned\x07", "x" * 10**6], ids=["escapes", "long"])
def test_nothing_that_a_table_says_can_drive_or_flood_the_terminal(nasty):
    family, said = Family("chicken"), []
    host, _ = family.join(), family.join()
    family.deal("egg")
    info, play = msgspec.to_builtins(host.info), msgspec.to_builtins(host.play)
    joiner = BotClient(Dozy, "Robo", Random(1), said.append)
    for message in (
        protocol.Welcome(protocol.PROTOCOL, host.id, nasty, 0),
        info | {"code": nasty},
        info | {"phase": nasty},
        play | {"events": [{"type": nasty}]},
        protocol.Bye(nasty),
        protocol.Bye(nasty, final=True),
        info | {"game": nasty},
        play,
    ):
        try:
            joiner.hear(msgspec.json.encode(message).decode(), 0)
        except cluck.BadInput as error:
            said.append(str(error))
    assert len(said) == 6
    assert all(line.isprintable() and len(line) < 300 for line in said)


class Word(str):
    """As `numpy.random.choice` gives."""


class Wordy(cluck.Bot):
    def choose(self, view):
        return Word(view.legal[0])


class Dawdler(Wordy):
    def delay(self, view, action):
        return float("inf")


def test_an_action_may_be_any_kind_of_string():
    assert play_at_a_table("kitchen", Wordy, eggs_to_win=3)[0].info.phase == "over"


def test_a_bot_that_would_never_move_is_at_fault():
    with pytest.raises(RecordedBotError, match="gave inf as its delay"):
        play_at_a_table("kitchen", Dawdler)


def test_two_copies_of_one_bot_get_a_name_each():
    family = Family("kitchen")
    family.join("robo")
    family.join("Robo 2")
    info = msgspec.json.encode(family.host.info).decode()
    assert BotClient(Dozy, "Robo", Random(1), print).hear(info, 0) == [protocol.Sit(1, "Robo 3")]


@pytest.mark.parametrize(
    "link", ["http://pi:8558/t/BCDFH", "pi:8558/t/BCDFH/", " http://pi:8558/t/BCDFH?x#y "]
)
def test_a_link_is_taken_as_it_is_pasted(link):
    assert socket_url(link) == "http://pi:8558/t/BCDFH/ws"


class Hasty(cluck.Bot):
    def choose(self, view):
        return view.legal[0]

    def delay(self, view, action):
        return 0


def client():
    return BotClient(Hasty, "Hasty", Random(1), lambda line: None)


async def test_a_bot_joins_a_real_server_plays_and_leaves(server):
    async with session() as http, asyncio.timeout(60):
        (host,) = await seat_players(http, server.url, "kitchen", 1, eggs_to_win=3)
        stay = asyncio.create_task(join_table(f"{server.url}t/{host.table['code']}", client(), games=1))
        await host.until(lambda: len(host.table["seats"]) == 2)
        await host.ask("start")
        while host.table["phase"] != "over":
            await host.until(lambda: host.view["legal"] or host.table["phase"] == "over")
            await host.act((*host.view["legal"], "roll")[0])
        await stay
        await host.until(lambda: len(host.table["devices"]) == 1)
        assert max(host.table["ending"]["outcome"]["scores"]) == 3


async def test_a_class_of_bots_sits_down_together_and_all_leave_at_once_when_stopped(server):
    async with session() as http, asyncio.timeout(60):
        (host,) = await seat_players(http, server.url, "kitchen", 1)
        stays = [
            asyncio.create_task(join_table(f"{server.url}t/{host.table['code']}", client())) for _ in range(5)
        ]
        await host.until(lambda: len(host.table["seats"]) == 6)
        assert sorted(seat["name"] for seat in host.table["seats"])[-1] == "Hasty 5"
        for stay in stays:
            stay.cancel()
        await asyncio.wait(stays)
        # The server's clock stands still, so only a bot that said goodbye gives up its seat.
        await host.until(lambda: len(host.table["seats"]) == 1)


async def test_a_bot_that_cannot_get_a_seat_is_told_why(server):
    async with session() as http:
        host, *_ = await seat_players(http, server.url, "kitchen", 6)
        with pytest.raises(cluck.BadInput, match="refused the bot a seat: Every seat is taken"):
            await join_table(f"{server.url}t/{host.table['code']}", client())
    with pytest.raises(cluck.BadInput, match="no table with that code"):
        await join_table(f"{server.url}t/BBBBB", client())
    for link in (server.url, "127.0.0.1:99999/t/BBBBB"):
        with pytest.raises(cluck.BadInput, match="not a table's link"):
            await join_table(link, client())
    server.stop()
    with pytest.raises(cluck.BadInput, match="Cannot reach"):
        await join_table(f"{server.url}t/BBBBB", client())
