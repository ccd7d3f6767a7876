from itertools import pairwise
from statistics import mean

from cluck import wire
from cluck.games.kitchen.events import Accused, Dealt, Moved, Showed, TurnBegan
from cluck.games.kitchen.pacing import HAND_OVER_MS, LONGEST_STORY_MS
from tests.games.variants import house_with
from tests.table.family import seated


def test_there_is_no_turn_clock_by_default():
    family, ann, _ = seated("kitchen")
    family.start()
    assert (family.wake_at, ann.play.pace.clock) == (None, None)


def test_a_turn_clock_rolls_and_declines_for_a_player_but_waits_while_a_move_is_shown():
    family, ann, _ = seated("kitchen", turn_seconds=10)
    family.start("AH", "AS", 1)
    family.advance(10_000)
    pace = ann.play.pace
    assert (ann.stage, pace.story_ms, pace.clock_waits_ms, pace.clock.left_ms) == (
        "bathroom",
        900,
        900,
        10_000,
    )
    family.advance(10_899)
    assert ann.stage == "bathroom"
    family.advance(1)
    assert (ann.view.turn, ann.view.players[0].eggs) == (1, 0)


def test_the_clock_allows_for_passing_a_shared_device_once_in_a_turn():
    family, ann = seated("kitchen", people=1, turn_seconds=10)
    ann.send(wire.Sit, name="Ben", pawn="frog")
    family.start("AH", "AS", 1)
    assert ann.play.pace.clock_waits_ms == HAND_OVER_MS
    family.advance(10_000 + HAND_OVER_MS)
    assert (ann.stage, ann.play.pace.clock_waits_ms) == ("bathroom", 900)
    family.advance(10_900)
    assert (ann.stage, ann.play.pace.clock_waits_ms) == ("roll", HAND_OVER_MS)


def test_bots_wait_until_the_last_move_has_been_shown_and_no_longer():
    family, ann = seated("kitchen", people=1)
    ann.send(wire.Stand, seat=0)
    for _ in range(3):
        ann.send(wire.AddBot)
    family.start()
    family.until(lambda: ann.info.phase == "over")
    plays = [(at, message) for at, message in ann.heard if getattr(message, "events", None)]
    idle = [later - at - play.pace.story_ms for (at, play), (later, _) in pairwise(plays)]
    assert 0 < min(idle) <= max(idle) <= 1300
    eggs = [play for _, play in plays if any(isinstance(event, Showed | Accused) for event in play.events)]
    assert min(play.pace.story_ms for play in eggs) >= 2000
    turns = [at for at, play in plays if any(isinstance(event, TurnBegan) for event in play.events)]
    assert mean(later - at for at, later in pairwise(turns)) < 5000


def test_screens_are_never_left_far_behind_players_who_do_not_wait():
    family, ann, ben = seated("kitchen", eggs_to_win=10)
    family.start()
    for _ in range(40):
        player = (ann, ben)[ann.view.turn]
        player.act(player.view.legal[0])
    assert ann.play.pace.story_ms == LONGEST_STORY_MS


def test_a_long_chain_of_changes_gets_all_its_time():
    effects = [{"do": "show"}, {"do": "move", "n": -12}, {"do": "move", "n": 12}, {"do": "miss_turn"}]
    variant = house_with(land={"effects": effects})
    variant["rooms"]["front_hall"] = {"start": {"if": "not_chicken", "effects": effects}}
    family, ann, _ = seated("kitchen", variant=variant)
    family.start("AH", "AS", 1)
    ann.act("roll")
    assert ann.play.pace.story_ms == 900 + 2 * (1200 + 2 * 3000 + 1500) > LONGEST_STORY_MS


def test_where_the_card_decides_what_is_legal_everyone_is_offered_the_same():
    rule = {"if": "chicken", "may": True, "pick": "anyone", "effects": [{"do": "steal"}]}
    for card, legal in ("AH", ("steal:1", "pass")), ("AS", ("pass",)):
        family, ann, ben = seated("kitchen", variant=house_with(land=rule))
        family.start(card, "2S", 1)
        assert ann.play.pace.offered == ()
        ann.act("roll")
        assert ann.view.legal == legal
        assert ann.play.pace.offered == ben.play.pace.offered == ("steal:1", "pass")


def test_a_returning_phone_is_told_the_public_story_so_far():
    family, ann, ben = seated("kitchen")
    family.start("AH", "AS", 2)
    ben.drop()
    ann.act("roll")
    ben.connect()
    assert ([type(event) for event in ben.play.recap], ben.play.events) == ([Moved, TurnBegan], [])
    assert [event for event in ben.events if isinstance(event, Dealt)] == [Dealt(1, "AS")]
