import pytest

from cluck.engine.variant import Variant
from cluck.games.chicken import target_reachable
from cluck.games.chicken.lab.exact import OverBudgetError, first_reached
from cluck.games.chicken.rulebook import BONUS_CARDS, rulebook
from cluck.games.chicken.target_reachable import never_reaches_target
from tests.games.variants import generated


def exactly_five(bonus=(), **moves):
    cards = {id: {"copies": 10, "cases": [{"moves": [move]}]} for id, move in moves.items()}
    return rulebook(Variant.of({"cards": cards}), bonus, ("exactly_five",))


def lays(n):
    return {"to": "egg", "n": n}


def eats(n):
    return {"from": "egg", "n": n}


@pytest.mark.parametrize(
    ("book", "never"),
    [
        (exactly_five(), False),
        (exactly_five(egg=lays(2), hen=eats(2)), True),
        (exactly_five(BONUS_CARDS, egg=lays(2), hen=eats(2)), True),
        (exactly_five(egg=lays(2), hen=eats("all")), True),
        (exactly_five(egg=lays(2), hen=eats(1)), False),
        (exactly_five(egg=lays(2), hen=eats(3)), False),
        (exactly_five(egg=lays(3), hen=lays(4)), True),
        (exactly_five(egg=lays(3), hen=lays(2)), False),
    ],
)
def test_whether_a_deck_can_make_exactly_five(book, never):
    assert never_reaches_target(book) == never


def test_a_search_that_is_cut_short_claims_nothing(monkeypatch):
    monkeypatch.setattr(target_reachable, "MOST_TRIES", 6)
    assert not never_reaches_target(exactly_five(egg=lays(3), hen=lays(4)))


def test_it_agrees_with_the_exact_odds():
    verdicts = set()
    for seed in range(40):
        book = rulebook(Variant.of(generated("chicken", seed)), (), ("exactly_five",))
        try:
            chances = first_reached(book, 3000, lambda percent: None)
        except OverBudgetError:
            continue
        verdicts.add((never_reaches_target(book), any(chances.values())))
    assert (False, True) in verdicts
    assert (True, True) not in verdicts
