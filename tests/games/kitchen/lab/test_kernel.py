"""The kernel and the real rules are fed the same chance, from one seed, and must play the same games."""

from collections import Counter
from random import Random

import pytest
from msgspec import to_builtins

from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects import EVERY_KIND
from cluck.games.kitchen.lab.kernel import play_games
from cluck.games.kitchen.lab.runner import REFERENCE_BOTS, KitchenRun, outcome_within, play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import RULES
from cluck.lab.run import seatings
from cluck.lab.simulation import simulate
from tests.games.variants import example, generated
from tests.lab.simulating import totals_of


def random_run(rng):
    players, weights = rng.randint(2, 6), [rng.random() for _ in ROOMS[1:]]
    first = rng.choice([0, None, players - 1])
    if rng.random() < 0.75:
        settings = Settings(first=first, variant=generated("kitchen", rng.randrange(10**6)))
    else:
        board = ("front_hall", *rng.choices(ROOMS[1:], weights, k=rng.randint(7, 59)))
        settings = Settings(board, rng.randint(3, 10), rng.random() < 0.5, first)
    names = tuple(rng.choices(list(REFERENCE_BOTS), k=players))
    bots = tuple(REFERENCE_BOTS[name] for name in names)
    # A short limit stops games half way, so that positions in mid-game are compared too.
    limit = rng.choice([rng.randint(1, 40), 150])
    return KitchenRun(settings, bots, names, rng.randint(-(2**63), 2**63), rng.random() < 0.5, limit)


def colours(cards):
    return sum(is_chicken(card) << at for at, card in enumerate(cards)), len(cards)


def steps(match):
    """Outcomes of chance, and decisions with more than one option: what the benchmark counts."""
    before, counted = RULES.start(match.settings, len(match.seats)), 0
    for entry, step in match.history():
        counted += entry.by == "chance" or len(RULES.legal(before, entry.by)) > 1
        before = step.state
    return counted


def play_on_both(run, number):
    """Check that the kernel ends one game where the rules do, and give the rules' match."""
    orders = seatings(len(run.entrants), run.rotate)
    bots = [run.entrants[at] for at in orders[number % len(orders)]]
    match = play_kitchen(run.settings, bots, run.seed, number, turn_limit=run.turn_limit)
    totals, game = play_games(run, range(number, number + 1))

    state, outcome, where = match.state, outcome_within(match, run.turn_limit), (run, number)
    winners = tuple(seat for seat, won in enumerate(totals.seat_wins) if won)
    assert winners == (outcome.winners if outcome else ()), where
    assert totals.lengths == ({state.turns: 1} if outcome else {}), where
    starts = [room.start for room in run.settings.rulebook.spaces]
    if not outcome and any(rule and not rule.may and not rule.pick for rule in starts):
        return match  # The rules may have begun the next turn by themselves.
    players = [(p.space, p.eggs, is_chicken(p.card), p.shown) for p in state.players]
    copied = zip(*(game[part][: len(bots)] for part in ("space", "eggs", "chicken", "shown")), strict=True)
    assert list(copied) == players, where
    assert (game["deck"], game["in_deck"]) == colours(state.deck), where
    assert (game["discards"], game["discarded"]) == colours(state.discards), where
    assert game["steps"] == steps(match), where
    return match


def test_generated_variants_and_boards_give_the_same_games():
    rng, met = Random(1), Counter()
    for _ in range(400):
        run = random_run(rng)
        match = play_on_both(run, rng.randrange(10**9))
        outcome = outcome_within(match, run.turn_limit)
        met.update({type(event).__name__ for event in match.events})
        met.update(
            unfinished=not outcome, out_of_turn=bool(outcome) and outcome.winners != (match.state.turn,)
        )
    kinds = ("Reshuffled", "Declined", "Accused", "Used", "TurnMissed", "Won")
    assert min(met[kind] for kind in (*kinds, "unfinished")) >= 20
    assert met["out_of_turn"]


@pytest.mark.parametrize("effect", EVERY_KIND, ids=lambda effect: effect.sentence)
def test_the_kernel_does_and_values_each_effect_as_its_definition_does(effect):
    """The move that may be added to it tips the bots' choice only if both put the same worth on it."""
    used = 0
    for number, nudge in enumerate([0, -3, -1, 1, 3] * 2):
        effects = [to_builtins(effect)]
        if nudge and effect.do != "roll":
            effects.append({"do": "move", "n": nudge})
        den = {"land": {"may": number < 8, "pick": "anyone", "effects": effects}}
        board = ["front_hall", *["den", "den", "kitchen"] * 3]
        settings = Settings(variant={"board": board, "rooms": {"den": den}, "start_eggs": 1})
        run = KitchenRun(settings, tuple(REFERENCE_BOTS.values()), tuple(REFERENCE_BOTS), 1, True, 40)
        match = play_on_both(run, number)
        used += sum(event.type == "used" and event.room == "den" for event in match.events)
    assert used >= 10


@pytest.mark.parametrize(
    ("name", "turns", "shares"),
    [
        ("pantry-raid", 10.12, (0.540, 0.460)),
        ("pantry-raid", 12.79, (0.302, 0.263, 0.234, 0.201)),
        ("slippery-stairs", 15.07, (0.541, 0.459)),
        ("slippery-stairs", 23.98, (0.283, 0.258, 0.239, 0.219)),
    ],
)
def test_the_examples_give_the_figures_of_another_implementation(name, turns, shares):
    bots = ["random"] * len(shares)
    results = simulate(KitchenRun, bots, games=100_000, seed=1, settings={"variant": example(name)})
    assert results.kernel
    assert results.mean_turns == pytest.approx(turns, abs=0.12)
    assert results.win_share == pytest.approx(shares, abs=0.008)


def test_a_win_as_the_turn_after_the_last_begins_is_too_late():
    perch = {"start": {"effects": [{"do": "eggs", "n": 5}]}}
    settings = {"variant": {"board": ["front_hall", *["perch"] * 7], "rooms": {"perch": perch}}}
    for games in (10, 500):
        results = simulate(KitchenRun, ["bold"] * 2, games=games, seed=1, settings=settings, turn_limit=2)
        assert (results.kernel, results.unfinished) == (games == 500, games)


def test_one_game_leaves_nothing_behind_for_the_next():
    rng = Random(2)
    for _ in range(10):
        run = random_run(rng)
        plain, (compiled, _) = totals_of(run, range(3, 13)), play_games(run, range(3, 13))
        assert (compiled.wins, compiled.seat_wins) == (plain.wins, plain.seat_wins)
        assert compiled.lengths == plain.lengths
