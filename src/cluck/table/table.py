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
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.protocol import DeviceId
from cluck.table import commands, door
from cluck.table.crown import Crown
from cluck.table.devices import Devices
from cluck.table.live_game import MAX_RECORD_LENGTH, LiveGame
from cluck.table.lobby import Lobby
from cluck.table.output import Outgoing, Output, Study
from cluck.table.play_messages import play_messages
from cluck.table.replay import ending
from cluck.table.saved import Device, SavedTable, check_table, match_on_show
from cluck.table.seat_transfers import SeatTransfers
from cluck.table.table_info import info_for_outsider, table_info


class Table:
    def __init__(self, saved: SavedTable, rng: Random, games: Mapping[str, GameSpec[object]]) -> None:
        """Use `open` or `restore`."""
        self.saved = saved
        """The live state, changed in place. It is all that is saved of the table."""
        self.devices = Devices(saved)
        self.lobby = Lobby(saved, games)
        self.crown = Crown(self.devices)
        self.seat_transfers = SeatTransfers(self.lobby, self.devices, self.crown)
        self.game: LiveGame | None = None
        """The game on show, whether under way or over."""
        self.longest_game: float = MAX_RECORD_LENGTH
        self.output = Output()
        """What the present call will return."""
        self.newcomers: list[DeviceId] = []
        """The devices that have come in during the present call, and so must be told everything."""
        self._rng = rng
        self._now = 0.0
        self._info_sent: protocol.TableInfo | None = None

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
        """A new table, whose host is the device with that token. `defaults` are settings by game."""
        saved = SavedTable(code=code, game=game, settings=dict(defaults or {}))
        table = cls(saved, rng, games)
        if lesson:
            table.lobby.choose_lesson(game)
        else:
            table.lobby.choose(game, settings or {})
        saved.host = table.devices.add(token_hash, "person").id
        return table

    @classmethod
    def open_next(cls, code: str, full: SavedTable, token_hash: str, *, rng: Random) -> Self:
        """A new table with the same rules and switches as one that is full."""
        rules = Lobby(full, GAMES).rules()
        table = cls.open(code, full.game, token_hash, rng=rng, settings=rules, defaults=full.settings)
        table.saved.hints = full.hints
        table.saved.questions = full.questions
        table.saved.playtest = full.playtest
        table.saved.first_table = full.first_table or full.code
        return table

    @classmethod
    def restore(cls, saved: SavedTable, record: Record | None, *, rng: Random) -> Self:
        """Bring a table back, with the record of the game on show. Raises `RecordError`."""
        check_table(saved, GAMES)
        table = cls(saved, rng, GAMES)
        if saved.phase != "lobby":
            spec = table.lobby.spec
            table.game = LiveGame(spec, match_on_show(saved, record, spec), table.devices, rng)
        return table

    # The inputs

    def connect(
        self, token_hash: str, kind: str, now: float, *, wait_if_locked: bool = False
    ) -> tuple[Device, Output]:
        """A device arrives, comes back, or replaces a connection of its own."""
        known = self.devices.with_token(token_hash)
        if known and known.removed:
            self._begin(now)
            self.output.dismissed = ((known.id, "removed"),)
            return known, self._finish()
        is_outsider = known is None or known.waiting
        shut_out = self.saved.locked and is_outsider
        if shut_out and not wait_if_locked:
            raise Refusal("locked")
        self._begin(now)
        self.output.saved = self.saved
        device = known or self.devices.add(token_hash, kind)
        door.arrive(self, device, kind, shut_out=shut_out)
        return device, self._finish()

    def disconnect(self, device: DeviceId, now: float) -> Output:
        self._begin(now)
        # Saved, since a table is kept for so many days after the end of its last visit.
        self.output.saved = self.saved
        if device in self.devices.waiting:
            self.devices.forget(self.devices[device])
        elif self.game:
            # What the others are offered can depend on who is there.
            self.game.show()
        self.devices.disconnect(device)
        return self._finish()

    def command(self, sender: DeviceId, command: protocol.AnyCommand, now: float) -> Output:
        """Carry it out, or refuse it and change nothing."""
        self._begin(now)
        try:
            device = self.devices[sender]
            if command.id <= device.last_id:
                raise Refusal("repeated")
            device.last_id = command.id
            if isinstance(command, protocol.Act):
                # The game answers a move itself, and in a race it does so later.
                self.lobby.own_seat(sender, command.seat)
                self.game_on_show().act(sender, command)
            elif isinstance(command, protocol.AskLog):
                self._tell_log(sender, command)
            else:
                commands.carry_out(self, device, command)
                self.output.saved = self.saved
                self.tell(sender, protocol.Done(command.id))
        except Refusal as refusal:
            cause = refusal.detail if refusal.code == "bad_settings" else ""
            self.tell(sender, protocol.Refused(command.id, refusal.code, cause))
        return self._finish()

    def seat_newcomer(self, token_hash: str, name: str, pawn: Pawn | None, now: float) -> Output:
        """Seat a device that is on its way from a full table. Raises `Refusal`, and then changes nothing.

        It could not see who is here, so it is given another pawn if its own is taken.
        """
        known = self.devices.with_token(token_hash)
        device = known.id if known else self.saved.next_device
        self.lobby.add(name, None if self.lobby.has_pawn(pawn) else pawn, device, None)
        self._begin(now)
        if known is None:
            self.devices.add(token_hash, "person")
        self.output.saved = self.saved
        return self._finish()

    def list_next_tables(self, codes: list[str], now: float) -> Output:
        self._begin(now)
        self.saved.next_tables = codes
        self.output.saved = self.saved
        return self._finish()

    def record_round_trip(self, device: DeviceId, round_trip: float, now: float) -> Output:
        self._begin(now)
        signal_changed = self.devices.measure(device, round_trip)
        return self._finish(info_changed=signal_changed)

    def wake(self, now: float) -> Output:
        self._begin(now)
        return self._finish()

    def receive_study(self, study: Study, notes: object, now: float) -> Output:
        """Take the result of a `Study`, or None if it failed."""
        self._begin(now)
        if self.game:
            self.game.bots.learn(study, notes)
        return self._finish(info_changed=True)

    # The output

    def tell(self, device: DeviceId, message: protocol.FromTable) -> None:
        self.output.send.append((device, message))

    def tell_all(self, notice: protocol.Notice) -> None:
        for device in self.devices.connected:
            self.tell(device, notice)

    def _tell_log(self, device: DeviceId, request: protocol.AskLog) -> None:
        """Unlike other commands, this changes nothing that must be stored."""
        if device in self.devices.waiting:
            raise Refusal("locked")
        page = self.game_on_show().log.page(request.start)
        self.tell(device, protocol.Log(request.start, page))
        self.tell(device, protocol.Done(request.id))

    def _begin(self, now: float) -> None:
        self._now = now
        self.output = Output()
        self.newcomers = []
        if self.game:
            self.game.begin_call(now, self.output)

    def _finish(self, *, info_changed: bool = False) -> Output:
        """Do all that is due, and put the news of it ahead of the answers."""
        output = self.output
        output.number = self.saved.number
        if self.crown.settle(self._now):
            output.saved = self.saved
        if self.game and self.saved.phase == "playing":
            output.wake_at = self._play_on(self.game)
        if self.crown.due is not None:
            output.wake_at = min(self.crown.due, output.wake_at or self.crown.due)

        news: list[Outgoing] = []
        # Whatever must be stored may also be news for the devices.
        if output.saved or info_changed:
            news += self._table_messages()
            output.studies = self._studies_wanted()
        if self.game:
            new_to_the_game = self.devices.connected if output.began else self.newcomers
            news += play_messages(self.game, new_to_the_game)
            news += self.game.hints.answer()
        output.send = news + output.send
        return output

    def _table_messages(self) -> list[Outgoing]:
        devices = self.devices
        info = table_info(devices, self.game)
        unchanged = info == self._info_sent
        recipients = self.newcomers if unchanged else [*devices.connected, *devices.waiting]
        self._info_sent = info
        messages: list[Outgoing] = []
        for device in recipients:
            if device in devices.waiting:
                messages.append((device, info_for_outsider(info, device, self.lobby.spec)))
            else:
                messages.append((device, info))
        return messages

    def _studies_wanted(self) -> frozenset[Study]:
        if self.game and self.saved.phase == "playing" and self.devices.connected:
            return self.game.studies()
        return frozenset()

    # A game's beginning and end

    def game_on_show(self) -> LiveGame:
        if self.game is None:
            raise Refusal("no_game")
        return self.game

    def game_under_way(self) -> LiveGame:
        if self.game is None or self.saved.phase != "playing":
            raise Refusal("no_game")
        return self.game

    def start_game(self, match: Match[object]) -> None:
        self.clear_game()
        self.saved.phase = "playing"
        self.saved.number += 1
        self.output.began = replace(match.record(), times=Times())
        self.game = LiveGame(self.lobby.spec, match, self.devices, self._rng)
        self.game.begin_call(self._now, self.output)
        self.game.play()

    def stop_game(self) -> None:
        game = self.game_on_show()
        if self.saved.phase == "playing":
            game.pacing.interrupt()
            # A game that has been won counts, even if it is stopped while the winning move is being shown.
            if game.match.outcome:
                self._end_game(game)
        self.clear_game()

    def clear_game(self) -> None:
        """Go back to the lobby."""
        self.game = None
        self.saved.phase = "lobby"
        self.saved.ending = None
        self.saved.paused = False
        self.lobby.remove_vacant_seats()
        for seat in self.saved.seats:
            seat.stand_in = None

    def _play_on(self, game: LiveGame) -> float | None:
        """Do what is due in the game, and end it if it is over. Returns when to wake the table."""
        wake_at = game.settle()
        if game.pacing.finished:
            self._end_game(game)
            return None
        if game.length > self.longest_game and not game.match.outcome:
            self.stop_game()
            self.tell_all(protocol.Notice("too_long"))
            self.output.saved = self.saved
            return None
        return wake_at

    def _end_game(self, game: LiveGame) -> None:
        saved = self.saved
        saved.phase = "over"
        saved.paused = False
        saved.ending = ending(game.spec, game.match)
        for winner in saved.ending.outcome.winners:
            saved.seats[winner].wins += 1
        self.output.saved = saved
        self.output.finished = True
        self.output.feedback = self.devices.empty_feedback(game.seats)
