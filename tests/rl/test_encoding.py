from random import Random

import numpy as np
import pytest

import cluck
from cluck.rl import chicken_v0, kitchen_v0


@pytest.mark.parametrize(
    ("game", "players", "settings"),
    [
        (kitchen_v0, 2, {}),
        (kitchen_v0, 4, {"variant": "pantry-raid", "eggs_to_win": 3, "bathroom_redraw": True}),
        (kitchen_v0, 3, {"board": ["front_hall", *["kitchen", "living_room"] * 4]}),
        (chicken_v0, 3, {"variant": "badger-night", "bonus": ["rooster"]}),
    ],
)
def test_a_view_gives_what_the_environment_shows_and_each_number_a_legal_action(game, players, settings):
    env = game.env(players, max_steps=100, **settings)
    env.reset(seed=1)
    rng = Random(1)
    for agent in env.agent_iter():
        seen, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            break
        view = env.unwrapped.view(env.possible_agents.index(agent))
        np.testing.assert_equal(game.observation(view), seen)
        numbers = np.flatnonzero(seen["action_mask"])
        assert {game.action(view, number) for number in numbers} - {"quack"} == set(view.legal) - {"quack"}
        env.step(rng.choice(numbers))


def test_what_is_no_view_or_no_action_is_refused():
    view = cluck.Game("kitchen").view(0)
    with pytest.raises(cluck.BadInput, match="not a view"):
        kitchen_v0.observation(view.to_dict())
    with pytest.raises(cluck.Refusal, match="no action -1"):
        kitchen_v0.action(view, -1)
