"""Bots play a game on its plain rules, with no table and no clock. This needs nothing of a game's own lab."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cluck.bots.errors import bot_error, timed_action
from cluck.bots.random_streams import streams
from cluck.bots.setup import BotMaker, bot_players, make_bot
from cluck.catalog import GAMES
from cluck.engine.bot import Bot
from cluck.engine.match import Match
from cluck.engine.record import Input
from cluck.engine.rules import Seat, seen_by
from cluck.lab.run import Played, Run


class PlainRun(Run[Any]):
    """Each move of a player, and each call of the table, counts as a turn."""

    def play_game(self, number: int, bots: list[BotMaker], names: list[str]) -> Played:
        return _PlainGame(self, number, bots, names).play()

    def minutes(self, turns: float, table_ms: float) -> None:
        return None

    def __reduce__(self) -> tuple[object, ...]:
        """Its class has no name that could be imported, so another process finds it by the game's name."""
        return _blank_run, (self.game.name,), vars(self)


def plain_run_type(game_name: str) -> type[PlainRun]:
    game = GAMES[game_name]
    usual_bots = (game.default_bot,) * game.rules.players[0]
    return type("PlainRun", (PlainRun,), {"game": game, "usual_bots": usual_bots})


def _blank_run(game_name: str) -> PlainRun:
    return object.__new__(plain_run_type(game_name))


class _PlainGame:
    def __init__(self, run: PlainRun, number: int, makers: list[BotMaker], names: list[str]) -> None:
        self.run = run
        self.number = number
        self.rules = run.game.rules
        self.match = Match(self.rules, run.settings, bot_players(names))
        self.dice, *seat_dice = streams(run.seed, number, len(makers))
        self.bots: list[Bot] = []
        for seat, maker in enumerate(makers):
            with self._blaming(seat):
                self.bots.append(make_bot(maker, seat_dice[seat], run.settings, len(makers)))

    def play(self) -> Played:
        turns = 0
        while self.match.outcome is None:
            if chance := self.rules.chance(self.match.state):
                self._apply(Input("chance", self.dice.choice(chance.options)))
                continue
            if turns == self.run.turn_limit:
                break
            move = self._quickest_move() or self._table_call()
            if move is None:
                break
            self._apply(move)
            turns += 1
        return Played(self.match, self.match.outcome, turns)

    def _quickest_move(self) -> Input | None:
        """Every seat that may act is asked. The shortest delay wins, and a tie goes by lot."""
        moves_by_delay: dict[float, list[Input]] = {}
        for seat, bot in enumerate(self.bots):
            if not self.rules.legal(self.match.state, seat):
                continue
            view = self.rules.view(self.match.state, seat)
            with self._blaming(seat):
                choice = timed_action(bot, view, self.run.game)
            if choice is not None:
                action, delay = choice
                moves_by_delay.setdefault(delay, []).append(Input(seat, action))
        if not moves_by_delay:
            return None
        return self.dice.choice(moves_by_delay[min(moves_by_delay)])

    def _table_call(self) -> Input | None:
        calls = self.rules.calls(self.match.state)
        return Input("table", calls[0]) if calls else None

    def _apply(self, move: Input) -> None:
        events = self.match.apply(move)
        for seat, bot in enumerate(self.bots):
            with self._blaming(seat):
                for event in seen_by(events, (seat,)):
                    bot.observe(event)

    @contextmanager
    def _blaming(self, seat: Seat) -> Iterator[None]:
        """Whatever goes wrong inside becomes a `BotError` of that seat's bot."""
        try:
            yield
        except (Exception, SystemExit) as error:
            raise bot_error(error, self.match, seat, self.run.seed, self.number) from error
