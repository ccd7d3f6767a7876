"""A table in memory, with its connections and its timer. It carries out the table's effects."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from cluck.core.errors import Refusal
from cluck.server.clock import Timer
from cluck.server.codes import hash_token, new_token
from cluck.server.connection import Connection
from cluck.server.messages import encode, frame
from cluck.server.problem import Problem
from cluck.server.pulse import Pulse
from cluck.server.turnstile import CROWD
from cluck.table.effects import Effects, Study
from cluck.table.table import Table
from cluck.wire import PROTOCOL, AnyCommand, Bye, DeviceId, Hello, Welcome

if TYPE_CHECKING:
    from cluck.server.hall import Hall

log = logging.getLogger("cluck")


class Room:
    def __init__(self, hall: "Hall", table: Table, moves: int = 0) -> None:
        table.seating.max_name = hall.limits.name_length
        self.table = table
        self.code = table.row.code
        self.connections: dict[DeviceId, Connection] = {}
        self.used = hall.clock.now()
        """The time of the last call on the table."""
        self._hall = hall
        self._moves = moves
        self._open = True
        self._racing = False
        self._timer: Timer | None = None
        self._wake_at: float | None = None

    def join(self, connection: Connection, hello: Hello) -> None:
        """Welcome a device, or say why not. The caller has waited until it may write."""
        hall = self._hall
        token = hello.token
        # A token that is not known is replaced, so that nobody can choose a weak one.
        if token is None or self.table.device(hash_token(token)) is None:
            if len(self.connections) >= hall.limits.connections_per_table:
                raise Problem("table_crowded")
            token = new_token()
        self.used = hall.clock.now()
        try:
            device, effects = self.table.connect(hash_token(token), hello.kind, self.used)
        except Refusal as refusal:
            return connection.bye(refusal.code)
        except Exception as error:
            self._fail(error)
            raise Problem("server_error") from None
        if device.id in self.connections:
            self._release(device.id).bye("replaced")
        self.connections[device.id] = connection
        connection.device = device.id
        effects.send.insert(0, (device.id, Welcome(PROTOCOL, device.id, token, device.last_id)))
        self._run(lambda now: effects, self.used)
        if connection.device is not None:
            measured = partial(self._measured, connection)
            connection.pulse = Pulse(hall.network, connection.send, measured, connection.drop, self._racing)
        return None

    def command(self, connection: Connection, command: AnyCommand, now: float) -> None:
        hall = self._hall
        if connection.device is None:
            return
        hurry = self._racing or len(hall.rooms) < CROWD
        play = hall.turnstile.soon if hurry else hall.turnstile.in_a_batch
        play(self._run, self.table.command, now, connection.device, command)

    def leave(self, connection: Connection) -> None:
        """A connection has closed. One that was replaced no longer speaks for its device."""
        if (device := connection.device) is not None:
            self._release(device)
            self._call(self.table.disconnect, device)

    def studied(self, study: Study, notes: Any) -> None:
        self._call(self.table.studied, study, notes)

    def close(self, code: str | None = None) -> None:
        """Leave memory. All that anyone has been told is stored, so the table can be brought back."""
        self._open = False
        self._hall.forget(self)
        self._set_timer(None)
        for device in list(self.connections):
            connection = self._release(device)
            if code:
                connection.bye(code)
            connection.close()

    def _measured(self, connection: Connection, round_trip: float) -> None:
        self._call(self.table.measured, connection.device, round_trip)

    def _ring(self) -> None:
        due, self._timer, self._wake_at = self._wake_at, None, None
        if due is not None and self._hall.clock.now() < due:
            self._set_timer(due)
        else:
            # Timed when it runs: a card is not on its way until then.
            self._hall.turnstile.soon(lambda: self._run(self.table.wake, self._hall.clock.now()))

    def _call(self, method: Callable[..., Effects], *args: Any) -> None:
        self._hall.turnstile.soon(self._run, method, self._hall.clock.now(), *args)

    def _run(self, method: Callable[..., Effects], now: float, *args: Any) -> None:
        if not self._open:
            return None
        if now > self.used:
            self.used = now
        try:
            effects = method(*args, self.used)
            self._store(effects)
            self._deliver(effects)
        except Exception as error:
            return self._fail(error)
        if effects.wake_at != self._wake_at:
            self._set_timer(effects.wake_at)
        if self.table.races != self._racing:
            self._racing = self.table.races
            for connection in self.connections.values():
                if connection.pulse:
                    connection.pulse.race(self._racing)
        for study in effects.studies:
            self._hall.studies.ask(study, self.studied)
        return None

    def _store(self, effects: Effects) -> None:
        if effects.began is not None:
            self._moves = 0
        if effects.inputs or effects.row is not None or effects.began is not None or effects.finished:
            self._hall.store.save(self.code, effects, self._moves)
            self._moves += bool(effects.inputs)

    def _deliver(self, effects: Effects) -> None:
        """One write to each device: the write costs more than all the encoding."""
        frames: dict[DeviceId, bytes] = {}
        parting = []
        for device, message in effects.send:
            if device not in parting:
                frames[device] = frames.get(device, b"") + frame(encode(message))
                if isinstance(message, Bye):
                    parting.append(device)
        for device, data in frames.items():
            if connection := self.connections.get(device):
                connection.write(data)
                if device in parting:
                    self._release(device).close()

    def _set_timer(self, due: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        clock = self._hall.clock
        self._wake_at = due
        self._timer = None if due is None else clock.after(due - clock.now(), self._ring)

    def _release(self, device: DeviceId) -> Connection:
        connection = self.connections.pop(device)
        if connection.pulse:
            connection.pulse.stop()
        connection.device = connection.pulse = None
        return connection

    def _fail(self, error: Exception) -> None:
        """Memory may be ahead of the disk now. Drop it: the devices come back to what is stored."""
        if not isinstance(error, Problem):
            log.error(
                "Table %s met an error, and goes back to its last saved move.", self.code, exc_info=error
            )
        self.close(error.code if isinstance(error, Problem) else "server_error")
