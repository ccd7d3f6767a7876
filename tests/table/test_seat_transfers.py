"""A flat battery, a borrowed tablet, and a host who would like to see a card."""

import pytest

from cluck import protocol
from cluck.engine.errors import Refusal
from tests.table.family import Family, seated


@pytest.fixture
def game():
    """Ben holds the queen of hearts, and a tablet has asked for his seat."""
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH")
    tablet = family.watch()
    assert tablet.send(protocol.Claim, seat=1) == "done"
    return family, ann, ben, tablet


def cards_seen(phone):
    return {
        player.card for play in phone.all(protocol.Play) for view in play.views for player in view.players
    }


def test_the_host_cannot_take_a_seat_from_a_player_who_is_there(game):
    _, ann, _ben, tablet = game
    for device in (ann, tablet):
        assert ann.send(protocol.GiveSeat, seat=1, device=device.id) == "needs_consent"
    assert tablet.send(protocol.GiveSeat, seat=1, device=tablet.id) == "not_host"
    assert "QH" not in cards_seen(ann) | cards_seen(tablet)


def test_a_player_gives_their_own_seat_and_card_away_and_everyone_is_told(game):
    _, ann, ben, tablet = game
    assert ben.send(protocol.GiveSeat, seat=1, device=tablet.id) == "done"
    assert (tablet.view.players[1].card, ben.view.players[1].card) == ("QH", None)
    for phone in (ann, ben, tablet):
        assert phone.all(protocol.Notice) == [protocol.Notice("seat_moved", 1, tablet.id)]


def test_the_host_answers_for_a_phone_that_has_died(game):
    _, ann, ben, tablet = game
    ben.drop()
    assert ann.send(protocol.GiveSeat, seat=1, device=tablet.id) == "done"
    assert ("QH" in cards_seen(tablet), ann.info.devices[-1].claim) == (False, None)
    assert ann.all(protocol.Notice) == [protocol.Notice("seat_moved", 1, tablet.id, new_secrets=True)]


def test_the_owner_takes_a_seat_back_with_one_command_and_a_third_card(game):
    family, ann, ben, tablet = game
    ben.drop()
    family.rng.script += ["2C", "3D"]
    ann.send(protocol.GiveSeat, seat=1, device=tablet.id)
    family.restart()
    tablet.connect()
    assert ben.connect().info.seats[1].taken_from == (ben.id,)
    assert ben.all(protocol.Notice) == [protocol.Notice("seat_moved", 1, tablet.id)]
    assert ben.send(protocol.TakeBack, seat=1) == "done"
    assert (cards_seen(ben), cards_seen(tablet)) == ({None, "QH", "3D"}, {None, "2C"})
    assert tablet.send(protocol.TakeBack, seat=1) == "not_your_seat"


def test_a_seat_that_is_handed_back_freely_gets_a_new_card_too(game):
    family, ann, ben, tablet = game
    ben.drop()
    family.rng.script += ["2C", "3D"]
    ann.send(protocol.GiveSeat, seat=1, device=tablet.id)
    tablet.send(protocol.GiveSeat, seat=1, device=ben.connect().id)
    assert (ben.view.players[1].card, ben.info.seats[1].taken_from) == ("3D", ())


def test_a_bots_card_stays_secret_from_the_host_who_takes_its_seat():
    family, ann = seated("kitchen", people=1)
    ann.send(protocol.AddBot)
    family.start("AS", "QH")
    assert ann.send(protocol.GiveSeat, seat=1, device=ann.id) == "done"
    assert "QH" not in cards_seen(ann)


def test_a_guest_who_asks_for_the_sleeping_hosts_seat_can_neither_grant_it_nor_be_crowned():
    family, ann, ben, cy = seated("kitchen", people=3)
    family.start()
    ann.drop()
    ben.send(protocol.Claim, seat=0)
    assert (ben.info.host, ben.info.devices[0].judge) == (ann.id, cy.id)
    assert ben.send(protocol.GiveSeat, seat=0, device=ben.id) == "not_host"
    family.advance(30_000)
    assert ben.info.host == cy.id
    cy.send(protocol.Leave)
    assert (ben.info.host, ben.send(protocol.GiveSeat, seat=0, device=ben.id)) == (ben.id, "illegal")
    assert ann.connect().info.host == ann.id


def test_someone_who_was_removed_in_their_sleep_is_told():
    family, ann, ben = seated("kitchen")
    ben.drop()
    ann.send(protocol.Stand, seat=1)
    family.restart()
    assert ben.connect().heard[-1][1] == protocol.bye("removed")


def test_an_owner_whose_taken_seat_was_then_given_up_is_told(game):
    _, ann, ben, tablet = game
    ben.drop()
    ann.send(protocol.GiveSeat, seat=1, device=tablet.id)
    tablet.send(protocol.Leave)
    assert ben.connect().heard[-1][1] == protocol.bye("removed")


def test_a_removed_seat_can_be_neither_asked_for_nor_given(game):
    _, ann, _, tablet = game
    ann.send(protocol.Stand, seat=1)
    assert ann.info.devices[-1].claim is None
    assert (
        tablet.send(protocol.Claim, seat=1)
        == ann.send(protocol.GiveSeat, seat=1, device=ann.id)
        == "no_such_seat"
    )


@pytest.mark.parametrize("who", [1, 2], ids=["host", "holder"])
def test_a_request_can_be_declined(game, who):
    family, ann, _, tablet = game
    assert family.watch().send(protocol.Decline, device=tablet.id) == "not_your_seat"
    assert game[who].send(protocol.Decline, device=tablet.id) == "done"
    assert (tablet.all(protocol.Notice), ann.all(protocol.Notice)) == ([protocol.Notice("declined", 1)], [])
    assert [device.claim for device in ann.info.devices] == [None] * 4


def test_a_request_for_a_seat_follows_it_when_the_seats_close_up():
    family = Family("kitchen")
    ann, ben, *_ = (family.join(name) for name in ("Ann", "Ben", "Cy", "Di"))
    family.watch().send(protocol.Claim, seat=2)
    ben.send(protocol.Leave)
    assert ann.info.seats[ann.info.devices[-1].claim].name == "Cy"
    ann.send(protocol.Stand, seat=1)
    assert ann.info.devices[-1].claim is None


def test_the_crown_goes_with_the_hosts_last_seat():
    family, ann, _ = seated("kitchen")
    ann.send(protocol.Sit)
    tablet = family.watch()
    ann.send(protocol.GiveSeat, seat=2, device=tablet.id)
    assert ann.info.host == ann.id
    ann.send(protocol.GiveSeat, seat=0, device=tablet.id)
    assert ann.info.host == tablet.id


@pytest.fixture
def deposed():
    """Ann's phone has died, and Ben has given her seat to a tablet."""
    family, ann, ben = seated("kitchen")
    family.start()
    ann.drop()
    tablet = family.watch()
    tablet.send(protocol.Claim, seat=0)
    assert ben.send(protocol.GiveSeat, seat=0, device=tablet.id) == "done"
    return ann, ben


def test_the_crown_does_not_go_with_a_seat_that_is_taken_and_comes_back_with_it(deposed):
    ann, ben = deposed
    assert ann.connect().info.host == ben.id
    ann.send(protocol.TakeBack, seat=0)
    assert (ann.info.host, ann.view.seat) == (ann.id, 0)


def test_a_host_who_lets_the_seat_go_lets_the_crown_go(deposed):
    ann, ben = deposed
    assert ann.connect().send(protocol.LetGo, seat=0) == "done"
    assert (ann.info.host, ann.send(protocol.TakeBack, seat=0)) == (ben.id, "not_your_seat")


def test_a_borrowed_crown_comes_back_however_often_it_was_passed_on():
    family, ann, ben, cy = seated("kitchen", people=3)
    ann.drop()
    family.advance(30_000)
    ben.send(protocol.HandOver, device=cy.id)
    assert ann.connect().info.host == ann.id


def test_a_phone_on_the_join_form_loses_the_crown_of_a_tvs_table_to_the_first_who_sits():
    family = Family("kitchen")
    tv, idle = family.watch("screen"), family.watch()
    tv.drop()
    family.advance(30_000)
    assert tv.connect().info.host == idle.id
    ben = family.join()
    assert (tv.info.host, ben.send(protocol.HandOver, device=idle.id)) == (ben.id, "illegal")


def test_a_host_who_became_the_screen_has_the_crown_back_as_a_player():
    _, ann, ben = seated("kitchen")
    ann.kind = "screen"
    assert ann.connect().info.host == ben.id
    ann.kind = "person"
    assert ann.connect().info.host == ann.id


@pytest.fixture
def locked():
    family, ann, ben = seated("kitchen")
    family.start("AS", "QH")
    ann.send(protocol.Lock, on=True)
    return family, ann, ben, family.watch(wait_if_locked=True)


def test_a_device_that_waits_at_a_locked_table_sees_no_game_and_can_do_nothing(locked):
    family, ann, ben, outside = locked
    ann.act("roll")
    assert (outside.info.devices[-1].waiting, outside.all(protocol.Play)) == (True, [])
    assert outside.send(protocol.Sit) == ann.send(protocol.HandOver, device=outside.id) == "locked"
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
    assert (
        outside.send(protocol.Claim, seat=1)
        == ann.send(protocol.GiveSeat, seat=1, device=outside.id)
        == "done"
    )
    assert (outside.view.seat, outside.info.devices[-1].waiting) == (1, False)
    assert outside.play.recap is not None


def test_the_door_of_a_locked_table_shows_pawns_and_nothing_that_anybody_typed():
    family = Family("kitchen", variant={"game": "kitchen", "title": "Anna’s house"})
    ann = family.join("Anna")
    ann.send(protocol.Lock, on=True)
    outside = family.watch(wait_if_locked=True)
    outside.send(protocol.Claim, seat=0)
    assert [seat.pawn for seat in outside.info.seats] == ["pig"]
    assert not any(b"Anna" in message for _, message in outside.transcript)
    ann.send(protocol.Lock, on=False)
    assert outside.info.seats[0].name == "Anna"


def test_a_locked_table_unlocks_when_its_last_player_leaves_and_keeps_their_names_to_itself(locked):
    _, ann, ben, outside = locked
    ann.send(protocol.Rename, seat=0, name="Anna", pawn="pig")
    ann.send(protocol.Leave)
    assert outside.info.locked
    ben.send(protocol.Leave)
    assert (outside.info.locked, outside.info.host, outside.info.seats[0].name) == (False, outside.id, "")


def test_unlocking_lets_in_those_who_wait(locked):
    _, ann, _, outside = locked
    ann.send(protocol.Lock, on=False)
    assert (outside.view.seat, outside.send(protocol.Sit)) == (None, "done")


def test_those_who_give_up_waiting_are_forgotten(locked):
    family, ann, _, outside = locked
    outside.drop()
    family.watch(wait_if_locked=True).send(protocol.Leave)
    assert len(family.table.saved.devices) == len(ann.info.devices) == 2
