import pickle
from dataclasses import replace

import pytest

from cluck.bots.errors import BotError
from cluck.catalog import GAMES, replay
from cluck.games.kitchen.bots.reference import Wary
from cluck.games.kitchen.settings import Settings
from cluck.lab.simulation import run_type
from tests.lab.simulating import simulate, totals_of


@pytest.fixture
def forget_simulation(monkeypatch):
    return lambda name: monkeypatch.setitem(GAMES, name, replace(GAMES[name], simulation=None))


def test_a_game_of_turns_has_the_same_winners_on_its_plain_rules(forget_simulation):
    own = simulate("kitchen", ["wary", "random", "bold"], games=12, seed=3, rotate=True)
    forget_simulation("kitchen")
    plain = simulate("kitchen", ["wary", "random", "bold"], games=12, seed=3, rotate=True)
    assert plain.win_share == own.win_share
    assert plain.seat_share == own.seat_share
    assert plain.mean_minutes is None


def test_a_race_goes_to_the_quicker_bot_and_the_table_calls_when_nobody_acts(forget_simulation):
    forget_simulation("chicken")
    results = simulate("chicken", ["easy", "hard"], games=10, seed=1)
    assert results.unfinished == 0
    assert results.win_share[1] > 0.7


def test_a_game_is_given_up_at_the_turn_limit(forget_simulation):
    forget_simulation("kitchen")
    assert simulate("kitchen", ["wary", "wary"], games=2, turn_limit=3).unfinished == 2


def test_a_faulty_bot_is_named_with_a_record_that_leads_to_its_move(forget_simulation):
    class Clumsy(Wary):
        def choose(self, view):
            return "fly"

    forget_simulation("kitchen")
    with pytest.raises(BotError, match=r"Clumsy \(in seat 1.*played 'fly'") as caught:
        simulate("kitchen", ["wary", Clumsy], games=1, seed=1)
    assert replay(caught.value.record).state.turn == 1


def test_a_run_can_be_sent_to_another_job(forget_simulation):
    forget_simulation("kitchen")
    kind = run_type(GAMES["kitchen"])
    run = kind(Settings(), (Wary, Wary), kind.usual_bots, 1, False, 1000)
    sent = pickle.loads(pickle.dumps(run))
    assert totals_of(sent, range(3)).lengths == totals_of(run, range(3)).lengths
