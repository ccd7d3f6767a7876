"""One learner among bots, as a Gymnasium environment. The bots' moves are part of each step."""

import weakref
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from cluck.api.arguments import whole_number
from cluck.bots.errors import LONGEST, checked_action, describe, timed_action
from cluck.bots.loading import BotFile
from cluck.bots.process.channel import Channel
from cluck.bots.process.launcher import Launcher, Terminal
from cluck.bots.setup import BotMaker, make_bot
from cluck.catalog import GAMES
from cluck.engine.bot import Bot
from cluck.engine.errors import BadInput, quote
from cluck.engine.rules import Event, Seat, seen_by
from cluck.lab.simulation import TIME_LIMIT, GivenBot, find_bot
from cluck.rl.environment import Observation, new_environment

MOST_DEALS = 100
"""A game that is over before the learner's first move is dealt again, up to this often."""
LOSS = -1.0


class AmongBots(gymnasium.Env[Observation, np.int64]):
    """It has the spaces and rewards of the game's PettingZoo environment. An action that is masked loses."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - Gymnasium's own way

    def __init__(
        self,
        game: str,
        opponents: Sequence[GivenBot],
        seat: Seat | None,
        max_steps: int,
        render_mode: str | None,
        settings: dict[str, object],
    ) -> None:
        if isinstance(opponents, str):
            raise BadInput(f"Give the opponents as a list, such as {quote(opponents.split(','))}.")
        self._game = GAMES[game]
        self._players = 1 + len(opponents)
        self._table = new_environment(game, self._players, max_steps, render_mode, settings)
        self._table.listener = self._tell_bots
        if seat is not None and seat not in range(self._players):
            raise BadInput(f"There is no seat {quote(seat)}: this game has seats 0 to {self._players - 1}.")
        self._asked_seat = seat
        self._seat = 0
        self._playing = False
        self._bots: dict[Seat, Bot] = {}

        self._processes = ExitStack()
        weakref.finalize(self, self._processes.close)
        found = [find_bot(opponent, self._game.bots) for opponent in opponents]
        self._names = [name for name, _ in found]
        self._makers = [self._maker(name, entrant) for name, entrant in found]

        self.render_mode = render_mode
        self.observation_space = self._table.observation_space("player_0")  # type: ignore[assignment]
        self.action_space = self._table.action_space("player_0")
        make_again = partial(AmongBots, game, opponents, seat, max_steps, settings=settings)
        self.spec = EnvSpec(f"cluck/{game}-v0", make_again, kwargs={"render_mode": render_mode})

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):
            self._deal(Random(int(self.np_random.integers(2**63))))
            self._let_bots_play()
            if not any(self._endings()):
                self._playing = True
                return self._table.observe(self._agent), {"seat": self._seat}
        raise BadInput("These games are over before the learner's first move.")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset().")
        table = self._table
        spelled = table.action_of(self._seat, whole_number("action", action))
        if spelled not in table.view(self._seat).legal:
            self._playing = False
            return table.observe(self._agent), LOSS, True, False, {"seat": self._seat, "illegal": True}
        table.play(spelled)
        self._let_bots_play()
        terminated, truncated = self._endings()
        self._playing = not (terminated or truncated)
        reward = table.rewards[self._agent]
        return table.observe(self._agent), reward, terminated, truncated, {"seat": self._seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's `action_mask`, under the name that learning libraries look for."""
        return self._table.observe(self._agent)["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._table.render()

    def close(self) -> None:
        self._processes.close()

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self._seat]

    def _endings(self) -> tuple[bool, bool]:
        return self._table.terminations[self._agent], self._table.truncations[self._agent]

    def _deal(self, dice: Random) -> None:
        """The opponents sit after the learner, in the order given."""
        self._seat = dice.randrange(self._players) if self._asked_seat is None else int(self._asked_seat)
        self._bots = {}
        for distance, maker in enumerate(self._makers, 1):
            seat = (self._seat + distance) % self._players
            with _blaming(self._name_at(seat)):
                rng = Random(dice.getrandbits(64))
                self._bots[seat] = make_bot(maker, rng, self._table.settings, self._players)
        self._table.reset(seed=dice.getrandbits(64))

    def _let_bots_play(self) -> None:
        table = self._table
        while not any(self._endings()) and table.seat_to_play != self._seat:
            seat = table.seat_to_play
            view = table.view(seat)
            with _blaming(self._name_at(seat)):
                choice = timed_action(self._bots[seat], view, self._game)
                action = checked_action(choice and choice[0], view.legal)
            table.play(action)

    def _tell_bots(self, events: Sequence[Event]) -> None:
        for seat, bot in self._bots.items():
            if type(bot).observe is not Bot.observe:
                with _blaming(self._name_at(seat)):
                    for event in seen_by(events, (seat,)):
                        bot.observe(event)

    def _name_at(self, seat: Seat) -> str:
        return self._names[(seat - self._seat) % self._players - 1]

    def _maker(self, name: str, entrant: BotMaker | BotFile) -> BotMaker:
        """A bot from a file has its process until the environment is closed."""
        if not isinstance(entrant, BotFile):
            return entrant
        launcher = self._processes.enter_context(closing(Launcher(Terminal.OUTPUT)))
        channel = self._processes.enter_context(
            closing(Channel(launcher.borrow(entrant).address, TIME_LIMIT))
        )
        with _blaming(name):
            channel.open(self._game, self._table.settings, self._players)
            channel.load(afresh=True)

        def new_bot(rng: Random | None) -> Bot:
            channel.end_game()
            return channel.new_bot(rng)

        return new_bot


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise BadInput(f"The bot {quote(name, LONGEST)} {describe(error)}.") from error
