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


def duels(won, tied):
    return Sample(won + tied, 4 * won + 2 * tied, 16 * won + 4 * tied)


@pytest.mark.parametrize(
    ("played", "duelled", "misses"),
    [
        (games(26), duels(30, 70), ()),
        (games(23), duels(30, 70), ("short",)),
        (games(29), duels(30, 70), ("long",)),
        (games(27.9), duels(30, 70), ("unsure",)),
        (games(26, unfinished=20), duels(30, 70), ("endless",)),
        (games(26, (330, 250, 220, 200)), duels(30, 70), ("seats",)),
        (games(26, (33, 25, 22, 20), spread=1), duels(30, 70), ()),
        (games(26), duels(0, 100), ("choices",)),
        (games(26), duels(1, 4), ("choices",)),
    ],
)
def test_a_wish_says_which_of_its_parts_are_missed(played, duelled, misses):
    samples = {"wary": played, "duel": duelled}
    assert Wish(4, (24, 28)).misses(samples) == misses
    assert set(Wish(4, (24, 28), False, False).misses(samples)) == set(misses) - {"seats", "choices"}
