from random import Random

import pytest

from cluck import catalog, protocol
from tests.games.variants import example, generated
from tests.table.family import Family, seated


def test_calm_mode_stays_for_a_new_variant_unless_the_last_one_brought_it():
    _, ann, ben = seated("chicken", house_rules=["calm", "exactly_five"], bonus=["worm"])
    ann.send(protocol.Choose, game="chicken", settings={"variant": example("badger-night")})
    assert (list(ben.info.settings["house_rules"]), list(ben.info.settings["bonus"])) == (["calm"], ["dog"])
    ann.send(protocol.Choose, game="chicken", settings={"variant": {"house_rules": ["calm"]}})
    ann.send(protocol.Choose, game="chicken", settings={"variant": None})
    assert not ben.info.settings["house_rules"]


def test_a_new_variant_brings_its_own_board_and_the_host_may_change_that():
    _, ann, ben = seated("kitchen", eggs_to_win=9, first=1)
    ann.send(protocol.Choose, game="kitchen", settings={"variant": example("pantry-raid")})
    ann.send(protocol.Choose, game="kitchen", settings={"bathroom_redraw": True})
    chosen = ben.info.settings
    assert (chosen["board"][2], chosen["eggs_to_win"], chosen["first"]) == ("pantry", 5, 1)
    assert (chosen["bathroom_redraw"], chosen["variant"]) == (True, example("pantry-raid"))
    assert ann.send(protocol.Choose, game="kitchen", settings={"variant": None}) == "done"
    assert "pantry" not in ben.info.settings["board"]


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        ({"dice": [1]}, "dice[1]: 1 will not do"),
        ("pantry-raid.toml", 'variant: "pantry-raid.toml" will not do'),
    ],
)
def test_a_bad_variant_is_refused_with_its_key_and_a_device_never_names_a_file(variant, cause):
    _, ann, _ = seated("kitchen")
    assert ann.send(protocol.Choose, game="kitchen", settings={"variant": variant}) == "bad_settings"
    assert cause in ann.all(protocol.Refused)[-1].message


@pytest.mark.parametrize(("game", "bots"), [("kitchen", ["random", "bold"]), ("chicken", ["hard", "easy"])])
def test_any_variant_plays_at_a_table_with_bots_and_a_stand_in_and_survives_restarts(game, bots):
    ended = 0
    for seed in range(12):
        rng, family = Random(seed), Family(game, variant=generated(game, seed))
        ann = family.join()
        for bot in bots:
            ann.send(protocol.AddBot, bot=bot)
        family.start()
        ann.send(protocol.StandIn, seat=0, on=True)
        for _ in range(400):
            if not family.skip():
                break
            if rng.random() < 0.01:
                family.restart()
                ann.connect()
        assert catalog.replay(family.record).state == family.state
        assert {view.variant for play in ann.all(protocol.Play) for view in play.views} == {None}
        assert family.wake_at is not None or ann.info.phase == "over"
        ended += ann.info.phase == "over"
    assert ended > 5


def test_the_facts_at_the_end_count_what_a_new_room_did():
    effects = [{"do": "show", "who": "them"}, {"do": "show"}, {"do": "swap"}, {"do": "eggs", "n": 5}]
    variant = example("pantry-raid")
    variant["rooms"]["pantry"]["land"] = {"pick": "anyone", "effects": effects}
    family, ann, _ = seated("kitchen", variant=variant)
    family.start("AH", "KH", 2)
    assert [ann.act("roll"), ann.act("show:1")] == ["done", "done"]
    assert [(fact.seat, fact.value) for fact in ann.info.ending.facts] == [(0, 1), (0, 1)]


@pytest.mark.parametrize("seed", range(6))
def test_a_calm_table_with_no_clock_never_waits_on_a_bot(seed):
    variant = generated("chicken", seed)
    variant["cards"] |= {"owl": {"copies": 3, "ritual": "say_count"}, "shell": {"picture": "cards/egg"}}
    family = Family("chicken", seed, variant=variant, house_rules=["calm"], pace_ms=None)
    screen = family.watch()
    for bot in ("easy", "easy", "hard"):
        screen.send(protocol.AddBot, bot=bot)
    family.start()
    family.until(lambda: family.state.round > 3 or screen.info.phase == "over")
    assert catalog.replay(family.record).state == family.state
