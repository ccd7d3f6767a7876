import pytest

from cluck.engine.input.plain_data import BadKey
from cluck.games.chicken.parts.moves import Move, best_worth
from cluck.games.chicken.rulebook import PRINTED
from cluck.games.chicken.text.counters import CounterWords
from cluck.locales.wording import Wording

PLACES = {"egg": 0, "hen": 1}


@pytest.mark.parametrize(
    ("move", "after", "moved", "clause"),
    [
        (Move(to="egg", n=2), [5, 1], 2, "add two eggs"),
        (Move(source="egg"), [2, 1], 1, "take away an egg, if you can"),
        (Move(source="egg", n="all"), [0, 1], 3, "take away all the free eggs"),
        (Move(source="egg", n=5), [0, 1], 3, "take away five eggs (or as many as there are)"),
        (Move(source="egg", to="hen"), [2, 2], 1, "sit a hen on an egg, if you can"),
        (Move(source="hen", to="egg", n="all"), [4, 0], 1, "chase all the hens off their eggs"),
    ],
)
def test_a_move_does_what_its_clause_says_to_three_eggs_and_a_hen(move, after, moved, clause):
    yard = [3, 1]
    assert move.carry_out(yard, PLACES) == moved
    assert yard == after
    assert move.clause(CounterWords(PRINTED.counters, Wording("en"))) == clause


@pytest.mark.parametrize(
    ("move", "key"),
    [
        (Move(), "move"),
        (Move(to="egg", n="all"), "move.n"),
        (Move(source="cat"), "move.from"),
        (Move(to="cat"), "move.to"),
    ],
)
def test_a_move_that_means_nothing_is_refused_by_its_key(move, key):
    with pytest.raises(BadKey) as refused:
        move.check("move", PLACES)
    assert refused.value.key == key


def test_a_thing_is_at_best_worth_what_any_run_of_moves_makes_of_it():
    worth = {None: 0, "egg": 1, "hen": 0, "chick": 3, "dog": 0}
    moves = [Move("egg", "hen"), Move("hen", "chick"), Move(to="egg"), Move("dog")]
    assert best_worth(worth, moves) == {None: 0, "egg": 3, "hen": 3, "chick": 3, "dog": 0}
