"""Phones that sleep, hosts who answer the door, and servers that die."""

import msgspec
import pytest

from cluck import protocol
from cluck.engine.variant import MOST_BYTES_WITH_PICTURES as VARIANT_BYTES
from cluck.games.chicken.events import Slapped
from cluck.games.chicken.rulebook import BONUS_CARDS
from cluck.hosting.server.limits import ServerLimits
from cluck.table.live_game import MAX_RECORD_LENGTH
from tests.table.family import Family, seated

FIVE = "egg egg egg egg egg"


def test_a_phone_comes_back_to_its_own_seat_and_card():
    family, _, ben = seated("kitchen")
    family.start("AS", "QH")
    ben.drop()
    family.advance(600_000)
    assert (ben.connect().view.seat, ben.view.players[1].card) == (1, "QH")


def test_an_action_sent_again_counts_once():
    family, ann, _ = seated("chicken", bonus=["duck"])
    family.deal("duck")
    ann.act("quack")
    assert (ann.connect().send_again(), ann.view.quacks) == ("repeated", 1)


def test_an_action_sent_again_after_a_restart_counts_once():
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH", 2, 2)
    ann.act("roll")
    ben.act("roll")
    family.restart()
    assert (ann.connect().send_again(), ann.view.turns) == ("late", 3)


def test_a_bot_stands_in_after_30_s_of_waiting_and_gives_the_seat_back():
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH", 2)
    ben.drop()
    family.advance(60_000)
    ann.act("roll")
    family.advance(29_999)
    assert not ann.info.seats[1].stand_in
    family.advance(1)
    assert ann.info.seats[1].stand_in
    family.until(lambda: ann.view.turn == 0)
    assert not ben.connect().info.seats[1].stand_in


def test_nobody_stands_in_for_a_connected_player_unless_the_host_calls_for_it():
    family, ann, child = seated("kitchen", first=1)
    family.start()
    assert family.wake_at is None
    ann.send(protocol.StandIn, seat=1, on=True)
    family.until(lambda: ann.view.turn == 0)
    child.send(protocol.StandIn, seat=1, on=False)
    assert not ann.info.seats[1].stand_in


def test_a_stand_in_called_for_a_sleeping_phone_gives_the_seat_back_on_its_return():
    family, ann, ben = seated("kitchen", first=1)
    family.start()
    ben.drop()
    ann.send(protocol.StandIn, seat=1, on=True)
    family.until(lambda: ann.view.turn == 0)
    assert not ben.connect().info.seats[1].stand_in


def test_the_others_may_call_a_stand_in_for_a_host_who_has_gone_to_the_door():
    family, host, child, _ = seated("kitchen", people=3)
    watcher = family.watch()
    family.start()
    family.advance(29_999)
    assert child.send(protocol.StandIn, seat=0, on=True) == "too_soon"
    family.advance(1)
    assert watcher.send(protocol.StandIn, seat=0, on=True) == "not_your_seat"
    assert child.send(protocol.StandIn, seat=2, on=True) == "too_soon"
    assert child.send(protocol.StandIn, seat=0, on=True) == "done"
    family.until(lambda: child.view.turn == 1)
    host.send(protocol.StandIn, seat=0, on=False)
    family.advance(60_000)
    assert child.send(protocol.StandIn, seat=0, on=True) == "too_soon"


def test_a_child_who_acts_has_the_seat_back():
    family, ann, child = seated("kitchen", first=1)
    family.start("AS", "QH", 1)
    ann.send(protocol.StandIn, seat=1, on=True)
    assert (child.act("roll"), ann.info.seats[1].stand_in, family.wake_at) == ("done", False, None)


def test_a_stand_in_never_slaps_or_challenges():
    family, ann, _ = seated("chicken")
    family.deal(FIVE + " egg hen hen hen", upto=1)
    ann.send(protocol.StandIn, seat=1, on=True)
    family.until(lambda: ann.view.number == 9)
    ann.act("slap")
    family.until(lambda: ann.view.result)
    assert [event for event in ann.events if isinstance(event, Slapped)] == [Slapped(0, 9)]
    assert (ann.view.result.right, ann.view.scores) == (False, (1, 0))


def test_one_absent_player_does_not_stall_calm_mode_with_no_clock():
    family, ann, ben = seated("chicken", house_rules=["calm"], pace_ms=None)
    family.deal("egg")
    ben.drop()
    ann.act("wait")
    family.advance(31_000)
    assert ann.view.legal == ("turn",)


def test_with_no_person_connected_the_table_waits_even_before_a_tv():
    family, ann = seated("kitchen", people=1, first=1)
    tv = family.watch("screen")
    ann.send(protocol.AddBot)
    family.start()
    ann.drop()
    family.advance(600_000)
    assert (tv.view.turns, family.wake_at) == (1, None)
    ann.connect()
    family.until(lambda: ann.view.turn == 0)


def test_the_table_sees_who_missed_cards_and_the_host_can_deal_again():
    family, ann, ben = seated("chicken")
    family.deal("egg")
    ben.drop()
    family.advance(3000)
    assert [seat.missed for seat in ben.connect().info.seats] == [False, True]
    assert ann.send(protocol.Redeal) == "done"
    assert (ben.stage, ben.view.round, ben.info.seats[1].missed) == ("ready", 1, False)


def test_a_pause_in_mid_round_deals_it_again():
    family, ann, ben = seated("chicken")
    family.deal(FIVE)
    ann.send(protocol.Pause, on=True)
    assert (family.wake_at, ann.view.legal, ann.act("start")) == (None, (), "paused")
    ann.send(protocol.Pause, on=False)
    assert (ben.stage, ben.view.number, ann.view.legal) == ("ready", 0, ("start",))


def test_a_pause_does_not_cost_a_slap_already_made_or_the_time_to_challenge_it():
    family, ann, ben = seated("chicken")
    family.deal(FIVE)
    ben.act("slap")
    ann.send(protocol.Pause, on=True)
    family.advance(60_000)
    ann.send(protocol.Pause, on=False)
    assert (ben.answer, ann.view.slapper, ann.play.pace.clock.left_ms) == ("done", 1, 8000)


def test_a_round_cut_off_by_a_restart_is_dealt_again_with_the_scores_kept():
    family, ann, ben = seated("chicken")
    family.deal(FIVE)
    ben.act("slap")
    family.until(lambda: ann.stage == "ready")
    family.deal("egg hen")
    family.restart()
    ben.connect()
    assert (ben.stage, ben.view.round, ben.view.scores) == ("ready", 2, (0, 1))


def test_a_sealed_challenge_survives_a_restart():
    family, ann, ben, cat = seated("chicken", people=3)
    family.deal("egg")
    ann.act("slap")
    family.skip()
    ben.act("challenge")
    family.restart()
    cat.connect().act("pass")
    assert cat.view.scores == (0, 1, 0)


def test_a_win_counts_even_if_the_host_stops_its_last_replay():
    family, ann, ben = seated("chicken")
    for _ in range(3):
        family.until(lambda: family.table.saved.phase == "lobby" or ann.stage == "ready")
        family.deal(FIVE)
        ann.act("slap")
        family.skip()
        ben.act("challenge")
    assert (ann.stage, ann.info.phase, ann.play.won) == ("replay", "playing", True)
    ann.send(protocol.Stop)
    assert [seat.wins for seat in ann.info.seats] == [1, 0]


def test_stand_ins_do_not_play_on_for_ever_to_a_tv_when_everyone_has_left():
    family, ann, ben = seated("chicken")
    family.watch("screen")
    family.deal("egg")
    ann.send(protocol.Leave)
    ben.send(protocol.Leave)
    assert family.wake_at is None


def test_when_the_host_and_another_player_both_walk_away_the_last_can_call_stand_ins():
    family, _, _, child = seated("kitchen", people=3)
    family.start()
    for seat in (0, 1):
        family.advance(30_000)
        assert child.send(protocol.StandIn, seat=seat, on=True) == "done"
        family.until(lambda seat=seat: child.view.turn == seat + 1)
    assert child.send(protocol.StandIn, seat=1, on=False) == "not_your_seat"


def test_one_wait_is_enough_to_call_stand_ins_for_all_who_owe_the_same_answer():
    family, _ann, _ben, cat = seated("chicken", people=3, house_rules=["calm"], pace_ms=None)
    family.deal("egg")
    cat.act("wait")
    family.advance(30_000)
    assert cat.send(protocol.StandIn, seat=0, on=True) == "done"
    family.advance(3000)
    assert cat.send(protocol.StandIn, seat=1, on=True) == "done"


@pytest.mark.parametrize(
    "other", [lambda ben: ben.send(protocol.StandIn, seat=1, on=True), lambda ben: ben.drop()]
)
def test_a_table_with_only_stand_ins_waits_for_a_player(other):
    family, ann, ben = seated("chicken")
    family.deal("egg")
    other(ben)
    ann.send(protocol.StandIn, seat=0, on=True)
    assert (family.wake_at, ann.play.unattended) == (None, True)
    ann.send(protocol.StandIn, seat=0, on=False)
    assert (ann.play.unattended, ann.view.legal) == (False, ("start",))


def test_dealing_again_is_offered_exactly_when_it_can_be_done():
    family, ann, _ben = seated("chicken")
    family.start()
    assert (ann.play.can_redeal, ann.send(protocol.Redeal)) == (False, "illegal")
    family.deal("egg")
    assert (ann.play.can_redeal, ann.send(protocol.Redeal)) == (True, "done")


@pytest.mark.parametrize("first", ["wake", "slap"])
def test_a_round_is_dealt_again_after_the_server_was_frozen(first):
    family, ann, ben = seated("chicken")
    family.deal(FIVE)
    family.now += 60_000
    if first == "slap":
        assert ben.act("slap") == "late"
    else:
        family.skip()
    assert (ann.stage, ann.view.number, ann.view.scores) == ("ready", 0, (0, 0))


def test_a_frozen_server_costs_nobody_their_turn_or_their_seat():
    family, ann, ben = seated("kitchen", turn_seconds=20)
    family.start()
    ann.drop()
    family.now += 60_000
    family.skip()
    assert (ben.view.turn, ben.play.pace.clock.left_ms, ben.info.seats[0].stand_in) == (0, 20_000, False)


def test_a_game_that_would_never_end_is_stopped_while_its_record_still_fits_in_an_upload():
    family = Family("chicken", bonus=BONUS_CARDS)
    family.table.longest_game = 3000
    host = family.watch()
    for _ in range(2):
        family.watch("program").send(protocol.Sit)
    family.start()
    family.until(lambda: host.info.phase == "lobby")
    assert host.all(protocol.Notice) == [protocol.Notice("too_long")]
    long_ids = sum(entry.what == "disguised_fox" for entry in family.record.inputs)
    assert 3000 < len(family.record.inputs) + long_ids < 3010


@pytest.mark.parametrize("letters", [11, 12, 24])
def test_the_longest_record_fits_in_an_upload_whatever_its_cards_are_called(letters):
    cards = {"c" * letters: {"copies": 60}}
    family = Family("chicken", variant={"game": "chicken", "cards": cards}, pace_ms=10_000)
    family.table.longest_game = 1000
    host = family.watch()
    for _ in range(2):
        family.watch("program").send(protocol.Sit)
    family.start()
    family.until(lambda: host.info.phase == "lobby")
    played = len(msgspec.json.encode([family.record.inputs, family.record.times]))
    assert played * MAX_RECORD_LENGTH / 1000 + VARIANT_BYTES < ServerLimits().upload_bytes - 10_000


def test_a_table_that_was_left_to_stand_ins_during_a_pause_says_so_when_the_pause_ends():
    family, ann, _ = seated("chicken")
    family.start()
    ann.send(protocol.Pause, on=True)
    for seat in (0, 1):
        ann.send(protocol.StandIn, seat=seat, on=True)
    ann.send(protocol.Pause, on=False)
    assert ann.play.unattended
