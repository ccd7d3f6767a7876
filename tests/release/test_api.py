"""A seed gives the games that it gave, from `Game`, `simulate` and the two environments."""

import json
import shutil
from hashlib import sha256
from random import Random

import msgspec
import pytest

import cluck
from cluck import rl
from tests.cli.running import cluck as command
from tests.release.pinned import FIXTURES, narrowed, pinned


def plain(value):
    return json.loads(msgspec.json.encode(value))


def play(name, players, seed, settings):
    game, rng = cluck.Game(name, players, seed=seed, **settings), Random(seed)
    offers, views = [], []
    while not game.outcome:
        offer = [(seat, action) for seat in game.waiting for action in game.legal(seat)]
        offers.append(" ".join(f"{seat}={action}" for seat, action in offer))
        if len(offers) % 25 == 1:
            views += [game.view(seat) for seat in (None, len(offers) % players)]
        # Left to chance, a slap would end every round on its first cards.
        patient = [move for move in offer if move[1] != "slap" or rng.random() < 0.05]
        if patient:
            game.play(*rng.choice(patient))
        else:
            game.timeout()
    return plain({"offers": offers, "views": views, "events": game.events(0), "outcome": game.outcome})


def simulate(bots, options):
    result = cluck.simulate("kitchen", bots, **options)
    return plain([result.games, result.win_share, result.win_interval, result.mean_turns, result.unfinished])


def episode(name, settings):
    env, rng, seen = getattr(rl, name).env(**settings), Random(1), sha256()
    env.reset(seed=1)
    for agent in env.agent_iter():
        observation, reward, ended, cut, _ = env.last()
        mask = observation["action_mask"].tolist()
        seen.update(json.dumps([agent, observation["observation"].tolist(), mask, reward]).encode())
        env.step(None if ended or cut else rng.choice([action for action, on in enumerate(mask) if on]))
    return seen.hexdigest()


@pytest.mark.parametrize("case", pinned("games.json"), ids=lambda case: f"{case['call'][:3]}")
def test_a_seeded_game(case):
    assert narrowed(play(*case["call"]), case["gave"]) == case["gave"]


@pytest.mark.parametrize("case", pinned("simulations.json"), ids=lambda case: ",".join(case["call"][0]))
def test_a_seeded_simulation_among_the_reference_bots(case):
    assert simulate(*case["call"]) == case["gave"]


@pytest.mark.parametrize(
    "case", pinned("episodes.json") + pinned("episodes-house-rules.json"), ids=lambda case: case["call"][0]
)
def test_a_seeded_episode(case):
    assert episode(*case["call"]) == case["gave"]


@pytest.mark.parametrize("case", pinned("commands.json"), ids=lambda case: case["call"][0])
def test_a_command_prints_the_same_json(case):
    assert narrowed(json.loads(command(*case["call"], "--json").out), case["gave"]) == case["gave"]


def test_a_seeded_tournament_saves_the_same_standings(tmp_path):
    line = "tournament kitchen wary bold random --games 10 --seed 1 --jobs 1 --json -o"
    today = json.loads(command(*line.split(), tmp_path / "standings.csv").out)
    assert narrowed(today, pinned("tournament-1.json")) == pinned("tournament-1.json")
    assert (tmp_path / "standings.csv").read_bytes() == (FIXTURES / "tournament-1.csv").read_bytes()


def test_the_games_of_a_database_are_listed_as_they_were(tmp_path):
    shutil.copy(FIXTURES / "cluck.db", tmp_path)
    today = json.loads(command("games", "--data", tmp_path, "--json").out)
    assert narrowed(today, pinned("real-games-1.json")) == pinned("real-games-1.json")
