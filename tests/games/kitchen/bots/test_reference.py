from random import Random

import pytest

from cluck.games.kitchen.bots.reference import Bold, Wary
from tests.games.kitchen.positions import HALL, KITCHEN, LIVING_ROOM, roll, table


@pytest.mark.parametrize(
    ("bot", "cards", "action"),
    [(Bold, "AS 2S", "redraw"), (Bold, "AH 2S", "roll"), (Wary, "AS 2S", "roll"), (Wary, "AH 2S", "redraw")],
)
def test_bold_redraws_black_and_wary_red(bot, cards, action):
    assert bot().choose(table(cards, spaces=[KITCHEN]).view(0)) == action


def test_reference_bots_swap_only_forwards_and_as_far_as_they_can():
    assert Bold().choose(roll(table("AH AS 2S", spaces=[KITCHEN, 19, 9]), 2).view(0)) == "swap:1"
    assert Bold().choose(roll(table(spaces=[KITCHEN, LIVING_ROOM]), 2).view(0)) == "pass"


def test_reference_bots_accuse_shown_chickens_then_most_eggs_then_by_lot():
    match = roll(table("AS AH 2S 3S", spaces=[HALL, 4, 8, 13], eggs=[0, 0, 3, 3]), 4)
    assert {Wary(Random(seed)).choose(match.view(0)) for seed in range(20)} == {"accuse:2", "accuse:3"}
    match.state = match.state.change(1, shown=True)
    assert Wary().choose(match.view(0)) == "accuse:1"
