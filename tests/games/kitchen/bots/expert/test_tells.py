import pytest

from cluck.bots.setup import cached_study
from cluck.games.kitchen import events
from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.bots.expert.study import study
from cluck.games.kitchen.bots.expert.tells import Tells
from cluck.games.kitchen.effects.changes import Discarded, Placed, Shown, Traded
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
    return events.Accused(by, 1 - by, card, card[-1] == "H", changes, card[-1] == "H", "accusation")


PASSES = walks(1, BATHROOM), events.Declined(1, "room", "bathroom", ("rooms.bathroom.land",))


def used(*changes, seat=0, rule="accusation.replace_card", other=None):
    return events.Used(seat=seat, room="", other=other, changes=changes, rule=rule)


def chicken(tells, seat=1):
    """The chance that a seat holds one or, with None, that the next card is one."""
    chances = tells.next_card() if seat is None else tells.suspects[seat].sorts
    return sum(chance for chance, sort in zip(chances, tells._standings.sorts, strict=True) if sort.chicken)


def test_someone_who_passes_in_a_bathroom_is_probably_no_chicken():
    once, twice = (chicken(hearing(*PASSES * times)) for times in (1, 2))
    assert 0 < twice < once < 0.2


def test_passing_says_less_about_someone_who_has_been_caught_doing_it_as_a_chicken():
    tells = hearing(*PASSES, caught("2H"), *PASSES)
    assert tells.suspects[1].habits[ANYHOW] > 0.8
    assert chicken(tells) == pytest.approx(1 / 3, abs=0.05)


def test_a_shown_card_is_known_until_it_is_discarded():
    shown = Shown(1, "2H", True)
    assert chicken(hearing(used(shown))) == pytest.approx(1)
    assert chicken(hearing(used(shown, Discarded(1)))) == pytest.approx(0.5, abs=0.02)


def test_what_is_known_of_a_card_goes_with_it_in_a_trade():
    tells = hearing(events.Dealt(0, "2H"), *PASSES, used(Traded(0, (0, 1))))
    assert chicken(tells, 1) == 1
    assert chicken(tells, 0) < 0.2
    assert tells.suspects[0].appearance == "seems_no_chicken"


def test_a_card_that_was_peeked_at_is_known():
    assert chicken(hearing(events.Saw(0, 1, "2S", chicken=False))) == 0


@pytest.mark.parametrize(("card", "habit", "red"), [("2H", BOLD, 1), ("2S", WARY, 0)])
def test_keeping_a_card_in_a_kitchen_gives_away_a_player_who_always_keeps_that_colour(card, habit, red):
    keeps = [walks(1, KITCHEN), events.TurnBegan(1, 2), walks(1, 8)]
    tells = hearing(*[*keeps, caught(card)] * 6, *keeps)
    habits = tells.suspects[1].habits
    assert habits[habit] > habits[ATTENTIVE]
    assert habits[habit] + habits[ATTENTIVE] > 0.9
    assert chicken(tells) == pytest.approx(red, abs=0.1)


@pytest.mark.parametrize(("room", "keeps_chicken"), [("bathroom", True), ("kitchen", False)])
def test_a_good_player_is_taken_to_keep_the_card_that_pays_in_this_house(room, keeps_chicken):
    board = ["front_hall", *[room] * 3, "kitchen", *[room] * 15]
    tells = hearing(walks(1, KITCHEN), events.TurnBegan(1, 2), walks(1, 8), variant={"board": board})
    assert chicken(tells) == pytest.approx(0.6 if keeps_chicken else 0.4, abs=0.03)


def test_turning_down_an_egg_that_costs_a_turn_is_no_mark_of_playing_anyhow():
    def anyhow(*effects):
        nest = {"land": {"may": True, "effects": [{"do": effect} for effect in effects]}}
        declined = events.Declined(1, "room", "bathroom", ("rooms.bathroom.land",))
        return (
            hearing(walks(1, BATHROOM), declined, variant={"rooms": {"bathroom": nest}})
            .suspects[1]
            .habits[ANYHOW]
        )

    assert anyhow("eggs") > 0.9
    assert anyhow("eggs", "miss_turn") < 0.6


def test_swapping_backwards_is_no_habit_of_the_bold_or_the_wary():
    swap = used(Placed(1, 2), Placed(0, 9), seat=1, rule="rooms.living_room.land", other=0)
    tells = hearing(walks(0, 2), walks(1, 9), swap)
    habits = tells.suspects[1].habits
    assert habits[ANYHOW] > habits[ATTENTIVE] > 0.4
    assert habits[BOLD] + habits[WARY] < 0.02


def test_red_cards_that_have_gone_are_counted_until_the_reshuffle():
    reds = [caught("2H")] * 20
    assert chicken(hearing(*reds), None) == pytest.approx(6 / 32, abs=0.02)
    assert chicken(hearing(*reds, events.Reshuffled()), None) == pytest.approx(0.5, abs=0.02)


def test_someone_who_rolls_instead_of_playing_a_king_probably_has_none():
    rule = {"when": "start", "may": True, "effects": [{"do": "eggs"}]}
    variant = {"cards": {"king": {"ranks": ["K"], "rules": [rule]}}}
    before, after = (
        hearing(events.TurnBegan(1, 2), *heard, variant=variant) for heard in ([], [walks(1, 3)])
    )
    king = before._standings.sort_of["KS"]
    assert after.suspects[1].sorts[king] < before.suspects[1].sorts[king] / 3


def test_with_no_red_cards_nobody_is_suspected():
    tells = hearing(caught("2S"), variant={"red_cards": 0})
    assert (chicken(tells, None), chicken(tells)) == (0, 0)


def test_what_was_known_of_a_card_goes_when_the_table_replaces_it():
    assert chicken(hearing(*PASSES, events.NewCard(1, (Discarded(1),)))) == pytest.approx(0.5, abs=0.02)
