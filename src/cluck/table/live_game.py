"""The game on a table: it joins the match, its pacing and the bots to whoever holds the seats."""

from collections.abc import Collection, Iterator
from random import Random
from weakref import proxy

from msgspec.structs import replace

from cluck.engine.bot import Bot
from cluck.engine.errors import Code, Refusal
from cluck.engine.match import Match
from cluck.engine.pacing import Move, allowance
from cluck.engine.record import Input
from cluck.engine.rules import Chance, Drawn, Seat, Secret, View, seen_by
from cluck.engine.spec import GameSpec
from cluck.protocol import Act, DeviceId, Done, FromTable, Hint, Play, Refused
from cluck.table.absences import Absences
from cluck.table.bot_seats import BotSeats
from cluck.table.devices import ABSENCE_MS, Devices
from cluck.table.output import Output, Study
from cluck.table.saved import PROGRAM, SeatState

FROZEN_MS = 5000
"""A wake-up this late means that the server itself was stopped, as by a laptop's lid."""
LONGEST = 30_000
"""By `_length`, at up to 30 bytes each: with its times and any variant, the record fits in an upload."""


def _length(inputs: list[Input]) -> int:
    """Each input and each reaction counts one, and a card with a long id counts more."""
    return sum(1 + len(entry.reactions) + len(str(entry.what)) // 12 for entry in inputs)


class LiveGame:
    """The `TableContext` of a game's pacing. It adds to the effects that the table is gathering."""

    def __init__(self, spec: GameSpec[object], match: Match[object], devices: Devices, rng: Random) -> None:
        self.spec = spec
        self.match = match
        self.rng = rng
        self.saved = devices.saved
        self.connected = devices.connected
        self.seats = self.saved.seats[: len(match.seats)]
        self.lesson = spec.lesson if self.saved.lesson else None
        self.bots = BotSeats(match, spec.stand_in, rng)
        self.absences = Absences()
        self.now = 0.0
        self.effects = Output()
        self.held = True
        """Whether the clocks are stopped: for a pause, or because nobody is there."""
        self.length = _length(match.inputs)
        self._gap = 0.0
        """The time of play since the last input that anyone could see."""
        self._due: float | None = None
        self._moment, self._moment_began = "", 0.0
        self._told = len(match.events)
        self._public_change = False
        self._hints: dict[Seat, str] = {}
        """The moment at which each seat asked for one."""
        pacing = (self.lesson.pacing if self.lesson else None) or spec.pacing
        # With a cycle, every finished game would stay in memory until the collector's rare full pass.
        self.pacing = pacing(match, proxy(self))

    @property
    def moment(self) -> str:
        """The pacing's moment, told apart from those of this table's other games."""
        return f"{self.saved.number}:{self.pacing.moment}"

    # For the pacing

    def play(self, entry: Input | None = None) -> None:
        match = self.match
        inputs, events = len(match.inputs), len(match.events)
        if entry:
            match.apply(entry)
        match.settle(self._draw)
        added, progress, gap = match.inputs[inputs:], self.effects.progress, 0
        # Where only secrets moved, the other devices hear nothing at all, and the record does not say when.
        if len(match.events) == events or not all(isinstance(e, Secret) for e in match.events[events:]):
            self.show()
            gap = int(self._gap)
        if added:
            self._gap -= gap
            self.length += _length(added)
            progress.inputs += added
            progress.gaps_ms += [gap] + [0] * (len(added) - 1)

    def show(self) -> None:
        self._public_change = True

    def answer(self, move: Move, refused: Code | None = None) -> None:
        if move.ticket:
            device, number = move.ticket
            self.effects.send.append((device, Refused(number, refused) if refused else Done(number)))

    def attended(self, seat: Seat) -> bool:
        held = self.seats[seat]
        return held.device in self.connected and not (held.bot or held.stand_in)

    def shares_device(self, seat: Seat) -> bool:
        device = self.seats[seat].device
        return device is not None and sum(other.device == device for other in self.seats) > 1

    def allowance(self, seat: Seat) -> float:
        device = self.seats[seat].device
        return allowance(self.connected[device]) if device is not None and device in self.connected else 0

    def head_start(self, seat: Seat) -> int:
        return self.seats[seat].head_start_ms

    def helped(self, seat: Seat) -> bool:
        return self.seats[seat].aid or (self.lesson is not None and self.lesson.helped and seat == 0)

    def _draw(self, chance: Chance) -> Drawn:
        scripted = self.lesson.chance(self.match.state) if self.lesson else None
        if scripted is not None and scripted in chance.options:
            return scripted
        return self.rng.choice(self.pacing.options(chance))

    # From devices

    def act(self, device: DeviceId, command: Act) -> None:
        number, _, moment = command.moment.partition(":")
        if self.saved.phase == "over" or number != str(self.saved.number):
            raise Refusal("late")
        if command.seat >= len(self.seats):
            raise Refusal("game_under_way")
        if self.held:
            raise Refusal("paused")
        self.pacing.act(Move(command.seat, command.action, moment, command.ms, (device, command.id)))
        if self.seats[command.seat].stand_in:
            self._set_stand_in(command.seat, False)

    def ask_hint(self, seat: Seat) -> None:
        if seat >= len(self.seats):
            raise Refusal("game_under_way")
        if self._adviser is None:
            raise Refusal("no_hints")
        if not self._view(seat).legal:
            raise Refusal("illegal")
        self._hints[seat] = self.moment

    def call_stand_in(self, seat: Seat, on: bool, *, if_stalled: bool) -> None:
        if seat >= len(self.seats) or self.seats[seat].device is None:
            raise Refusal("illegal")
        if if_stalled and not (self.now - self._moment_began >= ABSENCE_MS and self._view(seat).legal):
            raise Refusal("too_soon")
        self._set_stand_in(seat, on)

    def replace_secrets(self, seat: Seat) -> bool:
        """Before a seat goes to somebody who must not know them. Says whether it had any."""
        if self.saved.phase != "playing" or seat >= len(self.seats):
            return False
        self.bots.forget_secrets(seat)
        return self.pacing.replace_secrets(seat)

    def welcome_back(self, device: DeviceId) -> None:
        for number, seat in enumerate(self.seats):
            if seat.device == device:
                self._note_missed(number)
                if seat.stand_in != "called":
                    self._set_stand_in(number, False)
                self.show()

    # Time

    def advance(self, now: float, effects: Output) -> None:
        """Begin a call on the table."""
        before, self.now, self.effects = self.now, now, effects
        if self._due is not None and now - self._due > FROZEN_MS and not self.held:
            # To the players that was a pause.
            self._hold(True)
            self._hold(False)
        else:
            self.absences.count(now - before)
            if not self.held:
                self._gap += now - before

    def settle(self) -> float | None:
        """Do all that is due, and say when more will be."""
        self._due = None
        while True:
            self._hold(self.saved.paused or not self._anyone_playing())
            self._mind_seats()
            if self.held:
                return None
            bot, due = self.bots.next_move(), self.pacing.due
            if bot and bot.due <= self.now and (due is None or bot.due <= due):
                self._bot_acts(bot.move)
            elif due is not None and due <= self.now:
                self.pacing.wake()
            else:
                break
        times = [] if due is None else [due]
        if bot:
            times.append(bot.due)
        for seat in self.absences.waiting_on:
            times.append(self.now + self.absences.patience_ms(seat))
        self._due = min(times) if times else None
        return self._due

    def _anyone_playing(self) -> bool:
        """Bots do not play on while every person is away. A table of bots alone plays for any device."""
        connected, finish = self.connected, self.spec.stand_ins_finish
        for seat in self.seats:
            if seat.device in connected and not seat.bot and (finish or not seat.stand_in):
                return True
        people = [seat.device for seat in self.seats if seat.device is not None and not seat.bot]
        watched = not connected.keys().isdisjoint(people) if people else bool(connected)
        return watched and any(seat.bot and (finish or not seat.stand_in) for seat in self.seats)

    def _hold(self, held: bool) -> None:
        if held != self.held and not self.pacing.judging:
            self.held = held
            if held:
                self.pacing.interrupt()
                for seat in range(len(self.seats)):
                    self.bots.cancel(seat)
            else:
                self.pacing.resume()
                self._moment_began = self.now
            self.show()

    # Bots and stand-ins

    def bot_for(self, seat: SeatState) -> type[Bot] | None:
        if seat.stand_in:
            return self.spec.stand_in
        if seat.bot is None or seat.bot == PROGRAM:
            return None
        return self.lesson.opponent if self.lesson else self.spec.bots[seat.bot]

    def studies(self) -> frozenset[Study]:
        """The adviser starts to study as soon as hints are allowed."""
        return self.bots.studies([self._adviser, *map(self.bot_for, self.seats)])

    @property
    def _adviser(self) -> type[Bot] | None:
        return self.spec.adviser if self.saved.hints else None

    def _mind_seats(self) -> None:
        absences = self.absences
        absences.waiting_on = []
        if absences.missed and not self.pacing.can_redeal:
            absences.missed.clear()
            self.effects.saved = self.saved
        if self.held:
            return
        for number, seat in enumerate(self.seats):
            if seat.device is not None and seat.device not in self.connected and not seat.stand_in:
                self._mind_absent(number)
            if (seat.bot or seat.stand_in) and (kind := self.bot_for(seat)):
                self.bots.ask(kind, number, self.pacing, self.now)

    def _mind_absent(self, seat: Seat) -> None:
        if not self.absences.patience_ms(seat):
            self._set_stand_in(seat, True)
            return
        if self.pacing.awaited(seat):
            self.absences.waiting_on.append(seat)
        self._note_missed(seat)

    def _note_missed(self, seat: Seat) -> None:
        if self.pacing.fleeting and seat not in self.absences.missed:
            self.absences.missed.add(seat)
            self.effects.saved = self.saved

    def _set_stand_in(self, number: Seat, on: bool) -> None:
        seat = self.seats[number]
        seat.stand_in = None if not on else "called" if seat.device in self.connected else "away"
        self.absences.forgive(number)
        self.bots.cancel(number)
        self.effects.saved = self.saved
        self.show()

    def _bot_acts(self, move: Move) -> None:
        del self.bots.scheduled[move.seat]
        try:
            self.pacing.act(move)
        except Refusal:
            return  # Like a person's, its move came too late. It is asked again at the next decision.
        self.effects.progress.stand_in |= self.seats[move.seat].stand_in is not None
        self.bots.cancel(move.seat)

    # To devices

    def plays(self, newcomers: Collection[DeviceId]) -> list[tuple[DeviceId, FromTable]]:
        """A `play` for each device that has anything to learn."""
        events, public = self.match.events[self._told :], self._public_change
        if not (events or public or newcomers):
            return []
        self._told, self._public_change = len(self.match.events), False
        moment, pace = self.moment, self.pacing.pace()
        if moment != self._moment:
            self._moment, self._moment_began = moment, self.now
        can_redeal, unattended = (
            self.pacing.can_redeal,
            self.held and not self.saved.paused and self.saved.phase == "playing",
        )
        coach = self.lesson.coach(self.match.state) if self.lesson else None
        won = self.match.outcome is not None
        # In a game's first message nothing has been missed.
        recap = self.pacing.recap() if newcomers and not self.effects.began else []
        messages: list[tuple[DeviceId, FromTable]] = []
        for device in self.connected:
            seats = [number for number, seat in enumerate(self.seats) if seat.device == device]
            new = device in newcomers
            seen = [] if new and recap else seen_by(events, seats)
            if seen or public or new:
                views = [self._view(seat) for seat in seats] or [self._view(None)]
                earlier = recap if new else None
                play = Play(moment, views, seen, pace, earlier, coach, can_redeal, unattended, won)
                messages.append((device, play))
        return messages

    def hints(self) -> Iterator[tuple[DeviceId, FromTable]]:
        """Those that can be given now. One that is asked for while the adviser studies comes afterwards."""
        if not self._hints or self._adviser is None or self.bots.studies([self._adviser]):
            return
        asked, self._hints = self._hints, {}
        for seat, moment in asked.items():
            device, view = self.seats[seat].device, self.pacing.view(seat)
            if moment == self.moment and view.legal and device is not None and device in self.connected:
                adviser = self.bots.bot(self._adviser, seat)
                if adviser and (action := adviser.choose(view)):
                    yield device, Hint(seat, moment, action, self.bots.weakened(self._adviser))

    def _view(self, seat: Seat | None) -> View:
        view = self.pacing.view(seat)
        return (
            replace(view, legal=() if self.held else view.legal, variant=None)
            if self.held or view.variant
            else view
        )
