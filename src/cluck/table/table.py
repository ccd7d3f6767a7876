"""A table takes an input and the time, and returns what to store, what to send and when to wake it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cluck.catalog import GAMES
from cluck.core.errors import Refusal
from cluck.core.game import Game
from cluck.core.record import Record
from cluck.core.rules import Seat
from cluck.table import commands
from cluck.table.effects import Effects, Study
from cluck.table.programme import Programme
from cluck.table.row import Device, Place, Row
from cluck.table.seating import Seating
from cluck.wire import (
    Act,
    AnyCommand,
    Bye,
    DeviceId,
    DeviceInfo,
    Done,
    FromTable,
    Refused,
    SeatInfo,
    TableInfo,
)


class Table:
    def __init__(
        self, row: Row, record: Record | None, *, rng: Random, games: Mapping[str, Game] = GAMES
    ) -> None:
        """Bring a table back from its row and, outside the lobby, the record of the game on show."""
        self.row = row
        self.seating = Seating(row)
        self.programme = Programme(self.seating, games, rng)
        self.claims: dict[DeviceId, Place] = {}
        """By place, since seats change their numbers when one before them goes."""
        self.replies: list[tuple[DeviceId, FromTable]] = []
        self._info: TableInfo | None = None
        self._newcomers: set[DeviceId] = set()
        if record is not None and row.phase != "lobby":
            self.programme.restore(record)

    @classmethod
    def open(
        cls,
        code: str,
        game: str,
        token_hash: str,
        *,
        rng: Random,
        settings: dict[str, Any] | None = None,
        lesson: bool = False,
        defaults: Mapping[str, dict[str, Any]] | None = None,
        games: Mapping[str, Game] = GAMES,
    ) -> "Table":
        """A new table, hosted by the device with that token. `defaults` are settings by game."""
        table = cls(Row(code=code, game=game, settings=dict(defaults or {})), None, rng=rng, games=games)
        if lesson:
            table.programme.choose_lesson(game)
        else:
            table.programme.choose(game, settings or {})
        table.row.host = table.seating.admit(token_hash, "person").id
        return table

    @property
    def races(self) -> bool:
        return self.programme.game.races

    def device(self, token_hash: str) -> Device | None:
        return next((device for device in self.row.devices if device.token_hash == token_hash), None)

    def connect(self, token_hash: str, kind: str, now: float) -> tuple[Device, Effects]:
        """A device arrives, comes back, or replaces a connection of its own."""
        device = self.device(token_hash)
        if device is None and self.row.locked:
            raise Refusal("locked")
        self._advance(now)
        device = device or self.seating.admit(token_hash, kind)
        if kind == "screen":
            self.programme.vacate(self.seating.seats_of(device.id))
        device.kind = kind
        self.seating.round_trips[device.id] = None
        self._newcomers.add(device.id)
        self.programme.welcome_back(device.id)
        return device, self._settle(now, changed=True)

    def disconnect(self, device: DeviceId, now: float) -> Effects:
        self._advance(now)
        self.seating.round_trips.pop(device, None)
        self.claims.pop(device, None)
        if self.programme.running:
            self.programme.running.show()
        return self._settle(now, shown=True)

    def command(self, sender: DeviceId, command: AnyCommand, now: float) -> Effects:
        self._advance(now)
        changed = False
        try:
            device = self.seating.device(sender)
            if command.id <= device.last_id:
                raise Refusal("repeated")
            device.last_id = command.id
            if isinstance(command, Act):
                changed = self.programme.act(device, command)
            else:
                commands.obey(self, device, command)
                self.replies.append((sender, Done(command.id)))
                changed = True
        except Refusal as refusal:
            self.replies.append((sender, Refused(command.id, refusal.code)))
        return self._settle(now, changed=changed)

    def measured(self, device: DeviceId, round_trip: float, now: float) -> Effects:
        self._advance(now)
        seating = self.seating
        before = [seating.signal(place) for place in self.row.seats if place.device == device]
        if device in seating.round_trips:
            seating.round_trips[device] = round_trip
        after = [seating.signal(place) for place in self.row.seats if place.device == device]
        return self._settle(now, shown=before != after)

    def wake(self, now: float) -> Effects:
        self._advance(now)
        return self._settle(now)

    def studied(self, study: Study, notes: Any, now: float) -> Effects:
        """Take the result of a `Study`, or None if it failed."""
        self._advance(now)
        running = self.programme.running
        if running and study == running.bench.study(study.bot):
            running.bench.notes[study.bot] = notes
        return self._settle(now)

    def send_away(self, device: Device, code: str) -> None:
        self.programme.vacate(self.seating.seats_of(device.id))
        if device.id in self.seating.round_trips:
            self.replies.append((device.id, Bye(code)))
        self.seating.forget(device)
        self.claims.pop(device.id, None)

    def _advance(self, now: float) -> None:
        self.programme.now = now
        if self.programme.running:
            self.programme.running.advance(now)

    def _settle(self, now: float, *, changed: bool = False, shown: bool = False) -> Effects:
        """`changed` says that the row must be stored, and `shown` that only what devices see has changed."""
        effects = Effects(number=self.row.number)
        changed |= self.seating.keep_a_host(now)
        changed |= self.programme.settle(effects)
        if changed:
            effects.row = self.row
        if changed or shown:
            info, before = self._describe(), self._info
            self._info = info
            effects.send += [
                (d, info) for d in self.seating.round_trips if info != before or d in self._newcomers
            ]
        self.programme.report(effects, self._newcomers)
        self._newcomers.clear()
        if self.replies:
            effects.send += sorted(self.replies, key=lambda reply: isinstance(reply[1], Bye))
            self.replies.clear()
        if (host_due := self.seating.host_due) is not None:
            effects.wake_at = host_due if effects.wake_at is None else min(effects.wake_at, host_due)
        return effects

    def _claim(self, device: DeviceId) -> Seat | None:
        claimed = self.claims.get(device)
        return next((seat for seat, place in enumerate(self.row.seats) if place is claimed), None)

    def _describe(self) -> TableInfo:
        row, running = self.row, self.programme.running
        seats = [
            SeatInfo(
                name=place.name,
                pawn=place.pawn,
                device=place.device,
                bot=place.bot,
                playing=running is not None and seat < len(running.match.seats),
                signal=self.seating.signal(place),
                stand_in=place.stand_in is not None,
                missed=running is not None and seat in running.missed,
                head_start_ms=place.head_start_ms,
                yard=place.yard,
                wins=place.wins,
            )
            for seat, place in enumerate(row.seats)
        ]
        return TableInfo(
            code=row.code,
            phase=row.phase,
            game=row.game,
            settings=row.settings[row.game],
            number=row.number,
            host=row.host,
            seats=tuple(seats),
            devices=tuple(DeviceInfo(d.id, d.kind, self._claim(d.id)) for d in self.seating.connected()),
            paused=row.paused,
            locked=row.locked,
            hints=row.hints,
            lesson=row.lesson,
            ending=row.ending,
        )
