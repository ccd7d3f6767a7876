import pytest

from cluck import protocol
from cluck.engine.rules import seen_by
from cluck.table.game_log import PAGE_EVENTS
from tests.table.family import seated


def kitchen_after(turns):
    family, ann, _ = seated("kitchen", eggs_to_win=10, turn_seconds=5, variant={"dice": [2]})
    family.start()
    family.until(lambda: family.state.turns > turns)
    return family, ann


def page_from(phone, start):
    assert phone.send(protocol.AskLog, start=start) == "done"
    page = phone.all(protocol.Log)[-1]
    assert page.start == start
    return page.events


@pytest.mark.parametrize("turns", [70, 200])
def test_joining_brings_one_page_however_long_the_game(turns):
    family, _ = kitchen_after(turns)
    assert len(family.watch().play.recap) == PAGE_EVENTS


@pytest.mark.parametrize("restarted", [False, True])
def test_a_phone_that_reloads_can_ask_for_every_public_event_while_play_goes_on(restarted):
    family, ann = kitchen_after(200)
    ann.drop()
    if restarted:
        family.restart()
    arrival = ann.connect().play
    public = seen_by(family.table.game.match.events, ())

    earlier = []
    for start in range(0, arrival.recap_start, PAGE_EVENTS):
        family.skip()
        earlier += page_from(ann, start)
    assert earlier[: arrival.recap_start] + arrival.recap == public


def test_past_the_end_of_the_log_there_is_nothing():
    _, ann = kitchen_after(3)
    assert page_from(ann, 2**53) == []


def test_asking_for_the_log_stores_nothing():
    family, ann = kitchen_after(3)
    assert family.table.command(ann.id, protocol.AskLog(id=99, start=0), family.now).saved is None


def test_the_cards_of_chicken_chicken_cannot_be_looked_up():
    family, ann, _ = seated("chicken")
    family.deal("egg egg egg")
    assert page_from(ann, 0) == []


def test_the_lobby_has_no_log():
    _, ann, _ = seated("kitchen")
    assert ann.send(protocol.AskLog, start=0) == "no_game"


def test_a_device_outside_a_locked_table_is_not_told_the_log():
    family, ann = kitchen_after(3)
    ann.send(protocol.Lock, on=True)
    outsider = family.watch(wait_if_locked=True)
    assert outsider.send(protocol.AskLog, start=0) == "locked"
    assert outsider.all(protocol.Log) == []
