"""Two games that differ only in a secret send the same bytes, at the same times, to everyone else."""

import pytest

from cluck import protocol
from tests.table.family import seated


def kitchen(first_card, second_card, holder):
    """Seat 0 passes through a bathroom, is left alone in a kitchen, and redraws there."""
    family, ann, ben = seated("kitchen", turn_seconds=30)
    others = [ben, family.watch(), family.watch("screen")]
    family.start(first_card, "2S", 1, 2, 3, 5, second_card, 1)
    for seat, action in [
        (0, "roll"),
        (0, "pass"),
        (1, "roll"),
        (0, "roll"),
        (1, "roll"),
        (1, "pass"),
        (1, "pass"),
    ]:
        family.advance(700)
        assert (ann, ben)[seat].act(action) == "done"
    assert [ann.act("redraw"), ann.act("roll")] == ["done", "done"]
    assert ben.act("show", seat=0) == "not_your_seat"
    ben.drop()
    ben.connect()
    family.advance(30_000)
    return [phone.transcript for phone in ([ann] if holder else others)]


def test_a_hidden_card_reaches_no_other_player_watcher_or_screen():
    assert kitchen("AH", "KS", holder=False) == kitchen("AS", "KH", holder=False)
    assert kitchen("AH", "KS", holder=True) != kitchen("AS", "KH", holder=True)


@pytest.mark.parametrize("bot", ["bold", "wary", "random", "expert"])
def test_a_bot_takes_as_long_in_a_bathroom_whatever_its_card(bot):
    def times(card):
        family, ann = seated("kitchen", people=1, first=1)
        ann.send(protocol.AddBot, bot=bot)
        family.start("2S", card, 1)
        family.until(lambda: ann.view.turn == 0)
        return ann.transcript[:-1], family.now

    assert times("AH") == times("AS")


def chicken(choice, stage, **settings):
    family, ann, ben, cat = seated("chicken", people=3, **settings)
    others = [ann, cat, family.watch(), family.watch("screen")]
    family.deal("egg")
    if stage == "challenging":
        ann.act("slap")
        family.skip()
    family.advance(300)
    if choice:
        assert ben.act(choice) == "done"
    family.advance(300)
    cat.drop()
    cat.connect()
    family.advance(800)
    assert cat.stage == stage
    return [phone.transcript for phone in others], family.wake_at


def test_a_challenge_a_pass_and_silence_look_alike():
    assert (
        chicken("challenge", "challenging") == chicken("pass", "challenging") == chicken(None, "challenging")
    )


def test_a_calm_slap_a_wait_and_silence_look_alike():
    slap, wait, silence = (
        chicken(choice, "turning", house_rules=["calm"]) for choice in ("slap", "wait", None)
    )
    assert slap == wait == silence


def test_with_no_clock_the_table_sees_that_a_seat_has_answered_but_not_how():
    untimed = {"house_rules": ["calm"], "pace_ms": None}
    assert chicken("slap", "turning", **untimed) == chicken("wait", "turning", **untimed)


def test_someone_who_was_away_is_not_shown_the_cards_that_they_missed():
    def on_return(cards):
        family, _, ben = seated("chicken")
        family.deal(cards, upto=1)
        ben.drop()
        family.advance(3 * 1500)
        return ben.connect().transcript

    assert on_return("egg egg egg fox") == on_return("egg hen hen fox")
