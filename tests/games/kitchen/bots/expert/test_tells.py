import pytest

from cluck.bots.setup import cached_study
from cluck.games.kitchen import events
from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.bots.expert.study import study
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.effects.changes import Discarded, Eggs, Placed, Shown
from cluck.games.kitchen.settings import Settings

KITCHEN, BATHROOM = 4, 5
ANYHOW, BOLD, WARY, ATTENTIVE = range(4)


def walks(seat, to):
    return events.Moved(seat, to - 1, to, HOUSE[to], dice=(1,), steps=1, changes=())


def hearing(*heard, variant=None):
    tells = Tells(cached_study(study, Settings(variant=variant), 2))
    for event in heard:
        tells.observe(event)
    return tells


def caught(card, by=0):
    changes = Shown(1 - by, card, card[-1] == "H"), Discarded(1 - by)
    return events.Accused(by, 1 - by, card, card[-1] == "H", changes)


PASSES = walks(1, BATHROOM), events.Declined(1, "room", "bathroom")


def test_someone_who_passes_in_a_bathroom_is_probably_no_chicken():
    once, twice = (hearing(*PASSES * times).suspects[1].chicken for times in (1, 2))
    assert 0 < twice < once < 0.2


def test_passing_says_less_about_someone_who_has_been_caught_doing_it_as_a_chicken():
    rival = hearing(*PASSES, caught("2H"), *PASSES).suspects[1]
    assert rival.habits[ANYHOW] > 0.8
    assert rival.chicken == pytest.approx(1 / 3, abs=0.05)


def test_a_shown_card_is_known_until_it_is_discarded():
    shown = Shown(1, "2H", True)
    kept, traded = (
        hearing(events.Used(seat=0, room="attic", other=1, changes=changes)).suspects[1]
        for changes in ((shown,), (shown, Discarded(1)))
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
    swap = events.Used(seat=1, room="living_room", other=0, changes=(Placed(1, 2), Placed(0, 9)))
    tells = hearing(walks(0, 2), walks(1, 9), swap)
    assert tells.suspects[1].habits[ANYHOW] > 0.8


def test_red_cards_that_have_gone_are_counted_until_the_reshuffle():
    reds = [caught("2H")] * 20
    assert hearing(*reds).next_red == pytest.approx(6 / 32, abs=0.02)
    assert hearing(*reds, events.Reshuffled()).next_red == pytest.approx(0.5, abs=0.02)


def test_a_rule_for_one_colour_gives_the_card_away_by_working_or_by_not_working():
    variant = {"rooms": {"bathroom": {"land": {"if": "not_chicken", "effects": [{"do": "eggs"}]}}}}
    paid, unpaid = (
        hearing(walks(1, BATHROOM), then, variant=variant).suspects[1].chicken
        for then in (events.Used(seat=1, room="bathroom", changes=(Eggs(1, 1),)), events.TurnBegan(0, 2))
    )
    assert paid == 0
    assert unpaid > 0.9


def test_with_no_red_cards_nobody_is_suspected():
    tells = hearing(caught("2S"), variant={"red_cards": 0})
    assert (tells.next_red, tells.suspects[1].chicken) == (0, 0)


def test_what_was_known_of_a_card_goes_when_the_table_replaces_it():
    rival = hearing(*PASSES, events.NewCard(1, (Discarded(1),))).suspects[1]
    assert rival.chicken == pytest.approx(0.5, abs=0.02)
