import pytest

from cluck import protocol
from cluck.games.chicken.pacing.readers import READING_MS
from tests.table.family import seated


def started(*, bot_deals=False, **settings):
    """Ann or a bot is Head Farmer, and Ben is a guest."""
    family, ann, ben = seated("chicken", bonus=["dog"], **settings)
    family.start()
    if bot_deals:
        assert ann.send(protocol.StandIn, seat=0, on=True) == "done"
    return family, ann, ben


def test_the_head_farmer_cannot_start_while_a_guest_reads_and_is_told_who():
    family, ann, ben = started()
    moment = ann.play.moment
    assert ben.act("reading") == "done"
    assert (ann.play.pace.reading, ann.view.legal, ann.act("start")) == ((1,), (), "late")
    ben.act("done_reading")
    assert (ann.play.pace.reading, ann.view.legal) == ((), ("start",))
    assert ann.play.moment != moment, "a program that answers each moment once would never start"
    assert ann.act("start") == "done"
    assert [entry.what for entry in family.record.inputs] == ["start"]


def test_a_bot_waits_for_each_card_to_be_read_and_then_takes_its_usual_time():
    family, _, ben = started(bot_deals=True)
    for _ in range(3):
        ben.act("reading")
        family.advance(READING_MS - 1)
    ben.act("done_reading")
    family.advance(1499)
    assert ben.stage == "ready"
    family.advance(1)
    assert ben.stage == "countdown"


def test_reading_is_never_offered_to_a_program():
    _, ann, ben = started()
    assert (ann.view.legal, ben.view.legal) == (("start",), ())
    ben.act("reading")
    assert ben.view.legal == ()


@pytest.mark.parametrize("patience", [1, 2])
def test_a_reader_who_walks_away_holds_up_one_round_for_a_while(patience):
    family, ann, ben = started(patience=patience)
    ben.act("reading")
    family.until(lambda: ann.view.legal)
    assert (family.now, ann.play.pace.reading, family.wake_at) == (READING_MS * patience, (), None)


def test_a_reader_who_drops_off_holds_nobody_up():
    _, ann, ben = started()
    ben.act("reading")
    ben.drop()
    assert (ann.play.pace.reading, ann.view.legal) == ((), ("start",))


def test_a_device_cannot_ask_for_ever():
    family, ann, ben = started()
    for _ in range(10):
        ben.act("reading")
        family.advance(READING_MS - 1)
    assert (ben.answer, ann.view.legal) == ("repeated", ("start",))


def test_a_slow_phone_that_asks_during_the_countdown_stops_it():
    family, ann, ben = started()
    moment = ben.play.moment
    ann.act("start")
    family.advance(2000)
    ben.act("reading", moment=moment)
    assert (ann.stage, ann.play.pace.reading, ann.play.pace.clock, ann.view.round) == ("ready", (1,), None, 1)


def test_someone_who_comes_in_mid_round_stops_no_card_and_reads_before_the_next_round():
    family, ann, ben = started()
    family.deal("egg")
    heard = len(ben.heard)
    ann.act("reading")
    assert len(ben.heard) == heard
    family.until(lambda: ben.view.number == 2)
    ben.act("slap")
    family.until(lambda: ben.stage == "ready")
    family.advance(READING_MS - 1)
    assert (ben.play.pace.reading, ben.view.legal) == ((0,), ())
