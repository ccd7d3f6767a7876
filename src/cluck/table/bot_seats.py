"""The bots at a table. Each is asked when its seat has a new decision, and acts after its own delay."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cluck.engine.bot import Bot, StudyingBot
from cluck.engine.match import Match
from cluck.engine.pacing import Move, Pacing
from cluck.engine.rules import Action, Seat, seen_by
from cluck.table.output import Study


class ScheduledMove(NamedTuple):
    due: float
    move: Move


class BotSeats:
    def __init__(self, match: Match[object], fallback: type[Bot], rng: Random) -> None:
        """`fallback` plays in place of a bot whose study has failed."""
        self.match = match
        self.fallback = fallback
        self.rng = rng
        self.scheduled: dict[Seat, ScheduledMove] = {}
        self._asked: dict[Seat, tuple[str, tuple[Action, ...]]] = {}
        self._notes: dict[type[Bot], object] = {}
        self._made: dict[tuple[type[Bot], Seat], tuple[Bot, int]] = {}
        """Each bot is kept, with how many events it has heard, so that no game is told to it twice."""
        self._secrets_from: dict[Seat, int] = {}
        """For a seat that has changed hands, the first event whose secrets are its present holder's."""

    def studies(self, kinds: Iterable[type[Bot] | None]) -> frozenset[Study]:
        """What must be studied before these can play."""
        return frozenset(
            Study(kind, self.match.settings, len(self.match.seats))
            for kind in kinds
            if kind and issubclass(kind, StudyingBot) and kind not in self._notes
        )

    def learn(self, study: Study, notes: object) -> None:
        if study in self.studies([study.bot]):
            self._notes[study.bot] = notes

    def weakened(self, kind: type[Bot] | None) -> bool:
        return kind in self._notes and self._notes[kind] is None

    def bot(self, kind: type[Bot], seat: Seat) -> Bot | None:
        """The seat's bot of this kind, which knows all that the seat has seen. None while it studies."""
        if (kind, seat) not in self._made:
            if self.studies([kind]):
                return None
            bot = (self.fallback if self.weakened(kind) else kind)(Random(self.rng.getrandbits(64)))
            if isinstance(bot, StudyingBot):
                bot.learn(self._notes[kind])
            self._made[kind, seat] = bot, 0
        (bot, heard), events = self._made[kind, seat], self.match.events
        if heard < len(events) and type(bot).observe is not Bot.observe:
            self._made[kind, seat] = bot, len(events)
            own = max(heard, self._secrets_from.get(seat, 0))
            for event in seen_by(events[heard:own], ()) + seen_by(events[own:], (seat,)):
                bot.observe(event)
        return bot

    def forget_secrets(self, seat: Seat) -> None:
        """The seat is changing hands. A hint must not pass on what its last holder saw."""
        self._secrets_from[seat] = len(self.match.events)
        self._made = {key: made for key, made in self._made.items() if key[1] != seat}
        self.cancel(seat)

    def ask(self, kind: type[Bot], seat: Seat, pacing: Pacing[object], now: float) -> None:
        bot, view, moment = self.bot(kind, seat), pacing.view(seat), pacing.moment
        if bot is None or self._asked.get(seat) == (moment, view.legal):
            return
        self.cancel(seat)
        self._asked[seat] = (moment, view.legal)
        if view.legal and (action := bot.choose(view)) is not None:
            due = max(now + bot.delay(view, action), pacing.bots_wait_until)
            self.scheduled[seat] = ScheduledMove(due, Move(seat, action, moment))

    def cancel(self, seat: Seat) -> None:
        """Forget the seat's next move. It will be asked again."""
        self._asked.pop(seat, None)
        self.scheduled.pop(seat, None)

    def next_move(self) -> ScheduledMove | None:
        return min(self.scheduled.values(), key=lambda each: each.due) if self.scheduled else None
