"""A table takes an input and the time, and returns what to store, what to send and when to wake it."""

from collections.abc import Mapping
from random import Random
from typing import Self

from msgspec.structs import replace

from cluck import wire
from cluck.catalog import GAMES
from cluck.core.errors import Refusal
from cluck.core.game import GameSpec
from cluck.core.match import Match
from cluck.core.pawns import Pawn
from cluck.core.record import Record, Times
from cluck.core.rules import JsonObject, Seat
from cluck.table.devices import Devices
from cluck.table.effects import Effects, Study
from cluck.table.info import describe
from cluck.table.live_game import LONGEST, LiveGame
from cluck.table.lobby import Lobby
from cluck.table.replay import ending
from cluck.table.saved import FORMAT, PROGRAM, Device, SavedTable, SeatState
from cluck.table.validation import validate
from cluck.wire import DeviceId


class Table:
    def __init__(self, saved: SavedTable, rng: Random, games: Mapping[str, GameSpec[object]]) -> None:
        """Use `open` or `restore`."""
        self.saved = saved
        self.devices = Devices(saved)
        self.lobby = Lobby(saved, games)
        self.game: LiveGame | None = None
        """The game on show, whether under way or over."""
        self.longest_game: float = LONGEST
        self._rng = rng
        self._now = 0.0
        self._effects = Effects()
        self._newcomers: list[DeviceId] = []
        self._info: wire.TableInfo | None = None

    @classmethod
    def restore(cls, saved: SavedTable, record: Record | None, *, rng: Random) -> Self:
        """Bring a table back, with the record of the game on show. Raises `RecordError`."""
        saved.format = FORMAT
        table = cls(saved, rng, GAMES)
        if match := validate(saved, record, GAMES):
            table.game = LiveGame(table.lobby.spec, match, table.devices, rng)
        return table

    @classmethod
    def open(
        cls,
        code: str,
        game: str,
        token_hash: str,
        *,
        rng: Random,
        settings: JsonObject | None = None,
        lesson: bool = False,
        defaults: Mapping[str, JsonObject] | None = None,
        games: Mapping[str, GameSpec[object]] = GAMES,
    ) -> Self:
        """A new table, hosted by the device with that token. `defaults` are settings by game."""
        table = cls(SavedTable(code=code, game=game, settings=dict(defaults or {})), rng, games)
        if lesson:
            table.lobby.choose_lesson(game)
        else:
            table.lobby.choose(game, settings or {})
        table.saved.host = table.devices.admit(token_hash, "person").id
        return table

    # Inputs

    def connect(
        self, token_hash: str, kind: str, now: float, *, wait_if_locked: bool = False
    ) -> tuple[Device, Effects]:
        """A device arrives, comes back, or replaces a connection of its own."""
        device = self.devices.with_token(token_hash)
        shut_out = self.saved.locked and (device is None or device.waiting)
        if shut_out and not wait_if_locked:
            raise Refusal("locked")
        self._begin(now).saved = self.saved
        device = device or self.devices.admit(token_hash, kind)
        if kind == "screen":
            self._vacate(self.devices.seats_of(device.id))
        device.kind = kind
        if shut_out:
            self.devices.waiting.add(device.id)
            self._newcomers.append(device.id)
        else:
            self._let_in(device)
        return device, self._finish()

    def disconnect(self, device: DeviceId, now: float) -> Effects:
        # Saved, since a table is kept for so many days after the end of its last visit.
        self._begin(now).saved = self.saved
        if device in self.devices.waiting:
            self.devices.forget(self.devices[device])
        elif self.game:
            self.game.show()
        self.devices.disconnect(device)
        return self._finish()

    def command(self, sender: DeviceId, command: wire.AnyCommand, now: float) -> Effects:
        """Carry it out, or refuse it and change nothing."""
        effects = self._begin(now)
        try:
            device = self.devices[sender]
            if command.id <= device.last_id:
                raise Refusal("repeated")
            device.last_id = command.id
            if isinstance(command, wire.Act):
                self._own(device, command.seat)
                (self.game or self._under_way()).act(sender, command)
            else:
                self._obey(device, command)
                effects.saved = self.saved
                effects.send.append((sender, wire.Done(command.id)))
        except Refusal as refusal:
            said = refusal.detail if refusal.code == "bad_settings" else ""
            effects.send.append((sender, wire.Refused(command.id, refusal.code, said)))
        return self._finish()

    def measured(self, device: DeviceId, round_trip: float, now: float) -> Effects:
        self._begin(now)
        return self._finish(looks_changed=self.devices.measure(device, round_trip))

    def wake(self, now: float) -> Effects:
        self._begin(now)
        return self._finish()

    def studied(self, study: Study, notes: object, now: float) -> Effects:
        """Take the result of a `Study`, or None if it failed."""
        self._begin(now)
        if self.game:
            self.game.bots.learn(study, notes)
        return self._finish(looks_changed=True)

    # Effects

    def _begin(self, now: float) -> Effects:
        self._now, self._effects, self._newcomers = now, Effects(), []
        if self.game:
            self.game.advance(now, self._effects)
        return self._effects

    def _finish(self, *, looks_changed: bool = False) -> Effects:
        """Do all that is due, and put the news of it ahead of the answers."""
        effects, saved, devices = self._effects, self.saved, self.devices
        effects.number = saved.number
        if devices.keep_a_host(self._now):
            effects.saved = saved
        if self.game and saved.phase == "playing":
            effects.wake_at = self._play_on(self.game)
        if devices.host_due is not None:
            effects.wake_at = min(devices.host_due, effects.wake_at or devices.host_due)
        game, news = self.game, list[tuple[DeviceId, wire.FromTable]]()
        if effects.saved or looks_changed:
            before, self._info = self._info, describe(devices, game)
            told = [*devices.connected, *devices.waiting] if self._info != before else self._newcomers
            news += [(each, self._info) for each in told]
            wanted = saved.phase == "playing" and devices.connected
            effects.studies = game.studies() if game and wanted else frozenset()
        if game:
            news += game.plays(devices.connected if effects.began else self._newcomers)
            news += game.hints()
        effects.send[:0] = news
        return effects

    def _tell_all(self, notice: wire.Notice) -> None:
        self._effects.send += [(each, notice) for each in self.devices.connected]

    # Commands

    def _obey(self, device: Device, command: wire.Command) -> None:
        saved, devices, lobby = self.saved, self.devices, self.lobby
        if isinstance(command, wire.HostCommand) and saved.host != device.id:
            raise Refusal("not_host")
        match command:
            case wire.Sit(name=name, pawn=pawn):
                self._sit(device, name, pawn)
            case wire.Rename(seat=seat, name=name, pawn=pawn):
                lobby.rename(self._own_or_hosted(device, seat), name, pawn)
            case wire.Stand(seat=seat):
                holder = self._own_or_hosted(device, seat).device
                if holder is not None and holder != device.id and devices.seats_of(holder) == [seat]:
                    self._dismiss(devices[holder], "removed")
                else:
                    self._vacate([seat])
            case wire.Leave():
                self._dismiss(device, "left")
            case wire.Claim(seat=None):
                devices.claims.pop(device.id, None)
            case wire.Claim(seat=int(seat)):
                devices.claims[device.id] = lobby.taken_seat(seat)
            case wire.GiveSeat(seat=seat, device=other):
                self._give_seat(device, seat, other)
            case wire.Decline(device=other):
                self._decline(device, other)
            case wire.StandIn(seat=seat, on=on):
                self._call_stand_in(device, seat, on)
            case wire.AskHint(seat=seat):
                self._own(device, seat)
                self._under_way().ask_hint(seat)
            case wire.Choose(game=game, settings=settings):
                lobby.choose(game, settings)
                self._clear()
            case wire.AddBot(bot=bot):
                lobby.add_bot(bot)
            case wire.ChangeBot(seat=seat, bot=bot):
                lobby.change_bot(lobby.seat(seat), bot)
            case wire.Start(game=game):
                self._start(lobby.new_match(game))
            case wire.Stop():
                self._stop()
            case wire.Pause(on=on):
                live = self._under_way()
                if live.held and on != saved.paused:  # Its clocks may stay stopped, for another reason.
                    live.show()
                saved.paused = on
            case wire.Redeal():
                if not (pacing := self._under_way().pacing).can_redeal:
                    raise Refusal("illegal")
                pacing.redeal()
            case wire.Lock(on=on):
                saved.locked = on
                for waiting in [] if on else sorted(devices.waiting):
                    self._let_in(devices[waiting])
            case wire.AllowHints(on=on):
                saved.hints = on
            case wire.AskQuestions(on=on):
                lobby.ask_questions(on)
            case wire.Help(seat=seat, head_start_ms=head_start_ms, aid=aid):
                helped = lobby.seat(seat)
                helped.head_start_ms, helped.aid = head_start_ms, aid
                if self.game:
                    self.game.show()
            case wire.HandOver(device=other):
                if devices.person(other).waiting:
                    raise Refusal("locked")
                saved.host, saved.lender = other, None
            case wire.Dismiss(device=other):
                self._dismiss(devices[other], "removed")

    def _own(self, device: Device, number: Seat) -> SeatState:
        seat = self.lobby.seat(number)
        if seat.device != device.id:
            raise Refusal("not_your_seat")
        return seat

    def _own_or_hosted(self, device: Device, number: Seat) -> SeatState:
        return self.lobby.seat(number) if self.saved.host == device.id else self._own(device, number)

    def _sit(self, device: Device, name: str, pawn: Pawn | None) -> None:
        saved = self.saved
        if device.kind == "screen":
            raise Refusal("illegal")
        if saved.locked and saved.host != device.id:
            raise Refusal("locked")
        self.lobby.add(name, pawn, device.id, PROGRAM if device.kind == PROGRAM else None)
        self.devices.claims.pop(device.id, None)
        # Nobody can reach a TV from the sofa, so the first person to sit runs the table.
        if device.kind == "person" and saved.host is not None and self.devices[saved.host].kind == "screen":
            saved.host = device.id

    def _call_stand_in(self, device: Device, number: Seat, on: bool) -> None:
        # The host can wander off too, with the page left open. Then it is for the other players to call.
        in_charge = device.id in (self.saved.host, self.lobby.seat(number).device)
        if not (in_charge or (on and self.devices.seats_of(device.id))):
            raise Refusal("not_your_seat")
        self._under_way().call_stand_in(number, on, if_stalled=not in_charge)

    def _give_seat(self, giver: Device, number: Seat, to: DeviceId) -> None:
        seat = self.lobby.taken_seat(number)
        if giver.id not in (self.saved.host, seat.device):
            raise Refusal("not_host")
        # The seat's secrets go with it.
        if seat.device != giver.id and seat.device in self.devices.connected:
            raise Refusal("needs_consent")
        device = self.devices.person(to)
        self.devices.move_seat(seat, to)
        if device.waiting:
            self._let_in(device)
        elif self.game:
            self.game.welcome_back(to)
        self._tell_all(wire.Notice("seat_moved", number, to))

    def _decline(self, device: Device, claimant: DeviceId) -> None:
        if (number := self.devices.claim_of(claimant)) is None:
            raise Refusal("no_such_device")
        self._own_or_hosted(device, number)
        del self.devices.claims[claimant]
        self._effects.send.append((claimant, wire.Notice("declined", number)))

    def _let_in(self, device: Device) -> None:
        self.devices.let_in(device)
        self._newcomers.append(device.id)
        if self.game:
            self.game.welcome_back(device.id)

    def _dismiss(self, device: Device, code: str) -> None:
        self._vacate(self.devices.seats_of(device.id))
        if device in self.devices.present():
            self._effects.dismissed += ((device.id, code),)
        self.devices.forget(device)

    def _vacate(self, numbers: list[Seat]) -> None:
        """Empty some seats. One that is in the game on show keeps its place until that game is cleared."""
        for number in numbers:
            seat = self.saved.seats[number]
            seat.device, seat.bot, seat.stand_in = None, None, "called"
            if self.game:
                self.game.bots.cancel(number)
                self.game.show()
        self.lobby.close_up(len(self.game.seats) if self.game else 0)

    # A game's beginning and end

    def _under_way(self) -> LiveGame:
        if self.game is None or self.saved.phase != "playing":
            raise Refusal("no_game")
        return self.game

    def _start(self, match: Match[object]) -> None:
        self._clear()
        self.saved.phase = "playing"
        self.saved.number += 1
        self._effects.began = replace(match.record(), times=Times())
        self.game = LiveGame(self.lobby.spec, match, self.devices, self._rng)
        self.game.advance(self._now, self._effects)
        self.game.play()

    def _play_on(self, game: LiveGame) -> float | None:
        due = game.settle()
        if game.pacing.finished:
            self._score(game)
        elif game.length > self.longest_game and not game.match.outcome:
            self._stop()
            self._tell_all(wire.Notice("too_long"))
            self._effects.saved = self.saved
        else:
            return due
        return None

    def _stop(self) -> None:
        if self.game is None:
            raise Refusal("no_game")
        if self.saved.phase == "playing":
            self.game.pacing.interrupt()
            # A game that has been won counts, even if the host cuts its last replay short.
            if self.game.match.outcome:
                self._score(self.game)
        self._clear()

    def _score(self, game: LiveGame) -> None:
        saved = self._effects.saved = self.saved
        saved.phase, saved.paused, saved.ending = "over", False, ending(game.spec, game.match)
        for winner in saved.ending.outcome.winners:
            saved.seats[winner].wins += 1
        self._effects.finished, self._effects.feedback = True, self.devices.audience(game.seats)

    def _clear(self) -> None:
        saved = self.saved
        self.game, saved.phase, saved.ending, saved.paused = None, "lobby", None, False
        self.lobby.close_up()
        for seat in saved.seats:
            seat.stand_in = None
