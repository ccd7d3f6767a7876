from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cluck import protocol
from cluck.catalog import GAMES
from cluck.engine.match import read_settings
from cluck.engine.record import parse_record
from cluck.games.kitchen.lab.run import play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.lab.playtests.real_game import Choice, NotPlayed, real_game, rules_key
from cluck.lab.playtests.summary import sum_up
from cluck.table.virtual import VirtualTable
from cluck.variants import load_variant
from tests.engine.test_record import TIMED
from tests.table.family import seated

KITCHEN = GAMES["kitchen"]


def timed():
    return parse_record(TIMED.read_bytes())


def test_a_lid_that_the_table_did_not_notice_spoils_neither_minutes_nor_pace():
    record = timed()
    record.times.gaps_ms[2] = 8 * 3_600_000
    game, usual = real_game(KITCHEN, record), real_game(KITCHEN, timed())
    assert game.minutes == pytest.approx(usual.minutes, abs=0.05)
    assert game.timed_seconds == pytest.approx(usual.timed_seconds, abs=3)


def test_only_peoples_turns_and_choices_count():
    record = timed()
    record.seats[1] = replace(record.seats[1], bot="bold")
    game = real_game(KITCHEN, record)
    assert (game.bots, game.turns, game.timed_turns) == (True, 24, 12)
    assert game.choices["kitchen.start"].taken == 0
    record = timed()
    record.times.stand_in = True
    game = real_game(KITCHEN, record)
    assert (game.bots, game.timed_turns, game.choices, game.minutes) == (True, 0, {}, 4.071)


def test_a_handful_is_called_so():
    game = real_game(KITCHEN, timed())
    assert [sum_up([game] * n).handful for n in (9, 10)] == [True, False]


@pytest.mark.parametrize("first", [0, 2, None])
def test_wins_are_counted_from_whoever_started(first):
    places = set()
    for seed in range(5):
        match = play_kitchen(Settings(eggs_to_win=3, first=first), [KITCHEN.bots["bold"]] * 3, seed)
        game = real_game(KITCHEN, match.record())
        place = sum_up([game]).wins[3].index(1)
        # Nobody misses a turn, and this winner won in their own.
        if game.winners == (match.state.turn,):
            assert place == (game.turns - 1) % 3
            places.add(place)
    assert len(places) > 1


def test_chicken_chicken_counts_rounds_challenges_and_wrong_slaps():
    family, ann, ben = seated("chicken", variant={"game": "chicken", "pieces": 2})
    for cards, reply in ("egg", "challenge"), ("egg", "pass"), ("egg egg egg egg egg", "pass"):
        family.deal(cards)
        ann.act("slap")
        family.skip()
        assert ben.act(reply) == "done"
        family.until(lambda: ann.info.phase == "over" or ann.stage == "ready")
    game = real_game(GAMES["chicken"], family.record)
    assert (game.turns, game.timed_turns, game.winners) == (3, 3, (0,))
    assert game.choices == {"challenge": Choice(3, 1), "wrong_slap": Choice(3, 2)}


@pytest.mark.parametrize("name", ["kitchen", "chicken"])
def test_a_lesson_is_no_real_game_but_a_game_with_its_settings_is(name):
    def played(lesson):
        spec = GAMES[name]
        settings = None if lesson else msgspec.to_builtins(spec.lesson.settings)
        table, rng = VirtualTable(name, settings, rng=Random(1), lesson=lesson), Random(2)
        host = table.connect()
        for command in (
            (protocol.Sit, protocol.Start) if lesson else (protocol.Sit, protocol.AddBot, protocol.Start)
        ):
            table.command(host, command)
        live = table.table.game
        while table.table.saved.phase == "playing":
            if legal := live.pacing.view(0).legal:
                table.command(host, protocol.Act, seat=0, action=rng.choice(legal), moment=live.moment)
            table.advance(1000)
        return real_game(spec, table.record)

    assert played(lesson=False).bots
    with pytest.raises(NotPlayed, match="lesson"):
        played(lesson=True)


def test_rules_are_the_same_whatever_they_are_called_and_however_they_were_chosen():
    def key(game, **settings):
        return rules_key(GAMES[game], read_settings(GAMES[game].rules, settings))

    unused = {"game": "chicken", "title": "Ours", "cards": {"fox": {"name": "Wolf"}, "new": {"copies": 0}}}
    assert key("chicken") == key("chicken", variant=unused, pace_ms=900)
    assert key("chicken", bonus=["dog", "worm"]) == key(
        "chicken", variant=unused | {"bonus": ["worm", "dog"]}
    )
    assert key("kitchen", eggs_to_win=3, first=1) == key(
        "kitchen", variant={"game": "kitchen", "eggs_to_win": 3}
    )
    different = [
        key("chicken"),
        key("chicken", house_rules=["calm"]),
        key("chicken", variant=load_variant("badger-night")),
        key("chicken", variant={"game": "chicken", "lowest_score": -3}),
        key("chicken", variant=load_variant("costly-slap")),
        key("kitchen"),
        key("kitchen", variant=load_variant("home-to-win")),
        key("kitchen", variant=load_variant("jokers")),
        key("kitchen", bathroom_redraw=True),
        key("kitchen", variant=load_variant("funfair")),
    ]
    assert len(set(different)) == len(different)


@pytest.mark.parametrize(
    "holding",
    [
        lambda rule: {"rules": [rule]},
        lambda rule: {"rooms": {"bathroom": {"land": rule}}},
        lambda rule: {"rooms": {"bathroom": {"rules": [rule]}}},
        lambda rule: {"cards": {"king": {"ranks": ["K"], "rules": [rule]}}},
        lambda rule: {"surprises": {"rain": {"rules": [rule]}}},
    ],
)
def test_a_renamed_rule_is_the_same_rule(holding):
    def key(**keys):
        rule = {"when": "land", "effects": [{"do": "eggs"}], **keys}
        return rules_key(KITCHEN, Settings(variant=holding(rule)))

    assert key() == key(name="Lucky!") == key(name="Jackpot")
    assert key(name="Lucky!") != key(name="Lucky!", may=True)


@pytest.mark.parametrize(
    ("game", "settings", "released"),
    [
        ("kitchen", {}, "r0767ff0ff43"),
        ("kitchen", {"variant": load_variant("funfair")}, "r3097f969072"),
        ("chicken", {}, "r4f641e81837"),
        ("chicken", {"variant": load_variant("market-day")}, "r003d17116ef"),
        ("chicken", {"house_rules": ["below_zero"]}, "r65c2abbac78"),
    ],
)
def test_rules_keep_the_key_that_peoples_spreadsheets_hold(game, settings, released):
    assert rules_key(GAMES[game], read_settings(GAMES[game].rules, settings)) == released
