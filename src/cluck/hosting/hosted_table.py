"""A table in memory, with its connections and its timer. It carries out the table's effects."""

import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from cluck.engine.errors import Refusal
from cluck.hosting.call_queue import CROWD, CallQueue
from cluck.hosting.clock import Clock, Timer
from cluck.hosting.codes import hash_token, new_token
from cluck.hosting.connection import Connection
from cluck.hosting.errors import RequestError
from cluck.hosting.heartbeat import Heartbeat
from cluck.hosting.store import Write
from cluck.hosting.studies import Studies
from cluck.protocol import (
    MAX_NAME,
    PROTOCOL,
    Claim,
    DeviceId,
    FromDevice,
    FromTable,
    Hello,
    Pong,
    Refused,
    Welcome,
)
from cluck.table.access import Access, first_access
from cluck.table.output import Output, Study
from cluck.table.table import Table

log = logging.getLogger("cluck")


@dataclass(frozen=True)
class TableLimits:
    """Those that every host has. A server adds its own."""

    nesting: int = 12
    name_length: int = MAX_NAME
    connections_per_table: int = 80
    tables: int = 2000


@dataclass(frozen=True)
class Services:
    """What all the tables of a host share."""

    limits: TableLimits
    queue: CallQueue
    studies: Studies
    clock: Clock
    """Paces the games."""
    network: Clock
    """Times pings and limits. A test that hurries a game along does not want those hurried too."""
    tables: dict[str, "HostedTable"] = field(default_factory=dict)
    """Those in memory, by code."""


class HostedTable:
    def __init__(self, services: Services, table: Table, access: Access | None, writes: int = 0) -> None:
        """`access` is as stored. `writes` is how many times inputs have been added to its game's record."""
        table.lobby.max_name = services.limits.name_length
        self.table = table
        self.code = table.saved.code
        self.connections: dict[DeviceId, Connection] = {}
        self.open = True
        self.used = services.clock.now()
        """The time of the last call on the table."""
        self._services = services
        self._writes = writes
        self._stored_access = access
        self._access = access or first_access(table.saved)
        self._owner: Hashable = None
        """The address of the first device to come, since one guest can open many tables."""
        self._racing = False
        self._timer: Timer | None = None
        self._wake_at: float | None = None
        services.tables[self.code] = self

    # Calls on the table

    def join(self, connection: Connection, hello: Hello, address: Hashable) -> None:
        """Welcome a device, or say why not. The caller has drained the queue."""
        self._owner, token = self._owner or address, hello.token
        # A token that is not known is replaced, so that nobody can choose a weak one.
        if token is None or self.table.devices.with_token(hash_token(token)) is None:
            if len(self.connections) >= self._services.limits.connections_per_table:
                raise RequestError("table_crowded")
            token = new_token()
        self._call(partial(self._connect, connection, hello, token))
        if connection.device is None:
            connection.bye("server_error")
        else:
            connection.heartbeat = Heartbeat(
                self._services.network,
                connection.send,
                partial(self._measured, connection.device),
                connection.drop,
                self._racing,
            )

    def hear(self, connection: Connection, message: FromDevice | Refused, at: float) -> None:
        """Take what a device says after its `hello`. `at` is when it came, by the network's clock."""
        if isinstance(message, Pong):
            if connection.heartbeat:
                connection.heartbeat.pong(message.n)
        elif isinstance(message, Refused):
            connection.send(message)
        elif isinstance(message, Hello):
            connection.send(Refused(None, "malformed"))
        else:
            if connection.heartbeat:
                connection.heartbeat.heard = at
            if connection.device is not None:
                batch = not self._racing and len(self._services.tables) >= CROWD
                self._call(partial(self.table.command, connection.device, message), batch=batch)
            if isinstance(message, Claim):
                # The seat's phone may have died. Who is to answer depends on finding that out.
                for each in self.connections.values():
                    if each.heartbeat:
                        each.heartbeat.probe()

    def leave(self, connection: Connection) -> None:
        """A connection has closed. One that was replaced no longer speaks for its device."""
        if (device := connection.device) is not None:
            self._release(device)
            self._call(partial(self.table.disconnect, device))

    def _connect(self, connection: Connection, hello: Hello, token: str, now: float) -> Output:
        try:
            device, effects = self.table.connect(
                hash_token(token), hello.kind, now, wait_if_locked=hello.wait_if_locked
            )
        except Refusal as refusal:
            connection.bye(refusal.code)
            return Output(wake_at=self._wake_at)
        if device.id in self.connections:
            self._release(device.id).bye("replaced")
        self.connections[device.id] = connection
        connection.device = device.id
        effects.send.insert(0, (device.id, Welcome(PROTOCOL, device.id, token, device.last_id)))
        return effects

    def _measured(self, device: DeviceId, round_trip: float) -> None:
        self._call(partial(self.table.measured, device, round_trip))

    def _studied(self, study: Study, notes: object) -> None:
        self._call(partial(self.table.studied, study, notes))

    def _ring(self) -> None:
        due, self._timer, self._wake_at = self._wake_at, None, None
        if due is not None and self._services.clock.now() < due:
            self._set_timer(due)
        else:
            # Timed when it runs, unlike other calls: a card is not on its way until then.
            self._services.queue.add(self, lambda: self._at(self._services.clock.now(), self.table.wake))

    def _call(self, call: Callable[[float], Output], *, batch: bool = False) -> None:
        self._services.queue.add(self, partial(self._at, self._services.clock.now(), call), batch=batch)

    def _at(self, now: float, call: Callable[[float], Output]) -> Output:
        self.used = max(now, self.used)
        return call(self.used)

    # Their effects

    def write(self, effects: Output) -> Write | None:
        if effects.began:
            self._writes = 0
            if effects.began.times:
                effects.began.times.began = datetime.now(UTC).replace(microsecond=0)
        if not (effects.progress.inputs or effects.saved):
            return None
        place, self._writes = self._writes, self._writes + bool(effects.progress.inputs)
        return Write(self.code, effects, place, self._changed_access() if effects.saved else None)

    def _changed_access(self) -> Access | None:
        self._access = self._access.after(self.table.saved)
        if self._access == self._stored_access:
            return None
        self._stored_access = self._access
        return self._access

    def deliver(self, effects: Output) -> None:
        # One write to each device: the write costs more than all the encoding.
        news: dict[DeviceId, list[FromTable]] = {}
        for device, message in effects.send:
            news.setdefault(device, []).append(message)
        for device, messages in news.items():
            if connection := self.connections.get(device):
                connection.send(*messages)
        for device, code in effects.dismissed:
            if device in self.connections:
                self._release(device).bye(code)
        if effects.wake_at != self._wake_at:
            self._set_timer(effects.wake_at)
        if effects.studies is not None:
            self._services.studies.want(effects.studies, self._studied, self._owner)
        if effects.saved and self.table.lobby.spec.races != self._racing:
            self._racing = not self._racing
            for connection in self.connections.values():
                if connection.heartbeat:
                    connection.heartbeat.race(self._racing)

    def fail(self, error: Exception) -> None:
        """Memory may be ahead of the disk now. Drop it: the devices come back to what is stored."""
        if self.open and not isinstance(error, RequestError):
            log.error(
                "Table %s met an error, and goes back to its last saved move.", self.code, exc_info=error
            )
        self.close(error.code if isinstance(error, RequestError) else "server_error")

    def close(self, code: str | None = None) -> None:
        """Leave memory. All that anyone has been told is stored, so the table can be brought back."""
        if self.open:
            self.open = False
            del self._services.tables[self.code]
        self._set_timer(None)
        self._services.studies.want(frozenset(), self._studied)
        for device in list(self.connections):
            connection = self._release(device)
            if code:
                connection.bye(code)
            connection.close()

    def _set_timer(self, due: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        clock = self._services.clock
        self._wake_at = due
        self._timer = None if due is None else clock.after(due - clock.now(), self._ring)

    def _release(self, device: DeviceId) -> Connection:
        connection = self.connections.pop(device)
        if connection.heartbeat:
            connection.heartbeat.stop()
        connection.device = connection.heartbeat = None
        return connection
