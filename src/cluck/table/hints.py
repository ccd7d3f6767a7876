"""Hints: a player asks what the game's adviser, a bot, would do in their place."""

from typing import TYPE_CHECKING

from cluck.engine.bot import Bot
from cluck.engine.errors import Refusal
from cluck.engine.rules import Seat
from cluck.protocol import Hint
from cluck.table.output import Outgoing

if TYPE_CHECKING:
    from cluck.table.live_game import LiveGame


class Hints:
    def __init__(self, game: "LiveGame") -> None:
        self._game = game
        self._asked_at: dict[Seat, str] = {}
        """The moment at which each seat asked for one."""

    @property
    def adviser(self) -> type[Bot] | None:
        """None unless the host allows hints."""
        return self._game.spec.adviser if self._game.saved.hints else None

    def ask(self, seat: Seat) -> None:
        game = self._game
        if seat >= len(game.seats):
            raise Refusal("game_under_way")
        if self.adviser is None:
            raise Refusal("no_hints")
        if not game.view(seat).legal:
            raise Refusal("illegal")
        self._asked_at[seat] = game.moment

    def answer(self) -> list[Outgoing]:
        """The hints that can be given now. One that is asked for while the adviser studies comes later."""
        if not self._asked_at:
            return []
        game = self._game
        adviser = self.adviser
        if adviser is None or game.bots.studies([adviser]):
            return []
        asked_at = self._asked_at
        self._asked_at = {}
        hints: list[Outgoing] = []
        for seat, moment in asked_at.items():
            device = game.seats[seat].device
            if device is None or device not in game.connected or moment != game.moment:
                continue
            hint = self._hint(adviser, seat)
            if hint:
                hints.append((device, hint))
        return hints

    def _hint(self, adviser: type[Bot], seat: Seat) -> Hint | None:
        game = self._game
        view = game.pacing.view(seat)
        if not view.legal:
            return None
        bot = game.bots.bot(adviser, seat)
        action = bot.choose(view) if bot else None
        if not action:
            return None
        return Hint(seat, game.moment, action, game.bots.weakened(adviser))
