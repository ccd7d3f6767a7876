"""A Cluck game as a PettingZoo environment. An observation is made from one seat's view alone.

It calls the rules directly and keeps no record, since training takes millions of steps.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, Generic, TypeVar, cast

import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from cluck.api.arguments import new_match
from cluck.catalog import GAMES
from cluck.engine.errors import BadInput, Refusal, quote
from cluck.engine.match import Match
from cluck.engine.rules import Action, Event, Seat, State, Step, View

V = TypeVar("V", bound=View)
Option = TypeVar("Option")
Observation = dict[str, NDArray[Any]]


def make_env(
    game: str, players: int, max_steps: int, render_mode: str | None, settings: dict[str, object]
) -> AECEnv:
    return OrderEnforcingWrapper(new_environment(game, players, max_steps, render_mode, settings))


def environment_type(game: str) -> "type[Environment[Any, Any]]":
    part = GAMES[game].environment
    if part is None:
        raise BadInput(f'"{game}" has no environment.')
    return part.load()


def new_environment(
    game: str, players: int, max_steps: int, render_mode: str | None, settings: dict[str, object]
) -> "Environment[Any, Any]":
    kind = environment_type(game)
    return kind(new_match(game, players, kind.settings_for(settings)), max_steps, render_mode)


def one_hot(options: Iterable[Option]) -> dict[Option | None, list[float]]:
    """The features of each option, and those of None: all 0."""
    listed = list(options)
    return {value: [float(value == option) for option in listed] for value in [*listed, None]}


def _numbered(actions: Sequence[Action]) -> dict[Action, int]:
    return {action: number for number, action in enumerate(actions)}


class Environment(AECEnv, Generic[State, V]):  # type: ignore[misc]
    """A game's `environment` part is a subclass that gives the methods which are not implemented here."""

    def __init__(self, match: Match[State], max_steps: int, render_mode: str | None) -> None:
        """`match` has not begun. Every episode starts from its position."""
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise BadInput(f'There is no render mode "{quote(render_mode)}": use "ansi" or None.')
        self._rules = match.rules
        self._start = match.state
        self.settings = match.settings
        self.listener: Callable[[Sequence[Event]], None] | None = None
        """It is told all that happens, secrets included."""
        self._seeds = Random()
        self.metadata = {
            "name": f"{match.rules.name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._max_steps = max_steps
        seats = range(len(match.seats))
        self.possible_agents = [f"player_{seat}" for seat in seats]
        self._seats = dict(zip(self.possible_agents, seats, strict=True))
        self._from_me = [[*seats[seat:], *seats[:seat]] for seat in seats]
        """The seats in turn order, starting with each one, so that one policy can play any seat."""
        self._actions = [self._actions_of(seat) for seat in seats]
        self._numbers = [_numbered(actions) for actions in self._actions]

        self._dice = Random(0)
        self._move_to(self._start)
        size = len(self._features(self.view(0)))
        actions = len(self._actions[0])
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(-1, 1, self.state().shape, np.float32)

    @staticmethod
    def settings_for(given: dict[str, object]) -> dict[str, object]:
        """The settings that are played, when a program asks for these."""
        return given

    @staticmethod
    def players_in(view: V) -> int:
        raise NotImplementedError

    def _actions_of(self, seat: Seat) -> Sequence[Action]:
        """What each number means for this seat, as the rules spell it."""
        raise NotImplementedError

    def _features(self, view: V) -> list[float]:
        """The observation, made from the view alone."""
        raise NotImplementedError

    def _secrets(self, state: State) -> list[float]:
        """What `state()` adds to the features of a view with nothing hidden."""
        raise NotImplementedError

    def _to_play(self, state: State) -> Seat:
        raise NotImplementedError

    def _chore(self, state: State) -> tuple[Seat, Action] | None:
        """An action with no choice in it, which is played for the agents."""
        return None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        if seed is not None:
            self._seeds = Random(int(seed))
        self._dice = Random(self._seeds.getrandbits(64))
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._move_to(self._start)
        self.agent_selection = self.possible_agents[self._to_play(self._state)]

    def observe(self, agent: str) -> Observation:
        seen = self.observation_of(self.view(self._seats[agent]))
        if agent != self.agent_selection:
            seen["action_mask"].fill(0)
        return seen

    def observation_of(self, view: V) -> Observation:
        numbers = self._numbers[view.seat or 0]
        mask = np.zeros(len(numbers), np.int8)
        for action in view.legal:
            if action in numbers:
                mask[numbers[action]] = 1
        return {"observation": np.array(self._features(view), np.float32), "action_mask": mask}

    def action_of(self, seat: Seat, number: int | None) -> Action:
        if number is None or not 0 <= number < len(self._actions[seat]):
            raise Refusal("illegal", f"there is no action {number}")
        return self._actions[seat][number]

    @property
    def seat_to_play(self) -> Seat:
        return self._seats[self.agent_selection]

    def state(self) -> NDArray[np.float32]:
        """The whole position, secrets included, as for a central critic."""
        features = self._features(cast(V, self._rules.reveal(self._state)))
        return np.array(features + self._secrets(self._state), np.float32)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            self.play(self.action_of(self._seats[agent], action))

    def play(self, action: Action) -> None:
        """As `step`, with the action as the rules spell it."""
        rules = self._rules
        seat = self.seat_to_play
        if action not in rules.legal(self._state, seat):
            raise Refusal("illegal", f"seat {seat} cannot play {action!r} here")
        self._move_to(self._after(rules.act(self._state, seat, action)))
        self._steps += 1
        if outcome := rules.outcome(self._state):
            self.rewards = dict.fromkeys(self.agents, -1.0)
            for winner in outcome.winners:
                self.rewards[self.possible_agents[winner]] = 1.0
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[self._to_play(self._state)]

    def render(self) -> str | None:
        return msgspec.json.encode(self.view(None)).decode() if self.render_mode else None

    def close(self) -> None:
        pass

    def view(self, seat: Seat | None) -> V:
        return cast(V, self._rules.view(self._state, seat))

    def _move_to(self, state: State) -> None:
        """Go to this state, and on through chance and chores to the next decision."""
        rules = self._rules
        while True:
            if chance := rules.chance(state):
                state = self._after(rules.draw(state, self._dice.choice(chance.options)))
            elif chore := self._chore(state):
                state = self._after(rules.act(state, *chore))
            else:
                self._state = state
                return

    def _after(self, step: Step[State]) -> State:
        if self.listener:
            self.listener(step.events)
        return step.state
