"""A table takes an input and the time, and returns what to store, what to send and when to wake it."""

from collections.abc import Mapping
from random import Random
from typing import Self

from msgspec.structs import replace

from cluck import protocol
from cluck.catalog import GAMES
from cluck.engine.errors import Refusal
from cluck.engine.match import Match
from cluck.engine.pawns import Pawn
from cluck.engine.record import Record, Times
from cluck.engine.rules import JsonObject, Seat
from cluck.engine.spec import GameSpec
from cluck.protocol import DeviceId
from cluck.table.crown import Crown
from cluck.table.devices import Devices
from cluck.table.live_game import LONGEST, LiveGame
from cluck.table.lobby import Lobby
from cluck.table.output import Output, Study
from cluck.table.replay import ending
from cluck.table.saved import PROGRAM, Device, SavedTable, SeatState
from cluck.table.seat_transfers import SeatMoves
from cluck.table.table_info import at_the_door, describe
from cluck.table.validation import validate


class Table:
    def __init__(self, saved: SavedTable, rng: Random, games: Mapping[str, GameSpec[object]]) -> None:
        """Use `open` or `restore`."""
        self.saved = saved
        self.devices = Devices(saved)
        self.lobby = Lobby(saved, games)
        self.crown = Crown(self.devices)
        self.seat_moves = SeatMoves(self.lobby, self.devices, self.crown)
        self.game: LiveGame | None = None
        """The game on show, whether under way or over."""
        self.longest_game: float = LONGEST
        self._rng = rng
        self._now = 0.0
        self._effects = Output()
        self._newcomers: list[DeviceId] = []
        self._info: protocol.TableInfo | None = None

    @classmethod
    def restore(cls, saved: SavedTable, record: Record | None, *, rng: Random) -> Self:
        """Bring a table back, with the record of the game on show. Raises `RecordError`."""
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
    ) -> tuple[Device, Output]:
        """A device arrives, comes back, or replaces a connection of its own."""
        device = self.devices.with_token(token_hash)
        if device and device.removed:
            self._begin(now).dismissed = ((device.id, "removed"),)
            return device, self._finish()
        shut_out = self.saved.locked and (device is None or device.waiting)
        if shut_out and not wait_if_locked:
            raise Refusal("locked")
        self._begin(now).saved = self.saved
        device = device or self.devices.admit(token_hash, kind)
        if kind == "screen" and device.kind != "screen":
            self._become_screen(device)
        device.kind = kind
        if shut_out:
            self.devices.waiting.add(device.id)
            self._newcomers.append(device.id)
        else:
            self._let_in(device)
        return device, self._finish()

    def disconnect(self, device: DeviceId, now: float) -> Output:
        # Saved, since a table is kept for so many days after the end of its last visit.
        self._begin(now).saved = self.saved
        if device in self.devices.waiting:
            self.devices.forget(self.devices[device])
        elif self.game:
            self.game.show()
        self.devices.disconnect(device)
        return self._finish()

    def command(self, sender: DeviceId, command: protocol.AnyCommand, now: float) -> Output:
        """Carry it out, or refuse it and change nothing."""
        effects = self._begin(now)
        try:
            device = self.devices[sender]
            if command.id <= device.last_id:
                raise Refusal("repeated")
            device.last_id = command.id
            if isinstance(command, protocol.Act):
                self._own(device, command.seat)
                (self.game or self._under_way()).act(sender, command)
            else:
                self._obey(device, command)
                effects.saved = self.saved
                effects.send.append((sender, protocol.Done(command.id)))
        except Refusal as refusal:
            said = refusal.detail if refusal.code == "bad_settings" else ""
            effects.send.append((sender, protocol.Refused(command.id, refusal.code, said)))
        return self._finish()

    def measured(self, device: DeviceId, round_trip: float, now: float) -> Output:
        self._begin(now)
        return self._finish(looks_changed=self.devices.measure(device, round_trip))

    def wake(self, now: float) -> Output:
        self._begin(now)
        return self._finish()

    def studied(self, study: Study, notes: object, now: float) -> Output:
        """Take the result of a `Study`, or None if it failed."""
        self._begin(now)
        if self.game:
            self.game.bots.learn(study, notes)
        return self._finish(looks_changed=True)

    # Output

    def _begin(self, now: float) -> Output:
        self._now, self._effects, self._newcomers = now, Output(), []
        if self.game:
            self.game.advance(now, self._effects)
        return self._effects

    def _finish(self, *, looks_changed: bool = False) -> Output:
        """Do all that is due, and put the news of it ahead of the answers."""
        effects, saved, devices = self._effects, self.saved, self.devices
        effects.number = saved.number
        if self.crown.settle(self._now):
            effects.saved = saved
        if self.game and saved.phase == "playing":
            effects.wake_at = self._play_on(self.game)
        if self.crown.due is not None:
            effects.wake_at = min(self.crown.due, effects.wake_at or self.crown.due)
        game, news = self.game, list[tuple[DeviceId, protocol.FromTable]]()
        if effects.saved or looks_changed:
            news += self._table_news()
            wanted = saved.phase == "playing" and devices.connected
            effects.studies = game.studies() if game and wanted else frozenset()
        if game:
            news += game.plays(devices.connected if effects.began else self._newcomers)
            news += game.hints()
        effects.send[:0] = news
        return effects

    def _table_news(self) -> list[tuple[DeviceId, protocol.FromTable]]:
        devices = self.devices
        info = describe(devices, self.game)
        told = [*devices.connected, *devices.waiting] if info != self._info else self._newcomers
        self._info = info
        return [
            (each, at_the_door(info, each, self.lobby.spec) if each in devices.waiting else info)
            for each in told
        ]

    def _tell_all(self, notice: protocol.Notice) -> None:
        self._effects.send += [(each, notice) for each in self.devices.connected]

    # Commands

    def _obey(self, device: Device, command: protocol.Command) -> None:
        saved, devices, lobby = self.saved, self.devices, self.lobby
        if isinstance(command, protocol.HostCommand) and saved.host != device.id:
            raise Refusal("not_host")
        match command:
            case protocol.Sit(name=name, pawn=pawn):
                self._sit(device, name, pawn)
            case protocol.Rename(seat=seat, name=name, pawn=pawn):
                lobby.rename(self._own_or_hosted(device, seat), name, pawn)
            case protocol.Stand(seat=seat):
                holder = self._own_or_hosted(device, seat).device
                if holder is not None and holder != device.id and devices.seats_of(holder) == [seat]:
                    self._dismiss(devices[holder], "removed")
                else:
                    self._vacate([seat])
            case protocol.Leave():
                self._dismiss(device, "left")
            case protocol.Claim(seat=wanted):
                self.seat_moves.claim(device, wanted)
            case protocol.GiveSeat(seat=seat, device=other):
                self._seat_moved(other, self.seat_moves.give(device, seat, other, self.game))
            case protocol.Decline(device=other):
                self._effects.send.append((other, self.seat_moves.decline(device, other)))
            case protocol.TakeBack(seat=seat):
                self._seat_moved(device.id, self.seat_moves.take_back(device, seat, self.game))
            case protocol.LetGo(seat=seat):
                self.seat_moves.let_go(device, seat)
            case protocol.StandIn(seat=seat, on=on):
                self._call_stand_in(device, seat, on)
            case protocol.AskHint(seat=seat):
                self._own(device, seat)
                self._under_way().ask_hint(seat)
            case protocol.Choose(game=game, settings=settings):
                lobby.choose(game, settings)
                self._clear()
            case protocol.AddBot(bot=bot):
                lobby.add_bot(bot)
            case protocol.ChangeBot(seat=seat, bot=bot):
                lobby.change_bot(lobby.seat(seat), bot)
            case protocol.Start(game=game):
                self._start(lobby.new_match(game))
            case protocol.Stop():
                self._stop()
            case protocol.Pause(on=on):
                live = self._under_way()
                if live.held and on != saved.paused:  # Its clocks may stay stopped, for another reason.
                    live.show()
                saved.paused = on
            case protocol.Redeal():
                if not (pacing := self._under_way().pacing).can_redeal:
                    raise Refusal("illegal")
                pacing.redeal()
            case protocol.Lock(on=on):
                self._lock(on)
            case protocol.AllowHints(on=on):
                saved.hints = on
            case protocol.AskQuestions(on=on):
                lobby.ask_questions(on)
            case protocol.Help(seat=seat, head_start_ms=head_start_ms, aid=aid):
                helped = lobby.seat(seat)
                helped.head_start_ms, helped.aid = head_start_ms, aid
                if self.game:
                    self.game.show()
            case protocol.HandOver(device=other):
                self.crown.hand_over(other)
            case protocol.Dismiss(device=other):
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

    def _call_stand_in(self, device: Device, number: Seat, on: bool) -> None:
        # The host can wander off too, with the page left open. Then it is for the other players to call.
        in_charge = device.id in (self.saved.host, self.lobby.seat(number).device)
        if not (in_charge or (on and self.devices.seats_of(device.id))):
            raise Refusal("not_your_seat")
        self._under_way().call_stand_in(number, on, if_stalled=not in_charge)

    def _seat_moved(self, to: DeviceId, notice: protocol.Notice) -> None:
        if to in self.devices.waiting:
            self._let_in(self.devices[to])
        elif self.game:
            self.game.welcome_back(to)
        self._tell_all(notice)

    # Coming and going

    def _lock(self, on: bool) -> None:
        self.saved.locked = on
        if not on:
            for waiting in sorted(self.devices.waiting):
                self._let_in(self.devices[waiting])

    def _let_in(self, device: Device) -> None:
        self.devices.let_in(device)
        self._newcomers.append(device.id)
        self._effects.send += [(device.id, notice) for notice in self.seat_moves.missed_by(device.id)]
        if self.game:
            self.game.welcome_back(device.id)

    def _become_screen(self, device: Device) -> None:
        self._vacate(self.devices.seats_of(device.id))
        # It keeps the crown until somebody sits, and has it back if it is ever played on again.
        if self.saved.host == device.id:
            self.crown.lend(device.id)

    def _dismiss(self, device: Device, code: str) -> None:
        devices = self.devices
        seats = devices.seats_of(device.id)
        if device in devices.present():
            self._effects.dismissed += ((device.id, code),)
        if code == "removed" and device.id not in devices.waiting:
            devices.remove(device)
        else:
            devices.forget(device)
        self._vacate(seats)

    def _vacate(self, numbers: list[Seat]) -> None:
        """Empty some seats. One that is in the game on show keeps its place until that game is cleared."""
        devices = self.devices
        had_players = bool(devices.players())
        untold = set[DeviceId]()
        for number in numbers:
            seat = self.saved.seats[number]
            untold.update(seat.untold)
            seat.device, seat.bot, seat.stand_in = None, None, "called"
            seat.taken_from, seat.untold = [], []
            if self.game:
                self.game.bots.cancel(number)
                self.game.show()
        # Their seat was taken while they were away, and now there is none to take back.
        for owner in sorted(untold):
            if not (devices.seats_of(owner) or devices.seats_lost_by(owner)):
                devices.remove(devices[owner])
        self.lobby.close_up(len(self.game.seats) if self.game else 0)
        if self.saved.locked and had_players and not devices.players():
            self._unlock_deserted()

    def _unlock_deserted(self) -> None:
        """Nobody is left to open it. Whoever comes in must not learn the names of those who have gone."""
        for seat in self.saved.seats:
            if seat.vacant:
                seat.name = ""
        self._lock(False)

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
            self._tell_all(protocol.Notice("too_long"))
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
