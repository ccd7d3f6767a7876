"""The bots at a table. Each is asked when its seat has a new decision, and acts after its own delay."""

from random import Random
from typing import Any, NamedTuple

from cluck.core.bot import Bot, Scholar
from cluck.core.game import Game
from cluck.core.match import Match
from cluck.core.pacing import Move
from cluck.core.rules import Action, Event, Seat, View, seen_by
from cluck.table.effects import Study


class Plan(NamedTuple):
    due: float
    move: Move


class Bench:
    def __init__(self, game: Game, match: Match[Any], rng: Random) -> None:
        self.game = game
        self.match = match
        self.rng = rng
        self.bots: dict[Seat, Bot] = {}
        self.asked: dict[Seat, tuple[str, tuple[Action, ...]]] = {}
        self.plans: dict[Seat, Plan] = {}
        self.notes: dict[type[Bot], Any] = {}
        self.requested: set[type[Bot]] = set()
        self.studies: list[Study] = []
        """Requests that have yet to go out."""

    def ready(self, kind: type[Bot]) -> bool:
        """Whether such a bot can be made. If it must study first, that is asked for."""
        if not issubclass(kind, Scholar) or kind in self.notes:
            return True
        if kind not in self.requested:
            self.requested.add(kind)
            self.studies.append(self.study(kind))
        return False

    def study(self, kind: type[Scholar]) -> Study:
        return Study(kind, self.match.settings, len(self.match.seats))

    def make(self, kind: type[Bot], seat: Seat) -> Bot:
        """A bot that knows all that the seat has seen. The stand-in replaces one whose study failed."""
        failed = issubclass(kind, Scholar) and self.notes[kind] is None
        bot = (self.game.stand_in if failed else kind)(Random(self.rng.getrandbits(64)))
        if isinstance(bot, Scholar):
            bot.learn(self.notes[kind])
        for event in seen_by(self.match.events(), (seat,)):
            bot.observe(event)
        return bot

    def tell(self, events: list[Event]) -> None:
        for seat, bot in self.bots.items():
            for event in seen_by(events, (seat,)):
                bot.observe(event)

    def ask(self, kind: type[Bot], view: View, seat: Seat, moment: str, now: float) -> None:
        if seat not in self.bots:
            if not self.ready(kind):
                return
            self.bots[seat] = self.make(kind, seat)
        if self.asked.get(seat) == (moment, view.legal):
            return
        self.drop_plan(seat)
        self.asked[seat] = (moment, view.legal)
        bot = self.bots[seat]
        if view.legal and (action := bot.choose(view)) is not None:
            self.plans[seat] = Plan(now + bot.delay(view, action), Move(seat, action, moment))

    def drop_plan(self, seat: Seat) -> None:
        self.asked.pop(seat, None)
        self.plans.pop(seat, None)

    def dismiss(self, seat: Seat) -> None:
        self.bots.pop(seat, None)
        self.drop_plan(seat)

    def next_plan(self) -> Plan | None:
        return min(self.plans.values(), key=lambda plan: plan.due) if self.plans else None
