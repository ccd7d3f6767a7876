import pytest

from cluck import protocol
from cluck.engine.record import Reaction
from tests.table.family import Family

FIVE = "egg egg egg egg egg"


def race(near=20, far=250, **settings):
    family = Family("chicken", **settings)
    return family, family.join(round_trip=near), family.join(round_trip=far)


def slaps(family, *hands):
    """Each hand is a phone and its reaction to the card just sent, and perhaps a false claim."""
    sent, moment = family.now, family.host.play.moment
    for phone, reaction, *claim in sorted(hands, key=lambda hand: hand[1] + hand[0].round_trip):
        family.advance(sent + reaction + phone.round_trip - family.now)
        phone.act("slap", moment=moment, ms=claim[0] if claim else reaction)
    family.until(lambda: family.state.slapper is not None)
    return family.state.slapper


def test_the_quicker_hand_wins_from_the_slower_network():
    family, near, far = race()
    family.deal(FIVE)
    assert slaps(family, (near, 400), (far, 370)) == 1
    assert (near.answer, far.answer) == ("beaten", "done")


def test_the_quicker_hand_wins_from_the_faster_network():
    family, near, far = race()
    family.deal(FIVE)
    assert slaps(family, (near, 370), (far, 400)) == 0


def test_equal_times_are_drawn_by_lot():
    winners = set()
    for seed in range(12):
        family, near, far = race(seed=seed)
        family.deal(FIVE)
        winners.add(slaps(family, (near, 400), (far, 400)))
    assert winners == {0, 1}


def test_nobody_hears_of_a_slap_until_its_window_closes():
    family, near, far = race()
    family.deal(FIVE)
    heard = len(near.heard), len(far.heard)
    family.advance(1400)
    assert near.act("slap", ms=1380) is None
    family.advance(399)
    assert (len(near.heard), len(far.heard)) == heard
    family.advance(1)
    assert (near.answer, far.view.slapper, far.view.number) == ("done", 0, 5)


def test_a_slap_that_crosses_the_next_card_is_judged_on_the_card_that_its_player_saw():
    family, near, far = race(bonus=["rooster"])
    family.deal(FIVE + " rooster", upto=5)
    seen = far.play.moment
    family.advance(1550)
    near.act("slap", ms=30)
    family.advance(100)
    far.act("slap", moment=seen, ms=1400)
    family.skip()
    assert (far.view.slapper, far.view.top, far.stage) == (1, "egg", "challenging")
    near.act("challenge")
    assert far.view.scores == (0, 1)


def test_a_slap_on_a_card_covered_longer_ago_than_the_allowance_is_late_and_costs_nothing():
    family, near, _ = race()
    family.deal(FIVE)
    seen = near.play.moment
    family.advance(1500 + 171)
    assert near.act("slap", moment=seen, ms=300) == "late"
    family.skip()
    assert (near.view.number, near.view.scores) == (7, (0, 0))


@pytest.mark.parametrize("claim", [0, -1e9])
@pytest.mark.parametrize(("honest", "winner"), [(449, 1), (451, 0)])
def test_a_time_that_cannot_be_true_gains_no_more_than_the_allowance(claim, honest, winner):
    family, liar, other = race()
    family.deal(FIVE)
    assert slaps(family, (liar, 600, claim), (other, honest)) == winner


def test_a_tab_that_paints_a_card_late_gains_no_more_than_the_allowance():
    family, hidden, other = race()
    family.deal(FIVE)
    assert slaps(family, (hidden, 1200, 100), (other, 900)) == 1


def test_a_head_start_is_taken_off_and_keeps_the_window_open():
    family, parent, child = race()
    parent.send(protocol.Help, seat=1, head_start_ms=1000)
    family.deal(FIVE)
    assert slaps(family, (parent, 300), (child, 1250)) == 1


def test_a_second_slap_and_one_on_a_card_not_yet_sent_are_refused():
    family, near, _ = race()
    family.deal(FIVE)
    assert near.act("slap", moment=near.play.moment[:-1] + "6") == "illegal"
    near.act("slap")
    assert near.act("slap") == "repeated"


def test_the_photo_finish_waits_for_the_challenges():
    family, near, far = race()
    family.deal(FIVE)
    slaps(family, (near, 400), (far, 370))
    assert not any(play.pace.photo_finish for play in near.all(protocol.Play))
    near.act("pass")
    assert near.play.pace.photo_finish == (Reaction(1, 5, 370), Reaction(0, 5, 400))


def test_slaps_from_one_shared_device_all_register():
    family = Family("chicken")
    tablet = family.join()
    tablet.send(protocol.Sit)
    family.deal(FIVE)
    family.advance(420)
    tablet.act("slap", seat=0, ms=401)
    tablet.act("slap", seat=1, ms=400)
    family.skip()
    assert tablet.view.slapper == 1


def test_each_seats_connection_is_shown_and_one_too_slow_to_be_fair_is_called_so():
    family, near, _ = race()
    family.join(round_trip=351)
    assert [seat.signal for seat in near.info.seats] == ["good", "fair", "slow"]


def test_a_pause_waits_for_a_quicker_slap_that_is_still_on_its_way():
    family, near, far = race()
    family.deal(FIVE)
    family.advance(420)
    near.act("slap", ms=400)
    near.send(protocol.Pause, on=True)
    family.advance(200)
    far.act("slap", ms=370)
    family.advance(60_000)
    assert (far.answer, near.view.slapper, near.stage, family.wake_at) == ("done", 1, "challenging", None)


def test_a_seat_that_sits_out_is_not_in_the_race():
    rule = {"when": "round_starts", "who": "head_farmer", "sits_out": True}
    family, head_farmer, other = race(variant={"rules": [rule]})
    family.deal(FIVE)
    assert head_farmer.act("slap") == "illegal"
    assert slaps(family, (other, 900)) == 1
