import pytest

from cluck import protocol
from cluck.games.chicken.events import DuckPassed
from cluck.games.chicken.rulebook import rulebook
from tests.table.family import seated

GRACE = 170  # The allowance of a phone with a round trip of 20 ms.


def lasts(family, phone):
    """How long it is until what the phone is looking at gives way."""
    began, moment = family.now, phone.play.moment
    family.until(lambda: phone.play.moment != moment)
    return family.now - began


def slap(family, phone):
    phone.act("slap")
    family.skip()


def test_ruling_the_head_farmer_starts_the_round_with_a_countdown():
    family, ann, ben = seated("chicken")
    family.start()
    assert (family.wake_at, ben.act("start"), ann.act("start")) == (None, "illegal", "done")
    assert (ben.stage, ben.act("slap")) == ("countdown", "illegal")
    assert lasts(family, ben) == 2400


@pytest.mark.parametrize(("settings", "ms"), [({}, 1500), ({"pace_ms": 600}, 600)])
def test_ruling_the_host_sets_the_pace(settings, ms):
    family, ann, _ = seated("chicken", **settings)
    family.deal("egg")
    assert ann.act("turn") == "illegal"
    assert lasts(family, ann) == ms


def test_ruling_each_card_shows_for_at_least_600_ms_even_by_hand():
    family, ann, _ = seated("chicken", pace_ms=None)
    assert ann.send(protocol.Choose, game="chicken", settings={"pace_ms": 599}) == "bad_settings"
    family.deal("egg")
    assert family.wake_at is None
    ann.act("turn")
    assert (lasts(family, ann), ann.answer) == (600, "done")


def test_ruling_for_someone_absent_the_round_starts_and_cards_turn_by_themselves():
    family, ann, ben = seated("chicken", pace_ms=None)
    family.start()
    ann.drop()
    family.advance(1500 + 2400 + 1500)
    assert ben.view.number == 2


@pytest.mark.parametrize("patience", [1, 2])
def test_ruling_a_duck_holds_the_next_card_for_up_to_2_s_and_the_table_sees_who_missed(patience):
    family, ann, ben = seated("chicken", bonus=["duck"], pace_ms=600, patience=patience)
    family.deal("duck duck", upto=1)
    ann.act("quack")
    assert lasts(family, ann) == 2000 * patience
    assert DuckPassed(missed=(1,)) in ann.events
    assert [p.views[0].quacks_due for p in ann.all(protocol.Play)[-2:]] == [1, 2]
    for phone in (ann, ann, ben, ben):
        phone.act("quack")
    assert lasts(family, ann) == 600


@pytest.mark.parametrize("patience", [1, 2])
def test_ruling_10_s_for_the_roosters_number_and_8_s_for_challenges(patience):
    family, ann, _ = seated("chicken", bonus=["rooster"], patience=patience)
    family.deal("rooster")
    slap(family, ann)
    assert (ann.stage, lasts(family, ann)) == ("saying", 10_000 * patience)
    assert (ann.stage, lasts(family, ann)) == ("challenging", 8000 * patience)
    assert ann.view.scores == (1, 0)


@pytest.mark.parametrize(("bonus", "cards"), [(["rooster"], "rooster"), ([], " ".join(rulebook().deck))])
def test_ruling_nobody_scores_if_nobody_slaps_within_4_s_of_the_last_card_or_the_rooster(bonus, cards):
    family, ann, _ = seated("chicken", bonus=bonus)
    family.deal(cards)
    assert lasts(family, ann) == 4000 + GRACE
    assert (ann.view.scores, ann.view.round, ann.view.result.slapper) == ((0, 0), 2, None)


def test_ruling_the_head_farmer_controls_the_replay():
    family, ann, ben = seated("chicken")
    family.deal("egg hen fox")
    slap(family, ben)
    ann.act("challenge")
    assert (ben.stage, ben.act("replay_skip")) == ("replay", "illegal")
    family.skip()
    ann.act("replay_pause")
    family.advance(20_000)
    for action, at in [("replay_next", 2), ("replay_back", 1), ("replay_play", 1)]:
        ann.act(action)
        assert ben.play.pace.replay_at == at
    ann.act("replay_skip")
    assert (ben.stage, lasts(family, ben), ben.view.legal) == ("result", 3000, ("start",))


def test_a_replay_plays_through_by_itself():
    family, ann, ben = seated("chicken")
    family.deal("egg hen fox")
    slap(family, ben)
    ann.act("challenge")
    family.until(lambda: ben.stage == "ready")
    assert [p.pace.replay_at for p in ben.all(protocol.Play) if p.pace.stage == "replay"] == [0, 1, 2, 3]


def test_only_a_helped_seat_is_sent_the_yard():
    family, ann, ben = seated("chicken")
    ann.send(protocol.Help, seat=1, aid=True)
    family.deal("egg egg hen")
    assert (ann.view.help, ben.view.help.count, ann.info.seats[1].aid) == (None, 1, True)


def test_a_pause_deals_the_round_again_unless_every_person_has_the_yard():
    family, ann, _ = seated("chicken")
    for seat, after_the_pause in ((0, "ready"), (1, "turning")):
        ann.send(protocol.Help, seat=seat, aid=True)
        family.deal("egg egg")
        for on in (True, False):
            ann.send(protocol.Pause, on=on)
        assert ann.stage == after_the_pause
    assert (ann.view.number, lasts(family, ann)) == (2, 1500)


@pytest.mark.parametrize("seed", range(5))
def test_people_have_time_to_read_that_a_bot_must_say_the_count(seed):
    family, ann = seated("chicken", people=1, seed=seed, bonus=["rooster"])
    ann.send(protocol.AddBot, bot="hard")
    family.deal("rooster")
    family.until(lambda: ann.stage == "saying")
    assert lasts(family, ann) >= 1500
