from pathlib import Path

import pytest
from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.rules import Outcome, seen_by
from cluck.games.kitchen.board import HOUSE
from cluck.games.kitchen.cards import DECK, is_chicken
from cluck.games.kitchen.effects.changes import Discarded
from cluck.games.kitchen.events import Dealt, Reshuffled, Used
from tests.games.kitchen.positions import (
    HALL,
    KITCHEN,
    LAST_LIVING_ROOM,
    LIVING_ROOM,
    eggs,
    roll,
    spaces,
    table,
)
from tests.games.playing import Played


def test_the_default_board_is_the_house():
    typed = (Path(__file__).parents[2] / "cases" / "house.txt").read_text()
    assert list(HOUSE) == typed.lower().replace(" ", "_").split()


def test_the_deck_is_a_standard_one():
    assert (len(set(DECK)), sum(map(is_chicken, DECK))) == (52, 26)


@pytest.mark.parametrize(("players", "code"), [(1, "too_few_players"), (7, "too_many_players")])
def test_ruling_two_to_six_players(players, code):
    with pytest.raises(Refusal) as refusal:
        Played("kitchen", players)
    assert refusal.value.code == code


def test_the_host_picks_who_starts_or_leaves_it_to_chance():
    assert table("AH AS 2S", first=2).legal(2) == ("roll",)
    match = table("AH AS 2S", first=None)
    match.draw(1)
    assert match.legal(1) == ("roll",)


def test_a_card_may_be_redrawn_once_and_only_when_starting_in_a_kitchen():
    assert table().legal(0) == ("roll",)
    match = table(spaces=[KITCHEN])
    match.act(0, "redraw")
    match.draw("2C")
    assert (match.state.hand(0), match.legal(0)) == ("2C", ("roll",))


@pytest.mark.parametrize("die", [1, 2])
def test_landing_on_the_front_hall_or_passing_it_gives_an_egg(die):
    assert eggs(roll(table(spaces=[19]), die)) == [1, 0]


def test_roll_again_repeats_and_then_acts_on_the_new_space():
    match = roll(table(spaces=[7]), 3, 6, 1)
    assert (spaces(match), match.legal(0)) == ([17, 0], ("show", "pass"))


def test_a_hallway_does_nothing():
    match = roll(table(board=["front_hall"] + ["hallway"] * 7), 2)
    assert (eggs(match), match.state.turn) == ([0, 0], 1)


def test_everyone_pauses_in_a_bathroom_but_only_a_chicken_may_show():
    assert roll(table("AS AH"), 1).legal(0) == ("pass",)


def test_a_wrong_accusation_costs_the_accuser_and_the_card_is_replaced():
    match = roll(table(spaces=[HALL, KITCHEN], eggs=[2, 2]), 4)
    match.act(0, "accuse:1")
    match.draw("2H")
    assert (eggs(match), match.state.hand(1), match.state.discards) == ([1, 2], "2H", ("AS",))


def test_a_right_accusation_moves_an_egg():
    match = roll(table("AS AH", spaces=[HALL, KITCHEN], eggs=[2, 2]), 4)
    match.act(0, "accuse:1")
    assert eggs(match) == [3, 1]


def test_a_player_with_no_eggs_loses_nothing():
    match = roll(table(spaces=[HALL, KITCHEN]), 4)
    match.act(0, "accuse:1")
    assert eggs(match) == [0, 0]


def test_the_discards_become_the_deck_when_it_runs_out():
    match = table(spaces=[KITCHEN])
    match.state = replace(match.state, deck=(), discards=match.state.deck)
    match.act(0, "redraw")
    assert match.draw("AH") == [Reshuffled(), Dealt(0, "AH")]
    assert (len(match.state.deck), match.state.discards) == (50, ())


def test_ruling_the_fifth_egg_wins_at_once_even_in_the_middle_of_a_move():
    match = roll(table(spaces=[19, KITCHEN], eggs=[4]), 4)
    assert (match.outcome, spaces(match)[0]) == (Outcome((0,), "enough_eggs", (5, 0)), HALL)


def test_ruling_leaving_the_front_hall_gives_no_egg_and_spaces_hold_any_number():
    match = roll(table(spaces=[HALL, KITCHEN]), 4)
    assert (eggs(match), spaces(match)) == ([0, 0], [KITCHEN, KITCHEN])


def test_ruling_a_shown_card_is_kept_stays_known_and_can_be_shown_again():
    match = roll(table(), 1)
    match.act(0, "show")
    roll(match, 2)
    assert match.view(None).players[0].card == "AH"
    roll(match, 4).act(0, "show")
    assert eggs(match) == [2, 0]


def test_ruling_a_card_discarded_by_choice_goes_face_down_and_all_see_the_draw():
    match = table(spaces=[KITCHEN])
    match.state = match.state.change(0, shown=True)
    events = [*match.act(0, "redraw"), *match.draw("2H")]
    assert seen_by(events, [1]) == [
        Used(seat=0, room="kitchen", when="start", changes=(Discarded(0),), rule="rooms.kitchen.start")
    ]
    assert match.view(1).players[0].card is None


def test_ruling_a_swap_on_your_own_space_is_not_offered():
    match = roll(table("AH AS 2S", spaces=[HALL, LIVING_ROOM, LAST_LIVING_ROOM]), 2)
    assert match.legal(0) == ("swap:2", "pass")


def test_ruling_nobody_acts_or_gains_an_egg_after_a_swap():
    match = roll(table(spaces=[HALL, LAST_LIVING_ROOM]), 2)
    match.act(0, "swap:1")
    assert (spaces(match), eggs(match), match.legal(1)) == ([19, 2], [0, 0], ("roll",))


def test_ruling_accuse_from_any_space_never_yourself_and_again_by_the_next_player():
    match = roll(table("AH AS 2S", spaces=[HALL, 19, KITCHEN]), 4)
    assert match.legal(0) == ("accuse:2", "pass")
    match.act(0, "accuse:2")
    match.draw("3S")
    assert roll(match, 1).legal(1) == ("accuse:0", "accuse:2", "pass")


def test_ruling_a_right_accusation_pays_even_when_the_accused_has_no_eggs():
    match = roll(table("AS AH", spaces=[HALL, KITCHEN]), 4)
    match.act(0, "accuse:1")
    assert eggs(match) == [1, 0]


def test_house_rule_eggs_to_win():
    assert roll(table(spaces=[19], eggs=[2], eggs_to_win=3), 1).outcome.winners == (0,)
    assert roll(table(spaces=[19], eggs=[4], eggs_to_win=6), 1).outcome is None


def test_house_rule_bathroom_redraw():
    match = roll(table(bathroom_redraw=True), 1)
    match.act(0, "show")
    match.draw("2S")
    assert (eggs(match), match.state.hand(0), match.view(1).players[0].shown) == ([1, 0], "2S", False)


def test_a_win_without_the_eggs_is_put_down_to_the_variants_rule():
    match = roll(table(variant={"win": {"when": "land", "if": "living_room"}}), LIVING_ROOM)
    assert match.outcome == Outcome((0,), "winning_rule", (0, 0))
