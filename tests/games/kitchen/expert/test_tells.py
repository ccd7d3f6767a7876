import pytest

from cluck.games.kitchen import events
from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.expert.tells import Tells

KITCHEN, BATHROOM = 4, 5
ANYHOW, BOLD, WARY, ATTENTIVE = range(4)


def walks(seat, to):
    return events.Moved(seat, 1, to - 1, to, HOUSE[to], egg=False)


def hearing(*heard):
    tells = Tells(HOUSE, 2)
    for event in heard:
        tells.observe(event)
    return tells


def caught(card, by=0):
    return events.Accused(by, 1 - by, card, chicken=card[-1] == "H", lost=False)


def test_someone_who_passes_in_a_bathroom_is_probably_no_chicken():
    passes = events.Declined(1, "bathroom")
    once, twice = (hearing(*[passes] * times).suspects[1].chicken for times in (1, 2))
    assert 0 < twice < once < 0.2


def test_passing_says_less_about_someone_who_has_been_caught_doing_it_as_a_chicken():
    passes = events.Declined(1, "bathroom")
    rival = hearing(walks(1, KITCHEN), passes, caught("2H"), passes).suspects[1]
    assert rival.habits[ANYHOW] > 0.8
    assert rival.chicken == pytest.approx(1 / 3, abs=0.05)


def test_a_shown_card_is_known_until_it_is_discarded():
    kept, traded = (
        hearing(events.Showed(seat=1, card="2H", discarded=discarded)).suspects[1]
        for discarded in (False, True)
    )
    assert kept.chicken == pytest.approx(1)
    assert traded.chicken == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize(("card", "habit", "red"), [("2H", BOLD, 1), ("2S", WARY, 0)])
def test_keeping_a_card_in_a_kitchen_gives_away_a_player_who_always_keeps_that_colour(card, habit, red):
    keeps = [walks(1, KITCHEN), events.TurnBegan(1, 2), walks(1, 8)]
    rival = hearing(*[*keeps, caught(card)] * 6, *keeps).suspects[1]
    assert rival.habits[habit] > 0.9
    assert rival.chicken == pytest.approx(red, abs=0.1)


def test_swapping_backwards_is_the_mark_of_someone_who_plays_anyhow():
    tells = hearing(walks(0, 2), walks(1, 9), events.Swapped(seat=1, other=0))
    assert [suspect.space for suspect in tells.suspects] == [9, 2]
    assert tells.suspects[1].habits[ANYHOW] > 0.8


def test_red_cards_that_have_gone_are_counted_until_the_reshuffle():
    reds = [caught("2H")] * 20
    assert hearing(*reds).next_red == pytest.approx(6 / 32, abs=0.02)
    assert hearing(*reds, events.Reshuffled()).next_red == pytest.approx(0.5, abs=0.02)
