from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

import cluck
from cluck.games.chicken.rulebook import BONUS_CARDS
from cluck.rl import chicken_v0, kitchen_v0
from cluck.variants import load_variant
from tests.games.variants import EXAMPLES, KITCHEN_IDEAS, example, generated, largest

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


VARIANTS = {
    **{name: example(name) for name in EXAMPLES},
    **{name: load_variant(name) for name in KITCHEN_IDEAS},
    **{f"{name} {seed}": generated(name, seed) for name in ("kitchen", "chicken") for seed in range(8)},
    "largest": largest(),
    "far below zero": {"game": "chicken", "pieces": 1, "target": 2, "house_rules": ["below_zero"]},
}


def made(variant, players=3, **options):
    return getattr(cluck.rl, f"{variant['game']}_v0").env(players, variant=variant, **options)


@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("name", VARIANTS)
def test_pettingzoos_own_checks_on_a_variant(name):
    env = made(VARIANTS[name], max_steps=60)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    env.reset(seed=1)
    api_test(env, num_cycles=30)


@pytest.mark.parametrize("name", ["kitchen", "chicken"])
def test_the_mask_offers_every_choice_of_any_variant_and_the_features_stay_in_their_space(name):
    for seed in range(40):
        env, rng = made(generated(name, seed), 2 + seed % 3, max_steps=80), Random(seed)
        env, inner = started(env)
        for agent in env.agent_iter():
            observation, _, ended, cut, _ = env.last()
            assert env.observation_space(agent).contains(observation)
            assert env.state_space.contains(env.state())
            if ended or cut:
                break
            seat, offered = env.possible_agents.index(agent), np.flatnonzero(observation["action_mask"])
            legal = set(inner.view(seat).legal) - {"quack"}
            assert {inner._actions[seat][number] for number in offered} - {"quack"} == legal
            env.step(rng.choice(offered))


def shape(env):
    return env.observation_space("player_0")["observation"].shape[0], env.action_space("player_0").n


def test_spaces_follow_the_variant_and_a_file_is_read_once(tmp_path):
    assert shape(kitchen_v0.env(variant={"title": "The same"})) == shape(kitchen_v0.env())
    assert shape(chicken_v0.env(variant={"cards": {"owl": {}}})) == (44 + 1, 29)
    path = tmp_path / "nap.toml"
    path.write_text(
        'game = "kitchen"\n[rooms.living_room]\n'
        'land = { may = true, pick = "anyone", effects = [{ do = "miss_turn", who = "them" }] }'
    )
    env = kitchen_v0.env(variant=path)
    path.unlink()
    env.reset(seed=1)
    assert shape(env) == (52 + 1 + 2, 6 + 1)


def started(env):
    env.reset(seed=1)
    return env, env.unwrapped


def seen(env, agent):
    return {key: value.tolist() for key, value in env.observe(agent).items()}


def test_no_observation_holds_another_players_card():
    env, inner = started(kitchen_v0.env())
    looks = []
    for card in ("AH", "AS"):
        inner._state = inner._state.change(1, card=card)
        looks.append((seen(env, "player_0"), seen(env, "player_1"), env.state().tolist()))
    assert [red == black for red, black in zip(*looks, strict=True)] == [True, False, False]


def test_no_observation_holds_the_count_or_a_sealed_choice():
    looks, states = [], []
    for pile, choice in [(("egg", "egg"), 0), (("fox", "egg"), 1)]:
        env, inner = started(chicken_v0.env(3))
        inner._state = replace(inner._state, pile=pile)
        env.step(choice)
        looks.append((env.agent_selection, seen(env, "player_1"), seen(env, "player_2")))
        states.append(env.state().tolist())
    assert (looks[0] == looks[1], states[0] == states[1]) == (True, False)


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
