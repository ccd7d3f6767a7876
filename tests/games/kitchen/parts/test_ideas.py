"""Each Kitchen file of examples/ideas, played."""

from pathlib import Path

import pytest

from cluck.games.kitchen import rules
from cluck.games.kitchen.effects.changes import Eggs
from cluck.variants import load_variant
from tests.games.kitchen.positions import KITCHEN, eggs, roll, spaces, table

IDEAS = Path(__file__).parents[4] / "examples" / "ideas"


def idea(name, cards="AH AS", spaces=(), eggs=()):
    return table(cards, spaces, eggs, variant=load_variant(IDEAS / f"{name}.toml"))


def test_a_joker_lays_in_a_bathroom_and_is_innocent_in_a_kitchen():
    match = roll(idea("jokers", "joker#1 joker#2", spaces=(0, KITCHEN)), 1)
    match.act(0, "show")
    assert (eggs(match), len(match.state.deck)) == ([1, 0], 52)
    match.act(0, "accuse:1")
    assert eggs(match) == [0, 0]


@pytest.mark.parametrize(
    ("card", "action", "after"),
    [
        ("KS", "cards.king.1:1", ([1, 0], [0, 7])),
        ("QH", "cards.queen.1:1", ([0, 1], [7, 0])),
        ("JD", "cards.jack.1", ([0, 1], [3, 7])),
    ],
)
def test_a_face_card_is_shown_played_and_replaced(card, action, after):
    match = idea("face-cards", f"{card} AS", spaces=(0, 7), eggs=(0, 1))
    assert match.legal(0) == ("roll", action)
    assert rules.offered(match.state) == ("roll", "cards.jack.1", "cards.king.1:1", "cards.queen.1:1")
    assert match.act(0, action)[0].changes[0].card == card
    match.draw("KH")
    assert ((eggs(match), spaces(match)), match.legal(0)) == (after, ("roll",))


def test_each_surprise_comes_once_before_the_deck_is_reshuffled():
    match = idea("surprises", "AH AS 2S", eggs=(0, 1, 2))
    roll(match, 3, "birthday")
    assert eggs(match) == [2, 0, 1]
    roll(match, 3, "new_cards", "5H", "6H", "7H")
    assert [player.card for player in match.state.players] == ["5H", "6H", "7H"]
    roll(match, 3, "nap")
    assert match.state.players[2].misses_turn
    match.state = match.state.change(0, space=0).change(1, space=0)
    roll(match, 3)
    assert rules.chance(match.state).options == ("nothing",)
    match.draw("nothing")
    assert roll(match, 3).draw("nap")[0].reshuffled


def test_the_garden_leads_to_the_next_bathroom():
    match = roll(idea("shortcut"), 2)
    assert match.legal(0) == ("go", "pass")
    match.act(0, "go")
    assert (spaces(match), match.legal(0)) == ([5, 0], ("show", "pass"))


@pytest.mark.parametrize(("start", "action", "end", "paid"), [(19, "pass", 1, 1), (1, "rules.1", 19, 0)])
def test_either_way_the_front_hall_pays_only_forwards(start, action, end, paid):
    match = roll(idea("either-way", spaces=(start, 0)), 2)
    assert (match.events[-1].dice, spaces(match)[0]) == ((2,), start)
    match.act(0, action)
    assert (spaces(match)[0], eggs(match)[0]) == (end, paid)


@pytest.mark.parametrize(("card", "after"), [("2S", [1, 2]), ("2H", [3, 1])])
def test_a_bluff_in_a_bathroom_can_be_called(card, after):
    match = roll(idea("bathroom-bluff", f"{card} AS", eggs=(2, 2)), 1)
    match.act(0, "eggs")
    assert match.view(1).players[0].card is None
    roll(match, 4).act(1, "accuse:0")
    assert eggs(match) == after


@pytest.mark.parametrize(("before", "paid"), [((0, 1), 2), ((1, 1), 1), ((2, 1), 1)])
def test_only_the_very_last_player_catches_up(before, paid):
    match = roll(idea("catch-up", spaces=(19, 0), eggs=before), 2)
    assert match.events[-1].changes == (Eggs(0, paid, 1),)


def test_five_eggs_win_only_when_they_are_brought_home():
    assert roll(idea("home-to-win", spaces=(19, 0), eggs=(4, 0)), 2).outcome is None
    match = roll(idea("home-to-win", spaces=(18, 0), eggs=(5, 9)), 6)
    assert (match.outcome.winners, spaces(match)[0]) == ((0,), 0)
