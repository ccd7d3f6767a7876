from random import Random

import pytest

from cluck import catalog, wire
from tests.games.variants import example, generated
from tests.table.family import Family, seated


def test_a_new_variant_brings_its_own_board_and_the_host_may_change_that():
    _, ann, ben = seated("kitchen", eggs_to_win=9, first=1)
    ann.send(wire.Choose, game="kitchen", settings={"variant": example("pantry-raid")})
    ann.send(wire.Choose, game="kitchen", settings={"bathroom_redraw": True})
    chosen = ben.info.settings
    assert (chosen["board"][2], chosen["eggs_to_win"], chosen["first"]) == ("pantry", 5, 1)
    assert (chosen["bathroom_redraw"], chosen["variant"]) == (True, example("pantry-raid"))
    assert ann.send(wire.Choose, game="kitchen", settings={"variant": None}) == "done"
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
    assert ann.send(wire.Choose, game="kitchen", settings={"variant": variant}) == "bad_settings"
    assert cause in ann.all(wire.Refused)[-1].message


@pytest.mark.parametrize(("game", "bots"), [("kitchen", ["random", "bold"]), ("chicken", ["hard", "easy"])])
def test_any_variant_plays_at_a_table_with_bots_and_a_stand_in_and_survives_restarts(game, bots):
    ended = 0
    for seed in range(12):
        rng, family = Random(seed), Family(game, variant=generated(game, seed))
        ann = family.join()
        for bot in bots:
            ann.send(wire.AddBot, bot=bot)
        family.start()
        ann.send(wire.StandIn, seat=0, on=True)
        for _ in range(400):
            if not family.skip():
                break
            if rng.random() < 0.01:
                family.restart()
                ann.connect()
        assert catalog.replay(family.record).state == family.state
        assert {view.variant for play in ann.all(wire.Play) for view in play.views} == {None}
        assert family.wake_at is not None or ann.info.phase == "over"
        ended += ann.info.phase == "over"
    assert ended > 5
