"""A flat battery, a borrowed tablet, and a host who would like to see a card."""

import pytest

from cluck import wire
from cluck.core.errors import Refusal
from tests.table.family import Family, seated


@pytest.fixture
def game():
    """Ben holds the queen of hearts, and a tablet has asked for his seat."""
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH")
    tablet = family.watch()
    assert tablet.send(wire.Claim, seat=1) == "done"
    return family, ann, ben, tablet


def cards_seen(phone):
    return {player.card for play in phone.all(wire.Play) for view in play.views for player in view.players}


def test_the_host_cannot_take_a_seat_from_a_player_who_is_there(game):
    _, ann, _ben, tablet = game
    for device in (ann, tablet):
        assert ann.send(wire.GiveSeat, seat=1, device=device.id) == "needs_consent"
    assert tablet.send(wire.GiveSeat, seat=1, device=tablet.id) == "not_host"
    assert "QH" not in cards_seen(ann) | cards_seen(tablet)


def test_a_player_gives_their_own_seat_and_card_away_and_everyone_is_told(game):
    _, ann, ben, tablet = game
    assert ben.send(wire.GiveSeat, seat=1, device=tablet.id) == "done"
    assert (tablet.view.players[1].card, ben.view.players[1].card) == ("QH", None)
    for phone in (ann, ben, tablet):
        assert phone.all(wire.Notice) == [wire.Notice("seat_moved", 1, tablet.id)]


def test_the_host_answers_for_a_phone_that_has_died(game):
    _, ann, ben, tablet = game
    ben.drop()
    assert ann.send(wire.GiveSeat, seat=1, device=tablet.id) == "done"
    assert (tablet.view.players[1].card, ann.info.devices[-1].claim) == ("QH", None)


def test_a_removed_seat_can_be_neither_asked_for_nor_given(game):
    _, ann, _, tablet = game
    ann.send(wire.Stand, seat=1)
    assert ann.info.devices[-1].claim is None
    assert tablet.send(wire.Claim, seat=1) == ann.send(wire.GiveSeat, seat=1, device=ann.id) == "no_such_seat"


@pytest.mark.parametrize("who", [1, 2], ids=["host", "holder"])
def test_a_request_can_be_declined(game, who):
    family, ann, _, tablet = game
    assert family.watch().send(wire.Decline, device=tablet.id) == "not_your_seat"
    assert game[who].send(wire.Decline, device=tablet.id) == "done"
    assert (tablet.all(wire.Notice), ann.all(wire.Notice)) == ([wire.Notice("declined", 1)], [])
    assert [device.claim for device in ann.info.devices] == [None] * 4


def test_a_request_for_a_seat_follows_it_when_the_seats_close_up():
    family = Family("kitchen")
    ann, ben, *_ = (family.join(name) for name in ("Ann", "Ben", "Cy", "Di"))
    family.watch().send(wire.Claim, seat=2)
    ben.send(wire.Leave)
    assert ann.info.seats[ann.info.devices[-1].claim].name == "Cy"
    ann.send(wire.Stand, seat=1)
    assert ann.info.devices[-1].claim is None


def test_the_crown_goes_with_the_hosts_last_seat():
    family, ann, _ = seated("kitchen")
    ann.send(wire.Sit)
    tablet = family.watch()
    ann.send(wire.GiveSeat, seat=2, device=tablet.id)
    assert ann.info.host == ann.id
    ann.send(wire.GiveSeat, seat=0, device=tablet.id)
    assert ann.info.host == tablet.id


def test_a_host_whose_phone_has_died_is_heard_at_once_and_gets_seat_and_crown_back():
    family, ann, ben = seated("kitchen")
    family.start()
    ann.drop()
    tablet = family.watch()
    tablet.send(wire.Claim, seat=0)
    assert ben.send(wire.GiveSeat, seat=0, device=tablet.id) == "done"
    assert ben.info.host == tablet.id
    assert ann.connect().info.host == tablet.id


@pytest.mark.parametrize("screen_from", ["the start", "its return"])
def test_a_tv_never_takes_the_crown_back(screen_from):
    family = Family("kitchen")
    tv = family.watch("screen" if screen_from == "the start" else "person")
    ben = family.watch()
    tv.drop()
    family.advance(30_000)
    tv.kind = "screen"
    assert (tv.connect().info.host, family.table.saved.lender) == (ben.id, None)


@pytest.fixture
def locked():
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH")
    ann.send(wire.Lock, on=True)
    return family, ann, ben, family.watch(wait_if_locked=True)


def test_a_device_that_waits_at_a_locked_table_sees_no_game_and_can_do_nothing(locked):
    family, ann, ben, outside = locked
    ann.act("roll")
    assert (outside.info.devices[-1].waiting, outside.all(wire.Play)) == (True, [])
    assert outside.send(wire.Sit) == ann.send(wire.HandOver, device=outside.id) == "locked"
    ann.drop()
    ben.drop()
    family.advance(600_000)
    assert outside.info.host == ann.id
    family.restart()
    with pytest.raises(Refusal, match="locked"):
        outside.connect()


def test_a_locked_table_lets_its_own_player_ask_for_their_seat(locked):
    _, ann, ben, outside = locked
    ben.drop()
    assert outside.send(wire.Claim, seat=1) == ann.send(wire.GiveSeat, seat=1, device=outside.id) == "done"
    assert (outside.view.players[1].card, outside.info.devices[-1].waiting) == ("QH", False)
    assert outside.play.recap is not None


def test_unlocking_lets_in_those_who_wait(locked):
    _, ann, _, outside = locked
    ann.send(wire.Lock, on=False)
    assert (outside.view.seat, outside.send(wire.Sit)) == (None, "done")


def test_those_who_give_up_waiting_are_forgotten(locked):
    family, ann, _, outside = locked
    outside.drop()
    family.watch(wait_if_locked=True).send(wire.Leave)
    assert len(family.table.saved.devices) == len(ann.info.devices) == 2
