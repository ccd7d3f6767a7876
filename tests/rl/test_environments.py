import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

import cluck
from cluck.games.chicken.rulebook import BONUS_CARDS
from cluck.rl import chicken_v0, kitchen_v0

MAKERS = {
    "kitchen": kitchen_v0.env,
    "kitchen for six": lambda: kitchen_v0.env(6, bathroom_redraw=True, first=None),
    "chicken": chicken_v0.env,
    "chicken with everything": lambda: chicken_v0.env(8, bonus=BONUS_CARDS, house_rules=["below_zero"]),
}


# It advises against observations that are dictionaries, which its own masked games have too.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("name", MAKERS)
def test_pettingzoos_own_checks(name):
    env = MAKERS[name]()
    env.reset(seed=1)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env, num_cycles=300)
    seed_test(MAKERS[name], num_cycles=100)


def started(env):
    env.reset(seed=1)
    return env, env.unwrapped._game._match


def seen(env, agent):
    return {key: value.tolist() for key, value in env.observe(agent).items()}


def test_no_observation_holds_another_players_card():
    env, match = started(kitchen_v0.env())
    looks = []
    for card in ("AH", "AS"):
        match.state = match.state.change(1, card=card)
        looks.append((seen(env, "player_0"), seen(env, "player_1")))
    assert (looks[0][0] == looks[1][0], looks[0][1] == looks[1][1]) == (True, False)


def test_no_observation_holds_the_count_or_a_sealed_choice():
    looks = []
    for pile, choice in [(("egg", "egg"), 0), (("fox", "egg"), 1)]:
        env, match = started(chicken_v0.env(3))
        match.state = replace(match.state, pile=pile)
        env.step(choice)
        looks.append((env.agent_selection, seen(env, "player_1"), seen(env, "player_2")))
    assert looks[0] == looks[1]


@pytest.mark.parametrize("action", [2, -1, 99])
def test_a_masked_action_is_refused(action):
    env, _ = started(kitchen_v0.env())
    with pytest.raises(cluck.Refusal):
        env.step(action)


def test_a_game_in_which_nobody_ever_slaps_is_truncated():
    env, _ = started(chicken_v0.env(max_steps=200))
    for _ in range(200):
        assert np.flatnonzero(env.last()[0]["action_mask"]).tolist() == [0, 1]
        env.step(0)
    assert env.last()[1:4] == (0, False, True)


@pytest.mark.parametrize(("game", "features", "actions"), [(kitchen_v0, 52, 6), (chicken_v0, 44, 29)])
def test_a_version_keeps_its_shape_so_that_trained_policies_still_fit(game, features, actions):
    env = game.env()
    assert env.observation_space("player_0")["observation"].shape == (features,)
    assert env.action_space("player_0").n == actions
