"""The bots at a table. Each is asked when its seat has a new decision, and acts after its own delay."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from cluck.engine.bot import Bot, StudyingBot
from cluck.engine.match import Match
from cluck.engine.pacing import Pacing, SubmittedAction
from cluck.engine.rules import Action, Seat, seen_by
from cluck.table.output import Study


class ScheduledMove(NamedTuple):
    due: float
    move: SubmittedAction


@dataclass(slots=True)
class _SeatedBot:
    """A bot is kept for the whole game, so that it is told of each event only once."""

    bot: Bot
    events_heard: int = 0


class BotSeats:
    def __init__(self, match: Match[object], fallback: type[Bot], rng: Random) -> None:
        """`fallback` plays in place of a bot whose study has failed."""
        self.match = match
        self.fallback = fallback
        self.rng = rng
        self.scheduled: dict[Seat, ScheduledMove] = {}
        self._asked: dict[Seat, tuple[str, tuple[Action, ...]]] = {}
        """For each seat, the moment and the legal actions that its bot was last asked about."""
        self._notes: dict[type[Bot], object] = {}
        """What each kind of bot learned from its study, or None if that failed."""
        self._seated: dict[tuple[type[Bot], Seat], _SeatedBot] = {}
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
        """Whether its study failed, so that the fallback plays in its place."""
        return kind in self._notes and self._notes[kind] is None

    def bot(self, kind: type[Bot], seat: Seat) -> Bot | None:
        """The seat's bot of this kind, which knows all that the seat has seen. None while it studies."""
        seated = self._seated.get((kind, seat))
        if seated is None:
            if self.studies([kind]):
                return None
            seated = _SeatedBot(self._make(kind))
            self._seated[kind, seat] = seated
        self._catch_up(seated, seat)
        return seated.bot

    def forget_secrets(self, seat: Seat) -> None:
        """The seat is changing hands. A hint must not pass on what its last holder saw."""
        self._secrets_from[seat] = len(self.match.events)
        for kind, bots_seat in list(self._seated):
            if bots_seat == seat:
                del self._seated[kind, seat]
        self.cancel(seat)

    def ask(self, kind: type[Bot], seat: Seat, pacing: Pacing[object], now: float) -> None:
        """Schedule the bot's next move, unless it has been asked about this decision already."""
        bot = self.bot(kind, seat)
        if bot is None:
            return
        view = pacing.view(seat)
        moment = pacing.moment
        decision = (moment, view.legal)
        if self._asked.get(seat) == decision:
            return
        self.cancel(seat)
        self._asked[seat] = decision
        action = bot.choose(view) if view.legal else None
        if action is not None:
            due = max(now + bot.delay(view, action), pacing.bots_wait_until)
            self.scheduled[seat] = ScheduledMove(due, SubmittedAction(seat, action, moment))

    def cancel(self, seat: Seat) -> None:
        """Forget the seat's next move. It will be asked again."""
        self._asked.pop(seat, None)
        self.scheduled.pop(seat, None)

    def next_move(self) -> ScheduledMove | None:
        if not self.scheduled:
            return None
        return min(self.scheduled.values(), key=lambda scheduled: scheduled.due)

    def _make(self, kind: type[Bot]) -> Bot:
        playing_kind = self.fallback if self.weakened(kind) else kind
        bot = playing_kind(Random(self.rng.getrandbits(64)))
        if isinstance(bot, StudyingBot):
            bot.learn(self._notes[kind])
        return bot

    def _catch_up(self, seated: _SeatedBot, seat: Seat) -> None:
        """Tell a bot of the events that it has not heard yet."""
        events = self.match.events
        first_unheard = seated.events_heard
        listens = type(seated.bot).observe is not Bot.observe
        if not listens or first_unheard == len(events):
            return
        seated.events_heard = len(events)
        first_own = max(first_unheard, self._secrets_from.get(seat, 0))
        as_a_watcher = seen_by(events[first_unheard:first_own], ())
        as_the_holder = seen_by(events[first_own:], (seat,))
        for event in as_a_watcher + as_the_holder:
            seated.bot.observe(event)
