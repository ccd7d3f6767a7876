"""A Cluck game as a PettingZoo environment. An observation is made from one seat's view alone."""

from collections.abc import Sequence
from random import Random
from typing import Generic, TypeVar

import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from cluck.api.game import Game
from cluck.core.errors import BadInput, Refusal, quote
from cluck.core.rules import View

V = TypeVar("V", bound=View)


def one_hot(value: object, options: Sequence[object]) -> list[float]:
    return [float(value == option) for option in options]


class Environment(AECEnv, Generic[V]):  # type: ignore[misc]
    game_name: str
    actions: Sequence[str]
    """What each action's number means."""
    chores: Sequence[str] = ()
    """Actions with no choice in them, which are played for the agents."""

    def __init__(
        self, players: int, max_steps: int, render_mode: str | None, settings: dict[str, object]
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadInput(f'There is no render mode "{quote(render_mode)}": use "ansi" or None.')
        self.metadata = {"name": f"{self.game_name}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self._max_steps, self._settings, self._seeds = max_steps, settings, Random()
        self._game: Game[V] = Game(self.game_name, players, seed=None, **settings)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(self._features(self._game.view(0)))
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def _features(self, view: V) -> list[float]:
        raise NotImplementedError

    def _spelled(self, action: str, seat: int) -> str:
        """One of `actions` as the rules spell it for this seat."""
        return action

    def _from_me(self, seat: int) -> list[int]:
        """The seats in turn order, starting with this one, so that one policy can play any seat."""
        return [(seat + offset) % self._game.players for offset in range(self._game.players)]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        players, game_seed = self._game.players, self._seeds.getrandbits(64)
        self._game = Game(self.game_name, players, seed=game_seed, **self._settings)
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, NDArray[np.generic]]:
        seat = self.possible_agents.index(agent)
        view = self._game.view(seat)
        legal = view.legal if agent == self.agent_selection else ()
        mask = np.array([self._spelled(action, seat) in legal for action in self.actions], np.int8)
        return {"observation": np.array(self._features(view), np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.actions):
            raise Refusal("illegal", f"there is no action {action}")
        seat = self.possible_agents.index(agent)
        self._game.play(seat, self._spelled(self.actions[action], seat))
        self._steps += 1
        if outcome := self._game.outcome:
            self.rewards = {a: 1.0 if s in outcome.winners else -1.0 for s, a in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self._select()

    def render(self) -> str | None:
        return msgspec.json.encode(self._game.view()).decode() if self.render_mode else None

    def close(self) -> None:
        pass

    def _select(self) -> None:
        game = self._game
        while chores := [
            (s, action) for s in game.waiting for action in game.legal(s) if action in self.chores
        ]:
            game.play(*chores[0])
        seat = next(
            s for s in game.waiting if any(self._spelled(a, s) in game.legal(s) for a in self.actions)
        )
        self.agent_selection = self.possible_agents[seat]
