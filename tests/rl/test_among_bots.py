import runpy
import shutil
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cluck
from cluck.rl import chicken_v0, kitchen_v0

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "opponents", "settings"),
    [
        (kitchen_v0, ["wary"], {}),
        (kitchen_v0, ["expert"], {"eggs_to_win": 3}),
        (kitchen_v0, ["bold", "random"], {"variant": "pantry-raid", "seat": 2}),
        (chicken_v0, ["hard", "easy"], {"bonus": ["duck"]}),
    ],
)
def test_gymnasiums_own_checks_and_the_spaces_of_pettingzoo(game, opponents, settings):
    env = game.gym_env(opponents, **settings)
    check_env(env)
    for_all = game.env(1 + len(opponents), **{key: settings[key] for key in settings.keys() - {"seat"}})
    assert env.observation_space == for_all.observation_space("player_0")
    assert env.action_space == for_all.action_space("player_0")


def reward_at_random(env, seed):
    seen, _ = env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        assert env.action_masks().tolist() == seen["action_mask"].tolist()
        seen, reward, ended, cut_short, info = env.step(env.action_space.sample(seen["action_mask"]))
        if ended or cut_short:
            assert "illegal" not in info
            return reward


@pytest.mark.parametrize(
    ("game", "opponent"),
    [(kitchen_v0, "wary"), (chicken_v0, "hard"), (chicken_v0, EXAMPLES / "chicken_bot.py")],
)
def test_the_bots_beat_a_learner_that_plays_at_random(game, opponent):
    with game.gym_env([opponent]) as env:
        assert np.mean([reward_at_random(env, seed) for seed in range(40)]) < -0.25


def test_a_masked_action_loses_and_a_game_can_be_cut_short():
    env = kitchen_v0.gym_env(seat=0, max_steps=3)
    env.reset(seed=1)
    assert env.step(2)[1:] == (-1, True, False, {"seat": 0, "illegal": True})
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    assert reward_at_random(env, 1) == 0


@pytest.mark.parametrize("action", [1.5, "roll", None])
def test_an_action_that_is_no_whole_number_is_refused(action):
    env = kitchen_v0.gym_env()
    env.reset(seed=1)
    with pytest.raises(cluck.BadInput, match="Give a whole number"):
        env.step(action)


@pytest.mark.parametrize(
    ("options", "told"),
    [({"opponents": "wary"}, "as a list"), ({"opponents": ["warry"]}, "Did you"), ({"seat": 2}, "no seat 2")],
)
def test_a_table_that_makes_no_sense_says_why(options, told):
    with pytest.raises(cluck.BadInput, match=told):
        kitchen_v0.gym_env(**options)


@pytest.mark.wide
def test_the_example_learns_and_plays_from_its_file(tmp_path):
    file = Path(shutil.copy(EXAMPLES / "trained_bot.py", tmp_path))
    example = runpy.run_path(str(file))
    shares = []
    for batches in (0, 180):
        np.save(example["WEIGHTS"], example["train"](batches))
        shares.append(cluck.simulate("kitchen", [file, "wary"], games=500, seed=1, rotate=True).win_share[0])
    assert shares[1] > shares[0] + 0.1
