import gc
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from cluck.api.game import record_file
from cluck.bots.errors import BotError
from cluck.catalog import GAMES, replay
from cluck.engine.bot import Bot, StudyingBot
from cluck.engine.errors import BadInput
from cluck.engine.rules import Secret
from cluck.games.chicken.bots import Hard
from cluck.games.kitchen.bots.reference import Wary
from cluck.games.kitchen.lab import run as kitchen_run
from cluck.hosting.server.limits import ServerLimits
from cluck.lab.run import seatings
from cluck.lab.simulation import run_type
from tests.lab.simulating import simulate
from tests.platforms import needs_kernel

ALL_KITCHENS = {"board": ["front_hall"] + ["kitchen"] * 59, "eggs_to_win": 10}


def games_only(results):
    return replace(results, seconds=0, kernel=False)


@pytest.mark.parametrize(
    ("bots", "share"), [(["bold", "random"], 0.78), (["wary", "random"], 0.80), (["wary", "bold"], 0.60)]
)
@needs_kernel
def test_the_reference_bots_win_as_often_as_the_rules_say(bots, share):
    results = simulate("kitchen", bots, games=50_000, seed=1, rotate=True)
    assert results.win_share[0] == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize(("players", "turns"), [(2, 30.5), (4, 43.6), (6, 51.6)])
@needs_kernel
def test_random_games_last_as_long_as_the_rules_say(players, turns):
    results = simulate("kitchen", ["random"] * players, games=20_000, seed=1)
    assert results.mean_turns == pytest.approx(turns, abs=1.5)


@needs_kernel
def test_a_seed_gives_the_same_results_with_any_jobs_and_with_no_kernel(monkeypatch):
    def run(jobs, seed=7):
        return simulate("kitchen", ["wary", "random"], games=523, seed=seed, rotate=True, jobs=jobs)

    compiled = [run(1), run(3)]
    assert run(1, seed=8).lengths != compiled[0].lengths
    monkeypatch.setattr(kitchen_run, "has_kernel", lambda: False)
    plain = run(2)
    assert [results.kernel for results in (*compiled, plain)] == [True, True, False]
    assert games_only(compiled[0]) == games_only(compiled[1]) == games_only(plain)


def test_chicken_chicken_is_the_same_with_any_jobs_and_the_sharper_bot_wins():
    one, two = (simulate("chicken", ["easy", "hard"], games=40, seed=1, jobs=jobs) for jobs in (1, 2))
    assert games_only(one) == games_only(two)
    assert one.win_interval[1][0] > 0.5
    assert sum(one.win_share) == pytest.approx(1)
    assert 1 < one.mean_minutes < 5


def test_a_run_with_no_seed_tells_the_one_that_repeats_it():
    first = simulate("kitchen", ["random"] * 2, games=5)
    assert games_only(simulate("kitchen", ["random"] * 2, games=5, seed=first.seed)) == games_only(first)


@needs_kernel
def test_rotation_gives_every_bot_each_seat_and_each_neighbour():
    orders = seatings(4, rotate=True)
    assert len(set(orders)) == 24
    assert set(Counter((seat, bot) for order in orders[:4] for seat, bot in enumerate(order)).values()) == {1}
    shares = simulate("kitchen", ["wary", "bold", "random", "wary"], games=40_000, seed=1, rotate=True)
    assert shares.win_share[0] == pytest.approx(shares.win_share[3], abs=0.015)


@pytest.mark.parametrize("games", [4, 500])
@needs_kernel
def test_games_that_hardly_end_are_reported_as_unfinished(games):
    results = simulate("kitchen", ["wary"] * 2, games=games, seed=1, settings=ALL_KITCHENS)
    assert (results.unfinished, results.win_share) == (games, (0, 0))
    assert results.mean_turns == results.turn_limit == 1000


@pytest.mark.parametrize("settings", [{}, {"house_rules": ["calm"], "pace_ms": None}])
def test_bots_that_never_act_do_not_play_for_ever(settings):
    class Asleep(Bot):
        def choose(self, view):
            return None

    assert simulate("chicken", [Asleep] * 2, games=1, settings=settings, turn_limit=3).unfinished == 1


@pytest.mark.parametrize(
    ("game", "settings", "players", "clock"),
    [
        (
            "kitchen",
            {**ALL_KITCHENS, "board": ["front_hall", *["roll_again"] * 50, *["kitchen"] * 9]},
            6,
            "turns",
        ),
        pytest.param("chicken", {"house_rules": ["calm"]}, 8, "round", marks=pytest.mark.wide),
    ],
)
def test_the_record_of_a_fault_at_the_usual_turn_limit_is_small_enough_for_the_page(
    game, settings, players, clock
):
    class Late(Wary):
        def choose(self, view):
            assert getattr(view, clock) < run_type(GAMES[game]).default_turn_limit
            return super().choose(view) if game == "kitchen" else None

    with pytest.raises(BotError) as caught:
        simulate(game, [Late] * players, games=1, seed=1, settings=settings)
    assert 100_000 < len(record_file(caught.value.record)) < ServerLimits().upload_bytes


def test_memory_does_not_grow_with_the_games():
    held = []

    def weigh(results):
        if results.games in (50, 250):
            gc.collect()
            held.append(sys.getallocatedblocks())

    simulate("kitchen", ["random"] * 2, games=250, seed=1, progress=weigh)
    assert held[1] - held[0] < 200


@pytest.mark.parametrize(("game", "kind"), [("kitchen", Wary), ("chicken", Hard)])
def test_a_bot_hears_only_its_own_secrets(game, kind):
    heard, seats = set(), set()

    class Nosy(kind):
        def observe(self, event):
            super().observe(event)
            heard.update([event.seat] if isinstance(event, Secret) else [])

        def choose(self, view):
            seats.add(view.seat)
            return super().choose(view)

    simulate(game, [kind, Nosy, kind], games=3, seed=1, jobs=2)
    assert heard == seats == {1}


def test_a_bot_studies_once_for_all_its_games():
    studied, learnt = [], []

    class Student(StudyingBot, Wary):
        @staticmethod
        def study(settings, players):
            studied.append(players)
            return "notes"

        def learn(self, notes):
            learnt.append(notes)

    simulate("kitchen", [Student, Student], games=3)
    assert (studied, learnt) == ([2], ["notes"] * 6)


@pytest.mark.parametrize(("game", "kind"), [("kitchen", Wary), ("chicken", Hard)])
@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (lambda: 1 / 0, r"raised ZeroDivisionError: division by zero \(test_simulation.py, line \d+\)"),
        (lambda: "fly", "played 'fly', but could only play "),
        (lambda: ["roll"], r"played \['roll'\]"),
        (sys.exit, "raised SystemExit"),
    ],
)
def test_a_faulty_bot_is_named_with_the_move_and_a_record_that_leads_to_it(game, kind, slip, told):
    views = []

    class Clumsy(kind):
        def choose(self, view):
            views.append(view)
            return slip() if len(views) == 6 else super().choose(view)

    with pytest.raises(BotError, match=told) as caught:
        simulate(game, [kind, Clumsy], games=1, seed=1)
    record = caught.value.record
    assert f"Clumsy (in seat 1, at move {len(record.inputs) + 1} of game 1, seed 1)" in str(caught.value)
    assert [seat.bot for seat in record.seats] == [kind.__name__, "Clumsy"]
    match = replay(record)
    again = match.rules.view(match.state, caught.value.seat)
    assert again == (replace(views[-1], tempo_ms=None) if game == "chicken" else views[-1])


@pytest.mark.parametrize(("game", "kind"), [("kitchen", Wary), ("chicken", Hard)])
@pytest.mark.parametrize("method", ["__init__", "observe"])
def test_a_bot_may_also_fail_outside_its_turn(game, kind, method):
    broken = type("Broken", (kind,), {method: lambda *arguments: {}["eggs"]})
    with pytest.raises(BotError, match=r"Broken \(in seat 1.*KeyError"):
        simulate(game, [kind, broken], games=1)


def test_a_bot_cannot_slap_before_it_has_seen_the_card():
    hasty = type("Hasty", (Hard,), {"delay": lambda self, view, action: -1})
    with pytest.raises(BotError, match="gave -1 as its delay"):
        simulate("chicken", [hasty, "easy"], games=1)


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"bots": ["warry", "bold"]}, 'Did you mean "wary"'),
        ({"bots": ["wary"]}, "2 to 6 players, not 1"),
        ({"bots": "wary,bold"}, "as a list"),
        ({"bots": [Wary(), "bold"]}, "Give the class Wary itself"),
        ({"bots": ["missing.py", "bold"]}, "missing.py cannot be read"),
        ({"games": 0}, "games must be 1 or more"),
        ({"jobs": 0}, "jobs must be 1 or more"),
        ({"seed": 2**64}, "64 bits"),
        ({"turn_limit": 0}, "turn limit"),
        ({"settings": {"eggs_to_win": 2}}, "eggs_to_win"),
    ],
)
def test_a_run_that_makes_no_sense_says_why(changes, told):
    with pytest.raises(BadInput, match=told):
        simulate(**{"game": "kitchen", "bots": ["wary", "bold"]} | changes)
