"""The game on a table: it joins the match, its pacing and the bots to whoever holds the seats."""

from random import Random
from typing import Any

from msgspec.structs import replace

from cluck.core.bot import Bot
from cluck.core.errors import Code, Refusal
from cluck.core.game import Game, Lesson
from cluck.core.match import Match
from cluck.core.pacing import Move, allowance
from cluck.core.record import Input
from cluck.core.rules import Chance, Drawn, Event, Seat, Secret, View, seen_by
from cluck.table.bench import Bench
from cluck.table.hints import Hints
from cluck.table.row import Place
from cluck.table.seating import ABSENCE_MS, Seating
from cluck.wire import DeviceId, Done, Play, Refused

PROGRAM = "program"
"""Marks the seat of a bot that has joined over the network."""


class Running:
    """The `Stage` that a game's pacing plays on. What it gathers is sent once the table has settled."""

    def __init__(self, game: Game, match: Match[Any], seating: Seating, rng: Random) -> None:
        self.game = game
        self.match = match
        self.seating = seating
        self.rng = rng
        self.now = 0.0
        self.lesson: Lesson | None = game.lesson if seating.row.lesson else None
        self.bench = Bench(game, match, rng)
        self.hints = Hints(self)
        self.held = True
        """Whether the clocks are stopped: for a pause, or because nobody is there."""
        self.missed: set[Seat] = set()
        self.waited: dict[Seat, float] = {}
        """How long, in all, each absent player has held the table up."""
        self.waiting_on: list[Seat] = []
        self.still_since = 0.0
        """When the game last moved."""
        self.stored = len(match.inputs)
        self.events: list[Event] = []
        self.public_change = False
        self.answers: list[tuple[DeviceId, Done | Refused]] = []
        self.pacing = game.pacing(match, self)

    @property
    def places(self) -> list[Place]:
        return self.seating.row.seats[: len(self.match.seats)]

    @property
    def moment(self) -> str:
        """The pacing's moment, told apart from those of this table's other games."""
        return f"{self.seating.row.number}:{self.pacing.moment}"

    # The stage

    def play(self, entry: Input) -> None:
        self._happened([*self.match.apply(entry), *self.match.settle(self._draw)])

    def show(self) -> None:
        self.public_change = True

    def answer(self, move: Move, refused: Code | None = None) -> None:
        if move.ticket:
            device, number = move.ticket
            self.answers.append((device, Refused(number, refused) if refused else Done(number)))

    def attended(self, seat: Seat) -> bool:
        place = self.seating.row.seats[seat]
        return place.device in self.seating.round_trips and not (place.bot or place.stand_in)

    def allowance(self, seat: Seat) -> float:
        device, round_trips = self.seating.row.seats[seat].device, self.seating.round_trips
        return allowance(round_trips[device]) if device is not None and device in round_trips else 0

    def head_start(self, seat: Seat) -> int:
        return self.seating.row.seats[seat].head_start_ms

    def helped(self, seat: Seat) -> bool:
        return self.seating.row.seats[seat].yard or (
            self.lesson is not None and self.lesson.helped and seat == 0
        )

    def deal(self) -> None:
        self._happened(self.match.settle(self._draw))

    def _draw(self, chance: Chance) -> Drawn:
        scripted = self.lesson.chance(self.match.state) if self.lesson else None
        return (
            scripted
            if scripted is not None and scripted in chance.options
            else self.rng.choice(chance.options)
        )

    def _happened(self, events: list[Event]) -> None:
        self.events += events
        self.still_since = self.now
        self.bench.tell(events)
        # Where only secrets moved, the other devices hear nothing at all.
        if not events or not all(isinstance(event, Secret) for event in events):
            self.show()

    # Time

    def advance(self, now: float) -> None:
        for seat in self.waiting_on:
            self.waited[seat] = self.waited.get(seat, 0) + now - self.now
        self.now = now

    def settle(self) -> bool:
        """Do all that is due, and say whether the seats now look different to the table."""
        changed = False
        while True:
            self._hold(self.seating.row.paused or not self._anyone_here())
            changed |= self._mind_seats()
            if self.held:
                return changed
            plan, due = self.bench.next_plan(), self.pacing.due
            if plan and plan.due <= self.now and (due is None or plan.due <= due):
                self._bot_acts(plan.move)
            elif due is not None and due <= self.now:
                self.pacing.wake()
            else:
                return changed

    def due(self) -> float | None:
        if self.held:
            return None
        times = [plan.due for plan in self.bench.plans.values()]
        times += [self.now + ABSENCE_MS - self.waited.get(seat, 0) for seat in self.waiting_on]
        if (due := self.pacing.due) is not None:
            times.append(due)
        return min(times, default=None)

    def _anyone_here(self) -> bool:
        """Bots do not play on while every person is away. A table of bots alone plays for any device."""
        connected = self.seating.round_trips
        people = [place.device for place in self.places if place.device is not None and not place.bot]
        if people:
            return any(device in connected for device in people)
        return bool(connected) and any(place.bot for place in self.places)

    def _hold(self, held: bool) -> None:
        if held != self.held and not self.pacing.judging:
            self.held = held
            if held:
                self.pacing.interrupt()
                for seat in list(self.bench.asked):
                    self.bench.drop_plan(seat)
            else:
                self.pacing.resume()
                self.still_since = self.now
            self.show()

    # Seats

    def _mind_seats(self) -> bool:
        changed = False
        self.waiting_on = []
        if self.missed and not self.pacing.can_redeal:
            self.missed, changed = set(), True
        for seat, place in enumerate(self.places):
            if place.device in self.seating.round_trips:
                self.waited.pop(seat, None)
            elif place.device is not None and not place.stand_in and not self.held:
                changed |= self._mind_absent(seat, place)
            if kind := self._bot_for(place):
                if not self.held:
                    self.bench.ask(kind, self.pacing.view(seat), seat, self.pacing.moment, self.now)
            elif seat in self.bench.bots:
                self.bench.dismiss(seat)
        return changed

    def _mind_absent(self, seat: Seat, place: Place) -> bool:
        # The sum of many small waits may fall a hair short of the time that was asked for.
        if self.waited.get(seat, 0) >= ABSENCE_MS - 1e-3:
            place.stand_in = "away"
            self.show()
            return True
        if self.pacing.awaited(seat):
            self.waiting_on.append(seat)
        return self.note_missed(seat)

    def stalled_by(self, seat: Seat) -> bool:
        return self.now - self.still_since >= ABSENCE_MS and bool(self.view(seat).legal)

    def note_missed(self, seat: Seat) -> bool:
        news = self.pacing.fleeting and seat not in self.missed
        if news:
            self.missed.add(seat)
        return news

    def _bot_for(self, place: Place) -> type[Bot] | None:
        if place.stand_in:
            return self.game.stand_in
        if place.bot is None or place.bot == PROGRAM:
            return None
        return self.lesson.opponent if self.lesson else self.game.bots[place.bot]

    def _bot_acts(self, move: Move) -> None:
        del self.bench.plans[move.seat]
        try:
            self.pacing.act(move)
        except Refusal:
            return  # Like a person's, its move came too late. It is asked again at the next decision.
        self.bench.drop_plan(move.seat)

    # What devices are told

    def view(self, seat: Seat | None) -> View:
        view = self.pacing.view(seat)
        return replace(view, legal=()) if self.held else view

    def tell(self, newcomers: set[DeviceId]) -> list[tuple[DeviceId, Play[Any, Any, Any]]]:
        """A `play` for each device that has anything to learn."""
        events, public = self.events, self.public_change
        if not (events or public or newcomers):
            return []
        self.events, self.public_change = [], False
        moment, pace = self.moment, self.pacing.pace()
        coach = self.lesson.coach(self.match.state) if self.lesson else None
        held: dict[DeviceId | None, list[Seat]] = {}
        for seat, place in enumerate(self.places):
            held.setdefault(place.device, []).append(seat)
        # In a game's first message nothing has been missed.
        recap = self.pacing.recap() if newcomers and self.stored else []
        messages = []
        for device in self.seating.round_trips:
            seats, new = held.get(device, []), device in newcomers
            seen = [] if new and recap else seen_by(events, seats)
            if seen or public or new:
                views = [self.view(seat) for seat in seats] or [self.view(None)]
                messages.append((device, Play(moment, views, seen, pace, recap if new else None, coach)))
        return messages
