"""A record says how much play went by before each input."""

import pytest

from cluck import protocol
from tests.table.family import seated


def waits(family):
    record = family.record
    pairs = zip(record.inputs, record.times.gaps_ms, strict=True)
    return [(entry.what, gap) for entry, gap in pairs if gap or entry.by != "chance"]


def test_each_move_has_the_time_since_the_last_and_its_chance_has_none():
    family, ann, ben = seated("kitchen")
    family.advance(60_000)
    family.start("AH", "2S", 1, 4)
    for phone, ms, action in (ann, 4000, "roll"), (ann, 2500, "pass"), (ben, 700, "roll"):
        family.advance(ms)
        assert phone.act(action) == "done"
    assert waits(family) == [("roll", 4000), ("pass", 2500), ("roll", 700)]
    assert not family.record.times.stand_in


def pause(family, ann, ben):
    ann.send(protocol.Pause, on=True)
    family.advance(3_600_000)
    ann.send(protocol.Pause, on=False)


def everyone_leaves(family, ann, ben):
    ann.drop()
    ben.drop()
    family.advance(3_600_000)
    ann.connect()


def lid(family, ann, ben):
    family.now += 3_600_000
    family.skip()


@pytest.mark.parametrize("stop", [pause, everyone_leaves, lid])
def test_time_in_which_the_clocks_stood_still_is_not_play(stop):
    family, ann, ben = seated("kitchen", turn_seconds=30)
    family.start()
    family.advance(1000)
    family.carry_out(family.table.wake(family.now))
    stop(family, ann, ben)
    family.advance(2000)
    assert ann.act("roll") == "done"
    assert waits(family) == [("roll", 3000)]


def test_times_go_on_after_a_restart_on_another_clock():
    family, ann, _ = seated("kitchen")
    family.now = 9e9
    family.start("AH", "2S", 1)
    family.advance(1000)
    ann.act("roll")
    family.restart()
    family.now = 50_000
    ann.connect()
    family.advance(2000)
    ann.act("pass")
    assert waits(family) == [("roll", 1000), ("pass", 2000)]


def test_the_record_does_not_say_how_long_anyone_took_over_a_secret_choice():
    def recorded(hesitation):
        family, ann, ben, cat = seated("chicken", people=3)
        family.deal("egg")
        ann.act("slap")
        family.skip()
        family.advance(hesitation)
        assert ben.act("challenge") == "done"
        family.advance(2000 - hesitation)
        assert cat.act("pass") == "done"
        return waits(family)

    assert recorded(100) == recorded(1900)
    assert recorded(100)[-2:] == [("challenge", 0), ("pass", 2000)]


def test_a_game_is_marked_once_a_stand_in_has_moved_and_not_for_a_bot_of_its_own():
    family, ann = seated("kitchen", people=1, first=1)
    ann.send(protocol.AddBot)
    family.start()
    family.until(lambda: ann.view.turn == 0)
    ann.send(protocol.StandIn, seat=0, on=True)
    assert not family.record.times.stand_in
    family.skip()
    assert family.record.times.stand_in


def test_questions_follow_a_changed_variant_unless_the_host_says_otherwise():
    family, ann, ben = seated("kitchen", eggs_to_win=3)

    def asked_with(**variant):
        ann.send(protocol.Choose, game="kitchen", settings={"variant": {"game": "kitchen", **variant}})
        return ben.info.questions

    assert not ben.info.questions
    assert (asked_with(title="Ours"), asked_with(dice=[4])) == (False, True)
    assert ben.send(protocol.AskQuestions, on=False) == "not_host"
    ann.send(protocol.AskQuestions, on=False)
    assert not asked_with(dice=[8])
    ann.send(protocol.AskQuestions, on=True)
    assert not asked_with()
    ann.send(protocol.AskQuestions, on=True)
    family.restart()
    assert ben.connect().info.questions
