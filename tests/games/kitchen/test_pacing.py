from itertools import pairwise
from statistics import mean

import pytest

from cluck import protocol
from cluck.games.kitchen.effects.changes import Shown
from cluck.games.kitchen.events import Dealt, Moved, TurnBegan
from cluck.games.kitchen.pacing import CAPTION_MS, HAND_OVER_MS, LONGEST_STORY_MS, TUMBLE_MS
from tests.games.variants import example, house_with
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
        "room",
        900,
        900,
        10_000,
    )
    family.advance(10_899)
    assert ann.stage == "room"
    family.advance(1)
    assert (ann.view.turn, ann.view.players[0].eggs) == (1, 0)


def test_the_clock_allows_for_passing_a_shared_device_once_in_a_turn():
    family, ann = seated("kitchen", people=1, turn_seconds=10)
    ann.send(protocol.Sit, name="Ben", pawn="frog")
    family.start("AH", "AS", 1)
    assert ann.play.pace.clock_waits_ms == HAND_OVER_MS
    family.advance(10_000 + HAND_OVER_MS)
    assert (ann.stage, ann.play.pace.clock_waits_ms) == ("room", 900)
    family.advance(10_900)
    assert (ann.stage, ann.play.pace.clock_waits_ms) == ("roll", HAND_OVER_MS)


def shared_by_three(*chance, **settings):
    family, phone = seated("kitchen", people=1, turn_seconds=10, **settings)
    for name in "Ben", "Cy":
        assert phone.send(protocol.Sit, name=name) == "done"
    family.start(*chance)
    return family, phone


def test_the_clock_waits_for_the_accused_to_look_and_then_for_the_device_to_be_passed_on():
    _, phone = shared_by_three("KH", "2S", "7D", 4, 2, "9C", 2)
    for seat, action in (0, "roll"), (1, "roll"), (1, "accuse:0"):
        phone.act(action, seat)
    pace = phone.play.pace
    assert pace.looks_ms == pace.story_ms + HAND_OVER_MS
    assert pace.clock_waits_ms == pace.looks_ms + HAND_OVER_MS
    phone.act("roll", 2)
    assert phone.play.pace.looks_ms == 0


def test_the_clock_waits_for_a_look_in_the_middle_of_a_turn_too():
    rule = {"pick": "anyone", "effects": [{"do": "redraw", "who": "them"}]}
    variant = house_with(land=rule)
    variant["rooms"]["front_hall"] = {"exposed": True}
    _, phone = shared_by_three("KH", "2S", "7D", 1, variant=variant)
    phone.act("roll", 0)
    phone.act("redraw:1", 0)
    pace = phone.play.pace
    assert (pace.stage, pace.clock_waits_ms) == ("accuse", pace.story_ms + 2 * HAND_OVER_MS)


def test_a_look_on_a_phone_of_ones_own_holds_nobody_up():
    family, ann, ben = seated("kitchen", turn_seconds=10)
    family.join()
    family.start("KH", "2S", "7D", 4, 2)
    ann.act("roll")
    ben.act("roll")
    ben.act("accuse:0")
    assert (ben.play.pace.looks_ms, ben.play.pace.clock_waits_ms) == (0, ben.play.pace.story_ms)


@pytest.mark.parametrize("variant", [None, example("funfair")])
def test_no_bot_replaces_a_caption_before_it_can_be_read(variant):
    family, ann = seated("kitchen", people=1, variant=variant)
    ann.send(protocol.Stand, seat=0)
    for _ in range(3):
        ann.send(protocol.AddBot, bot="random")
    family.start()
    family.until(lambda: ann.info.phase == "over")
    plays = [(at, message) for at, message in ann.heard if getattr(message, "events", None)]
    for (at, play), (later, _) in pairwise(plays):
        captions = [event for event in play.events if event.type not in ("turn_began", "reshuffled")]
        rolls = sum(isinstance(event, Moved) for event in captions)
        assert later - at >= CAPTION_MS * len(captions) + TUMBLE_MS * rolls - 300 * (len(captions) - 1)


def shows_a_card(play):
    changes = [change for event in play.events for change in getattr(event, "changes", ())]
    return any(isinstance(change, Shown) for change in changes)


def test_bots_wait_until_the_last_move_has_been_shown_and_no_longer():
    family, ann = seated("kitchen", people=1)
    ann.send(protocol.Stand, seat=0)
    for _ in range(3):
        ann.send(protocol.AddBot)
    family.start()
    family.until(lambda: ann.info.phase == "over")
    plays = [(at, message) for at, message in ann.heard if getattr(message, "events", None)]
    idle = [later - at - play.pace.story_ms for (at, play), (later, _) in pairwise(plays)]
    assert 0 < min(idle) <= max(idle) <= CAPTION_MS
    assert min(play.pace.story_ms for _, play in plays if shows_a_card(play)) >= 2000
    turns = [at for at, play in plays if any(isinstance(event, TurnBegan) for event in play.events)]
    assert mean(later - at for at, later in pairwise(turns)) < 5500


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
    assert ann.play.pace.story_ms == TUMBLE_MS + CAPTION_MS + 2 * (1200 + 2 * 3000 + 1500) > LONGEST_STORY_MS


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
