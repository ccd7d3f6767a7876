import pytest
from msgspec.structs import replace

from cluck.engine.errors import Refusal
from cluck.engine.rules import Outcome
from cluck.games.chicken.events import DuckPassed
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from tests.games.playing import Played

FIVE = "egg egg egg egg egg"


def dealt(cards, scores=(0, 0, 0), **settings):
    match = Played("chicken", len(scores), bonus=BONUS_CARDS, **settings)
    match.state = replace(match.state, scores=scores)
    match.act(0, "start")
    for card in cards.split():
        if match.state.phase == "choosing":
            match.call("timeout")
        match.act(0, "turn")
        match.draw(card)
    return match


def slapped(match, by=0, challengers=(), said=None):
    match.act(by, "slap")
    if said is not None:
        match.act(by, f"say:{said}")
    for seat in match.state.unanswered:
        match.act(seat, "challenge" if seat in challengers else "pass")
    return match.state.scores


def test_a_right_slap_scores_and_costs_each_challenger_one_but_never_below_zero():
    assert slapped(dealt(FIVE, (0, 2, 0)), challengers=[1, 2]) == (1, 1, 0)


def test_a_wrong_slap_pays_each_challenger_and_costs_the_slapper_nothing():
    assert slapped(dealt("egg egg egg egg", (1, 0, 0)), challengers=[1, 2]) == (1, 1, 1)


def test_more_than_five_is_right_too():
    assert slapped(dealt(FIVE + " egg"), challengers=[1]) == (1, 0, 0)


def test_ruling_an_unchallenged_slap_scores_even_when_wrong():
    assert slapped(dealt("fox")) == (1, 0, 0)


def test_ruling_a_slap_is_judged_on_the_card_on_top_and_an_earlier_five_does_not_count():
    assert slapped(dealt(FIVE + " hen"), challengers=[1]) == (0, 1, 0)


def test_cards_turned_after_the_slap_are_void_even_a_rooster():
    match = dealt(FIVE + " hen rooster")
    match.call("void:5")
    assert slapped(match, challengers=[1]) == (1, 0, 0)
    assert len(match.state.result.beats) == 5


def test_ruling_the_first_seat_is_the_first_head_farmer_and_plays_like_everyone():
    assert [Played("chicken", 3).legal(seat) for seat in range(3)] == [("start",), (), ()]
    match = dealt("egg")
    assert "slap" in match.legal(0)
    match.act(1, "slap")
    assert match.legal(0) == ("challenge", "pass")


def test_the_head_farmer_moves_left_each_round():
    match = dealt("egg", (0, 0))
    slapped(match)
    assert (match.legal(0), match.legal(1)) == ((), ("start",))
    assert (match.state.deck, match.state.pile) == (rulebook(None, BONUS_CARDS).deck, ())


def test_ruling_there_is_no_slapping_before_the_first_card():
    with pytest.raises(Refusal):
        dealt("").act(1, "slap")


def test_ruling_challenges_are_secret_and_no_answer_is_no_challenge():
    match = dealt("egg")
    match.act(0, "slap")
    before = match.view(2)
    match.act(1, "challenge")
    assert match.view(2) == before
    match.call("timeout")
    assert match.state.result.challengers == (1,)


def test_the_rooster_stops_the_cards_and_only_the_exact_count_is_right():
    assert "turn" not in dealt("egg rooster").legal(0)
    assert slapped(dealt("egg rooster"), said=1, challengers=[1]) == (1, 0, 0)
    assert slapped(dealt("rooster"), said=0, challengers=[1]) == (1, 0, 0)
    assert slapped(dealt(FIVE + " egg rooster"), said=5, challengers=[1]) == (0, 1, 0)


def test_ruling_the_roosters_number_comes_before_the_challenges_and_none_is_a_wrong_one():
    match = dealt("rooster")
    match.act(0, "slap")
    assert match.legal(1) == ()
    match.call("timeout")
    match.act(1, "challenge")
    match.act(2, "pass")
    assert match.state.scores == (0, 1, 0)


def test_ruling_everyone_sees_the_true_count_once_a_round_is_scored():
    match = dealt("egg egg hen")
    assert match.view(None).result is None
    slapped(match)
    assert match.view(None).result.count == 1


def test_ruling_one_quack_for_the_first_duck_two_for_the_second_and_a_miss_costs_nothing():
    match = dealt("duck", (1, 1, 1))
    for seat in (0, 1, 1):
        match.act(seat, "quack")
    assert match.act(0, "turn") == (DuckPassed(missed=(2,)),)
    match.draw("duck")
    for seat in (0, 1, 1):
        match.act(seat, "quack")
    assert match.act(0, "turn") == (DuckPassed(missed=(0, 2)),)
    assert match.state.scores == (1, 1, 1)


def test_players_who_finish_their_eggs_in_the_same_round_share_the_victory():
    match = dealt("egg", (2, 2, 2))
    slapped(match, challengers=[1, 2])
    assert match.outcome == Outcome((1, 2), "whole_egg", (2, 3, 3))


def test_a_redeal_keeps_the_scores_and_the_head_farmer():
    match = dealt("egg hen", (1, 2, 0))
    match.call("redeal")
    assert (match.state.scores, match.state.pile, match.legal(0)) == ((1, 2, 0), (), ("start",))


def test_exactly_five_makes_six_wrong_but_the_roosters_count_goes_first():
    rule = {"house_rules": ["exactly_five"]}
    assert slapped(dealt(FIVE, **rule), challengers=[1]) == (1, 0, 0)
    assert slapped(dealt(FIVE + " egg", **rule), challengers=[1]) == (0, 1, 0)
    assert slapped(dealt("egg rooster", **rule), said=1, challengers=[1]) == (1, 0, 0)


def test_below_zero_lets_scores_fall_to_minus_three():
    assert slapped(dealt(FIVE, (0, 0, -3), house_rules=["below_zero"]), challengers=[1, 2]) == (1, -1, -3)


def test_in_calm_mode_the_slapper_is_drawn_by_lot_and_the_others_may_challenge():
    match = dealt(FIVE, house_rules=["calm"])
    for seat, action in enumerate(["slap", "wait", "slap"]):
        match.act(seat, action)
    assert match.rules.chance(match.state).options == (0, 2)
    match.draw(2)
    assert [match.legal(seat) for seat in range(3)] == [("challenge", "pass"), ("challenge", "pass"), ()]


def test_in_calm_mode_nobody_scores_if_all_wait_on_the_rooster():
    match = dealt("egg rooster", house_rules=["calm"])
    for seat in range(3):
        match.act(seat, "wait")
    assert (match.state.scores, match.state.round, match.state.result.slapper) == ((0, 0, 0), 2, None)
