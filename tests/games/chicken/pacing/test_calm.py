import pytest

from cluck import protocol
from cluck.engine.match import Match
from cluck.games.chicken.spec import RULES
from tests.games.chicken.pacing.test_stages import GRACE, lasts
from tests.table.family import Family, seated

UNTIMED = {"house_rules": ["calm"], "pace_ms": None}
AN_HOUR = 3_600_000


def test_in_calm_mode_silence_is_waiting_once_the_cards_time_is_up():
    family, ann, ben = seated("chicken", house_rules=["calm"])
    family.deal("egg")
    assert lasts(family, ann) == 1500 + GRACE
    ben.act("slap")
    assert ben.act("slap") == "repeated"
    assert (lasts(family, ann), ann.view.slapper) == (1500 + GRACE, 1)


def test_in_calm_mode_with_no_clock_all_must_answer():
    family, ann, ben = seated("chicken", house_rules=["calm"], pace_ms=None)
    family.deal("egg")
    ann.act("wait")
    assert (family.wake_at, ann.play.pace.waiting_for) == (None, (1,))
    ben.act("wait")
    assert ann.view.legal == ("turn",)


def test_ruling_with_no_clock_the_roosters_number_and_challenges_wait_and_all_see_for_whom():
    family, ann, ben, cat = seated("chicken", people=3, bonus=["rooster"], **UNTIMED)
    tv = family.watch("screen")
    family.deal("rooster")
    for phone, action, stage, awaited in [
        (ann, "slap", "turning", (1, 2)),
        (ben, "wait", "turning", (2,)),
        (cat, "wait", "saying", (0,)),
        (ann, "say:0", "challenging", (1, 2)),
        (cat, "challenge", "challenging", (1,)),
    ]:
        assert phone.act(action) == "done"
        family.advance(AN_HOUR)
        assert (tv.stage, tv.play.pace.waiting_for, tv.play.pace.clock) == (stage, awaited, None)
    ben.act("pass")
    assert (tv.stage, tv.view.result.challengers) == ("replay", (2,))


def test_with_no_clock_a_challenge_and_an_agreement_look_alike():
    def seen_by_others(answer):
        family, ann, ben, cat = seated("chicken", people=3, **UNTIMED)
        tv = family.watch("screen")
        family.deal("egg")
        for phone, action in ((ann, "slap"), (ben, "wait"), (cat, "wait"), (ben, answer)):
            assert phone.act(action) == "done"
        return [phone.transcript for phone in (ann, cat, tv)]

    assert seen_by_others("challenge") == seen_by_others("pass")


@pytest.mark.parametrize(("absent", "stage"), [(1, "saying"), (0, "challenging")])
def test_ruling_stand_ins_answer_for_the_absent(absent, stage):
    family, *phones = seated("chicken", bonus=["rooster"], **UNTIMED)
    family.deal("rooster")
    phones[0].act("wait")
    phones[1].act("slap")
    here = phones[1 - absent]
    if stage == "challenging":
        here.act("say:0")
    phones[absent].drop()
    family.advance(29_000)
    assert here.stage == stage
    family.until(lambda: here.stage != stage)
    assert (here.view.result or here.view).said == 0


def test_anyone_can_call_a_stand_in_for_a_slapper_who_walks_away_from_an_open_page():
    family, ann, ben = seated("chicken", bonus=["rooster"], **UNTIMED)
    family.deal("rooster")
    ann.act("slap")
    ben.act("wait")
    family.advance(30_000)
    assert ben.send(protocol.StandIn, seat=0, on=True) == "done"
    family.until(lambda: ben.stage == "challenging")


def test_a_phone_that_locks_over_a_card_costs_nobody_the_round():
    family, ann = seated("chicken", people=1, **UNTIMED)
    ann.send(protocol.AddBot)
    family.deal("egg")
    ann.drop()
    family.advance(AN_HOUR)
    ann.connect()
    assert (ann.view.number, ann.view.legal, ann.info.seats[0].missed) == (1, ("slap", "wait"), False)


def test_someone_whose_stand_in_let_a_card_go_by_has_missed_it():
    family, ann, ben = seated("chicken", **UNTIMED)
    family.deal("egg")
    ben.drop()
    assert not ann.info.seats[1].missed
    ann.act("wait")
    family.until(lambda: "turn" in ann.view.legal)
    assert ben.connect().info.seats[1].missed


def test_a_restart_deals_an_untimed_round_again():
    family, ann, _ = seated("chicken", **UNTIMED)
    family.deal("egg")
    family.restart()
    assert ann.connect().stage == "ready"


@pytest.mark.parametrize(
    ("head_starts", "ever_drawn"),
    [((0, 0, 0, 0), {0, 1, 2}), ((200, 400, 400, 1000), {1, 2}), ((200, 0, 0, 0), {0})],
)
def test_ruling_the_lot_is_among_the_slappers_with_the_largest_head_start(head_starts, ever_drawn):
    drawn = set()
    for seed in range(20):
        family = Family("chicken", seed, **UNTIMED)
        phones = [family.join() for _ in head_starts]
        for seat, ms in enumerate(head_starts):
            family.host.send(protocol.Help, seat=seat, head_start_ms=ms)
        family.deal("egg")
        for phone, action in zip(phones, ("slap", "slap", "slap", "wait"), strict=True):
            phone.act(action)
        assert phones[3].view.lot == phones[3].events[-1].lot == (0, 1, 2)
        assert Match.replay(RULES, family.record).state == family.state
        drawn.add(phones[3].view.slapper)
    assert drawn == ever_drawn
