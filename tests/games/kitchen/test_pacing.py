from itertools import pairwise
from statistics import mean

from cluck import wire
from cluck.games.kitchen.events import Dealt, Moved, TurnBegan
from tests.table.family import seated


def test_there_is_no_turn_clock_by_default():
    family, ann, _ = seated("kitchen")
    family.start()
    assert (family.wake_at, ann.play.pace.clock) == (None, None)


def test_a_turn_clock_rolls_and_declines_for_a_player():
    family, ann, _ = seated("kitchen", turn_seconds=10)
    family.start("AH", "AS", 1)
    family.advance(10_000)
    assert (ann.stage, ann.play.pace.clock.left_ms) == ("bathroom", 10_000)
    family.advance(10_000)
    assert (ann.view.turn, ann.view.players[0].eggs) == (1, 0)


def test_a_bots_turn_takes_about_two_seconds():
    family, ann = seated("kitchen", people=1)
    ann.send(wire.Stand, seat=0)
    for _ in range(3):
        ann.send(wire.AddBot)
    family.start()
    family.until(lambda: ann.info.phase == "over")
    turns = [at for at, m in ann.heard if any(isinstance(e, TurnBegan) for e in getattr(m, "events", []))]
    assert 1700 < mean(later - at for at, later in pairwise(turns)) < 2400


def test_a_returning_phone_is_told_the_public_story_so_far():
    family, ann, ben = seated("kitchen")
    family.start("AH", "AS", 2)
    ben.drop()
    ann.act("roll")
    ben.connect()
    assert ([type(event) for event in ben.play.recap], ben.play.events) == ([Moved, TurnBegan], [])
    assert [event for event in ben.events if isinstance(event, Dealt)] == [Dealt(1, "AS")]
