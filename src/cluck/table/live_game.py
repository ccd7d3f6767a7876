"""The game on a table: it joins the match, its pacing and the bots to whoever holds the seats."""

from random import Random
from weakref import proxy

from msgspec.structs import replace

from cluck.engine.bot import Bot
from cluck.engine.errors import Code, Refusal
from cluck.engine.match import Match
from cluck.engine.pacing import SubmittedAction, allowance
from cluck.engine.record import Input
from cluck.engine.rules import Chance, Drawn, Event, Seat, Secret, View
from cluck.engine.spec import GameSpec
from cluck.protocol import Act, DeviceId, Done, Refused
from cluck.table.bot_seats import BotSeats
from cluck.table.devices import Devices
from cluck.table.game_log import GameLog
from cluck.table.hints import Hints
from cluck.table.output import Output, Study
from cluck.table.saved import PROGRAM, SeatState
from cluck.table.stand_ins import StandIns

FROZEN_MS = 5000
"""A wake-up this late means that the backend itself was stopped, as by a laptop's lid."""
MAX_RECORD_LENGTH = 30_000
"""Roughly in inputs: see `_length`. At up to 30 bytes each, a record with any variant fits an upload."""
LEARNER = 0
"""The seat of the one who is taught in a lesson."""


class LiveGame:
    """It is the `TableContext` of the game's pacing, and adds to the output of the table's present call."""

    def __init__(self, spec: GameSpec[object], match: Match[object], devices: Devices, rng: Random) -> None:
        self.spec = spec
        self.match = match
        self.rng = rng
        self.saved = devices.saved
        self.connected = devices.connected
        self.seats = self.saved.seats[: len(match.seats)]
        self.lesson = spec.lesson if self.saved.lesson else None
        self.now = 0.0
        self.output = Output()
        self.clocks_stopped = True
        """For a pause, or because nobody is there."""
        self.length = _length(match.inputs)
        """A rough measure of the record's size."""

        self.events_sent = len(match.events)
        self.public_change = False
        """Whether every device is due a fresh view."""
        self.moment_sent = ""
        self.moment_began = 0.0

        self._gap_ms = 0.0
        """The time of play since the last input that anyone could see."""
        self._wake_at: float | None = None

        # With a cycle, every finished game would stay in memory until the collector's rare full pass.
        weak_self = proxy(self)
        self.bots = BotSeats(match, spec.stand_in, rng)
        self.stand_ins = StandIns(weak_self)
        self.hints = Hints(weak_self)
        make_pacing = self.lesson.pacing if self.lesson and self.lesson.pacing else spec.pacing
        self.pacing = make_pacing(match, weak_self)
        self.log = GameLog(is_kept=self.pacing.keeps_log)
        self.log.add(match.events)

    @property
    def moment(self) -> str:
        """The pacing's moment, told apart from those of this table's other games."""
        return f"{self.saved.number}:{self.pacing.moment}"

    def view(self, seat: Seat | None) -> View:
        """As a device is sent it. The device has the variant already, from the table's settings."""
        view = self.pacing.view(seat)
        if self.clocks_stopped:
            return replace(view, legal=(), variant=None)
        if view.variant:
            return replace(view, variant=None)
        return view

    # What the pacing asks of its table

    def play(self, entry: Input | None = None) -> None:
        match = self.match
        inputs_before = len(match.inputs)
        events_before = len(match.events)
        if entry:
            match.apply(entry)
        match.settle(self._draw)

        # Where only secrets moved, the other devices hear nothing at all, and the record does not say when.
        gap_ms = 0
        if not _only_secrets(match.events[events_before:]):
            self.public_change = True
            gap_ms = int(self._gap_ms)

        new_inputs = match.inputs[inputs_before:]
        if new_inputs:
            self._gap_ms -= gap_ms
            self.length += _length(new_inputs)
            progress = self.output.progress
            progress.inputs += new_inputs
            progress.gaps_ms += [gap_ms] + [0] * (len(new_inputs) - 1)

    def show(self) -> None:
        self.public_change = True

    def answer(self, move: SubmittedAction, refused: Code | None = None) -> None:
        if move.ticket:
            device, command_id = move.ticket
            answer = Refused(command_id, refused) if refused else Done(command_id)
            self.output.send.append((device, answer))

    def attended(self, seat: Seat) -> bool:
        state = self.seats[seat]
        return state.device in self.connected and not (state.bot or state.stand_in)

    def shares_device(self, seat: Seat) -> bool:
        device = self.seats[seat].device
        return device is not None and sum(other.device == device for other in self.seats) > 1

    def allowance(self, seat: Seat) -> float:
        device = self.seats[seat].device
        if device is None or device not in self.connected:
            return 0
        return allowance(self.connected[device])

    def head_start(self, seat: Seat) -> int:
        return self.seats[seat].head_start_ms

    def has_aid(self, seat: Seat) -> bool:
        if self.lesson and self.lesson.with_aid and seat == LEARNER:
            return True
        return self.seats[seat].aid

    def _draw(self, chance: Chance) -> Drawn:
        scripted = self.lesson.chance(self.match.state) if self.lesson else None
        if scripted is not None and scripted in chance.options:
            return scripted
        return self.rng.choice(self.pacing.options(chance))

    # From devices

    def act(self, device: DeviceId, command: Act) -> None:
        game_number, _, moment = command.moment.partition(":")
        if self.saved.phase == "over" or game_number != str(self.saved.number):
            raise Refusal("late")
        if command.seat >= len(self.seats):
            raise Refusal("game_under_way")
        if self.clocks_stopped:
            raise Refusal("paused")
        ticket = (device, command.id)
        self.pacing.act(SubmittedAction(command.seat, command.action, moment, command.ms, ticket))
        if self.seats[command.seat].stand_in:
            self.stand_ins.switch(command.seat, on=False)

    def replace_secrets(self, seat: Seat) -> bool:
        """Before a seat goes to somebody who must not know them. Says whether it had any."""
        if self.saved.phase != "playing" or seat >= len(self.seats):
            return False
        self.bots.forget_secrets(seat)
        return self.pacing.replace_secrets(seat)

    # Time

    def begin_call(self, now: float, output: Output) -> None:
        elapsed = now - self.now
        self.now = now
        self.output = output
        overslept = self._wake_at is not None and now - self._wake_at > FROZEN_MS
        if overslept and not self.clocks_stopped:
            # To the players that was a pause.
            self._set_clocks(stopped=True)
            self._set_clocks(stopped=False)
            return
        self.stand_ins.count_wait(elapsed)
        if not self.clocks_stopped:
            self._gap_ms += elapsed

    def settle(self) -> float | None:
        """Do all that is due, and say when more will be."""
        self._wake_at = None
        while True:
            self._set_clocks(stopped=self.saved.paused or not self._anyone_playing())
            self._attend_to_seats()
            if self.clocks_stopped:
                return None
            bot = self.bots.next_move()
            pacing_due = self.pacing.due
            if bot and bot.due <= self.now and (pacing_due is None or bot.due <= pacing_due):
                self._play_for_bot(bot.move)
            elif pacing_due is not None and pacing_due <= self.now:
                self.pacing.wake()
            else:
                break

        times = []
        if pacing_due is not None:
            times.append(pacing_due)
        if bot:
            times.append(bot.due)
        for seat in self.stand_ins.waiting_on:
            times.append(self.now + self.stand_ins.patience_ms(seat))
        self._wake_at = min(times) if times else None
        return self._wake_at

    def _anyone_playing(self) -> bool:
        """Bots do not play on while every person is away. A table of bots alone plays for any device."""
        people = []
        a_bot_plays = False
        for seat in self.seats:
            moves_the_game_on = self.spec.stand_ins_finish or not seat.stand_in
            if seat.bot:
                a_bot_plays = a_bot_plays or moves_the_game_on
            elif seat.device in self.connected and moves_the_game_on:
                return True
            elif seat.device is not None:
                people.append(seat.device)
        if not people:
            return a_bot_plays and bool(self.connected)
        return a_bot_plays and any(person in self.connected for person in people)

    def _set_clocks(self, *, stopped: bool) -> None:
        if stopped == self.clocks_stopped or self.pacing.judging:
            return
        self.clocks_stopped = stopped
        if stopped:
            self.pacing.interrupt()
            for seat in range(len(self.seats)):
                self.bots.cancel(seat)
        else:
            self.pacing.resume()
            self.moment_began = self.now
        self.show()

    # Bots

    def bot_for(self, seat: SeatState) -> type[Bot] | None:
        if seat.stand_in:
            return self.spec.stand_in
        if seat.bot is None or seat.bot == PROGRAM:
            return None
        if self.lesson:
            return self.lesson.opponent
        return self.spec.bots[seat.bot]

    def studies(self) -> frozenset[Study]:
        """The adviser starts to study as soon as hints are allowed."""
        seated = [self.bot_for(seat) for seat in self.seats]
        return self.bots.studies([self.hints.adviser, *seated])

    def _attend_to_seats(self) -> None:
        """Wait for the players who are away, and ask the bots what they will do."""
        stand_ins = self.stand_ins
        stand_ins.waiting_on = []
        if stand_ins.missed and not self.pacing.can_redeal:
            stand_ins.missed.clear()
            self.output.saved = self.saved
        if self.clocks_stopped:
            return
        for number, seat in enumerate(self.seats):
            is_away = seat.device is not None and seat.device not in self.connected
            if is_away and not seat.stand_in:
                stand_ins.wait_or_step_in(number)
            if seat.bot or seat.stand_in:
                kind = self.bot_for(seat)
                if kind:
                    self.bots.ask(kind, number, self.pacing, self.now)

    def _play_for_bot(self, move: SubmittedAction) -> None:
        del self.bots.scheduled[move.seat]
        try:
            self.pacing.act(move)
        except Refusal:
            return  # Like a person's, its move came too late. It is asked again at the next decision.
        if self.seats[move.seat].stand_in:
            self.output.progress.stand_in = True
        self.bots.cancel(move.seat)


def _only_secrets(events: list[Event]) -> bool:
    return bool(events) and all(isinstance(event, Secret) for event in events)


def _length(inputs: list[Input]) -> int:
    """Each input and each reaction counts one, and a long action or outcome counts more."""
    return sum(1 + len(entry.reactions) + len(str(entry.what)) // 12 for entry in inputs)
