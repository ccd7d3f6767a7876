"""Chicken Chicken among bots, at a real table on a virtual clock, since here speed counts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from random import Random
from typing import ParamSpec, TypeVar, cast

import msgspec

from cluck import protocol
from cluck.bots.errors import BotError, Steps, bot_error, timed_action
from cluck.bots.random_streams import streams
from cluck.bots.setup import BotMaker, bot_players, make_bot
from cluck.engine.bot import Bot
from cluck.engine.input.plain_data import convert
from cluck.engine.match import Match
from cluck.engine.rules import Action, Event, JsonObject, Seat, View
from cluck.games.chicken.settings import Settings
from cluck.games.chicken.spec import GAME
from cluck.games.chicken.state import State
from cluck.games.chicken.target_reachable import never_reaches_target
from cluck.games.chicken.text.oddities import target_missed
from cluck.games.chicken.winnable import can_be_won
from cluck.lab.run import Played, Run
from cluck.locales.wording import Wording
from cluck.table.virtual import VirtualTable

P = ParamSpec("P")
T = TypeVar("T")
Blame = Callable[[BaseException, Steps], BotError]


class ChickenRun(Run[Settings]):
    game = GAME
    default_turn_limit = 100
    batch_size = 5
    usual_bots = ("easy", "medium", "hard")
    usual_games = 200
    usual_tournament_games = 20
    source_of_luck = "decks"

    @classmethod
    def why_endless(cls, settings: JsonObject) -> str | None:
        book = convert(settings, Settings).rulebook
        # After a card that asks for the count, any count can earn a piece.
        if book.asks_for_count or can_be_won(book.possible_chains, ["no_slap"]):
            return None
        if not never_reaches_target(book):
            return None
        return target_missed(book, Wording("en"))

    def play_game(self, number: int, bots: list[BotMaker], names: list[str]) -> Played:
        virtual, match = self.play_table(number, bots, names)
        return Played(match, match.outcome, match.state.round, virtual.now)

    def play_table(
        self, number: int, bots: list[BotMaker], names: list[str]
    ) -> tuple[VirtualTable, Match[State]]:
        dice, *bot_dice = streams(self.seed, number, len(bots))

        def match() -> Match[State]:
            assert virtual.table.game is not None
            return cast("Match[State]", virtual.table.game.match)

        def blame(seat: Seat, error: BaseException, steps: Steps) -> BotError:
            match().seats = bot_players(names)
            return bot_error(error, match(), seat, self.seed, number, steps)

        # A table makes its own bots, by name. So it gets a game in which each seat's number names its bot.
        seated = {}
        for seat, maker in enumerate(bots):
            make = partial(make_bot, maker, bot_dice[seat], self.settings, len(bots))
            seated[str(seat)] = _checked(make, partial(blame, seat))
        game = replace(GAME, bots=seated)

        settings = msgspec.to_builtins(self.settings)
        virtual = VirtualTable(game.name, settings, rng=dice, games={game.name: game})  # type: ignore[dict-item]
        virtual.table.longest_game = inf  # The run has a limit of its own.
        host = virtual.connect()
        for name in seated:
            virtual.command(host, protocol.AddBot, bot=name)
        virtual.command(host, protocol.Start)
        while virtual.table.saved.phase == "playing" and match().state.round <= self.turn_limit:
            if not virtual.skip():
                break
        return virtual, match()


def _checked(make: Callable[[], Bot], blame: Blame) -> type[Bot]:
    class Seated(_CheckedBot):
        def __init__(self, rng: Random | None = None) -> None:
            super().__init__(make, blame)

    return Seated


class _CheckedBot(Bot):
    """Stands between a bot and the table, and turns whatever it does wrong into a `BotError`."""

    def __init__(self, make: Callable[[], Bot], blame: Blame) -> None:
        self.blame = blame
        self.steps: Steps = [([], None)]
        """What the bot has heard before each view. The last has no view yet."""
        self.delay_ms = 0.0
        self.bot = self.call(make)

    def call(self, method: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(*args, **kwargs)
        except (Exception, SystemExit) as error:
            raise self.blame(error, self.steps) from error

    def observe(self, event: Event) -> None:
        heard, _ = self.steps[-1]
        heard.append(event)
        self.call(self.bot.observe, event)

    def choose(self, view: View) -> Action | None:
        heard, _ = self.steps[-1]
        self.steps[-1] = (heard, view)
        self.steps.append(([], None))
        timed = self.call(timed_action, self.bot, view, GAME)
        if timed is None:
            return None
        action, self.delay_ms = timed
        return action

    def delay(self, view: View, action: Action) -> float:
        return self.delay_ms
