"""One game of Chicken Chicken among bots, at a real table on a virtual clock, since here speed counts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple, TypeVar

import msgspec

from cluck import wire
from cluck.core.bot import Bot
from cluck.core.match import Match
from cluck.core.rules import Action, Event, Seat
from cluck.games.chicken.game import GAME
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.state import State
from cluck.lab.blame import BotError, blame, raised
from cluck.lab.dice import streams
from cluck.lab.minding import Steps, decide
from cluck.lab.runner import make_bot, seated
from cluck.table.virtual import VirtualTable

ROUND_LIMIT = 100

Answer = TypeVar("Answer")


class Played(NamedTuple):
    match: Match[State]
    ms: float


def play_chicken(
    settings: Settings,
    bots: Sequence[type[Bot]],
    seed: int,
    number: int = 0,
    *,
    turn_limit: int = ROUND_LIMIT,
    names: Sequence[str] = (),
) -> Played:
    """Play game `number` of a seed. One that outlasts `turn_limit` rounds is left with no outcome."""
    dice, *hands = streams(seed, number, len(bots))

    def match() -> Match[State]:
        return evening.table.game.match  # type: ignore[union-attr, return-value]

    def fault(seat: Seat, what: str, steps: Steps) -> BotError:
        match().seats = seated(names or [bot.__name__ for bot in bots])
        return blame(match(), seat, seed, number, what, steps)

    def minded(seat: Seat) -> type[Bot]:
        class Seated(_Minded):
            def __init__(self, rng: Random | None = None) -> None:
                self.steps = [([], None)]
                self.fault = lambda what: fault(seat, what, self.steps)
                self.bot = self.guard(make_bot, bots[seat], hands[seat], settings, len(bots))

        return Seated

    game = replace(GAME, bots={str(seat): minded(seat) for seat in range(len(bots))})
    evening = VirtualTable(game.name, msgspec.to_builtins(settings), rng=dice, games={game.name: game})  # type: ignore[dict-item]
    host = evening.connect()
    for name in game.bots:
        evening.command(host, wire.AddBot, bot=name)
    evening.command(host, wire.Start)
    while evening.table.saved.phase == "playing" and match().state.round <= turn_limit and evening.skip():
        pass
    return Played(match(), evening.now)


class _Minded(Bot):
    """Stands between a bot and the table, and blames the bot for its faults."""

    bot: Bot
    steps: Steps
    fault: Callable[[str], BotError]

    def guard(self, method: Callable[..., Answer], *arguments: Any) -> Answer:
        try:
            return method(*arguments)
        except (Exception, SystemExit) as error:
            raise self.fault(raised(error)) from error

    def observe(self, event: Event) -> None:
        self.steps[-1][0].append(event)
        self.guard(self.bot.observe, event)

    def choose(self, view: Any) -> Action | None:
        self.steps[-1:] = [(self.steps[-1][0], view), ([], None)]
        action, self.ms = self.guard(decide, self.bot, view, GAME) or (None, 0.0)
        return action

    def delay(self, view: Any, action: Action) -> float:
        return self.ms
