import pytest

from cluck.engine.errors import BadInput
from cluck.games.kitchen.lab.board_search.trials import Sample
from cluck.games.kitchen.lab.board_search.wish import Wish, read_range


@pytest.mark.parametrize(
    "typed",
    [
        "8-12",
        "8\u201312",
        " 8 \u2014 12 ",
        "8..12",
        "8 to 12",
        "8-12 min",
        "8,0-12.0",
        "10",
        "10-10",
        "\uff11\uff10",
    ],
)
def test_a_range_is_read_as_people_type_it(typed):
    assert read_range(typed, "minutes") == (8, 12)


@pytest.mark.parametrize(
    "typed", ["", "ten", "-5", "8-", "8-12-16", "nan", "1e9", "0", "12-8", "1,000", "5 turns"]
)
def test_nonsense_is_no_range(typed):
    with pytest.raises(BadInput):
        read_range(typed, "minutes")


def games(turns, wins=(250, 250, 250, 250), unfinished=0, spread=10):
    count = sum(wins) + unfinished
    return Sample(
        count, round(count * turns), round(count * (turns**2 + spread**2)), unfinished, (*wins, 0, 0)
    )


def expert(wins, games):
    return Sample(games, wins)


@pytest.mark.parametrize(
    ("played", "skill", "misses"),
    [
        (games(26), expert(90, 200), ()),
        (games(23), expert(90, 200), ("short",)),
        (games(29), expert(90, 200), ("long",)),
        (games(27.9), expert(90, 200), ("unsure",)),
        (games(26, unfinished=20), expert(90, 200), ("endless",)),
        (games(26, (330, 250, 220, 200)), expert(90, 200), ("seats",)),
        (games(26, (33, 25, 22, 20), spread=1), expert(90, 200), ()),
        (games(26), expert(50, 200), ("choices",)),
        (games(26), expert(3, 8), ("choices",)),
    ],
)
def test_a_wish_says_which_of_its_parts_are_missed(played, skill, misses):
    samples = {"wary": played, "bold": played, "random": played, "skill": skill}
    assert Wish(4, (24, 28)).misses(samples) == misses
    assert set(Wish(4, (24, 28), False, False).misses(samples)) == set(misses) - {"seats", "choices"}


def test_a_length_is_the_mean_of_the_styles_and_not_the_slowest_ones():
    samples = {"wary": games(56), "bold": games(24), "random": games(40), "skill": expert(90, 200)}
    assert Wish(4, (48, 72)).misses(samples) == ("short",)
    assert Wish(4, (36, 44)).length(samples).value == 40
    assert Wish(4, (48, 72), styles=("wary",)).misses(samples) == ()
