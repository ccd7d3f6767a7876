"""A table in memory, with its sessions and its timer. It calls the table, and carries out the output."""

import logging
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from cluck.engine.errors import Refusal
from cluck.hosting.call_queue import CallQueue
from cluck.hosting.clock import Clock, Timer
from cluck.hosting.codes import hash_token, new_token
from cluck.hosting.errors import RequestError
from cluck.hosting.heartbeat import Heartbeat
from cluck.hosting.limits import BackendLimits
from cluck.hosting.session import Session
from cluck.hosting.store import Write
from cluck.hosting.studies import Studies
from cluck.protocol import PROTOCOL, AnyCommand, Claim, DeviceId, FromTable, Hello, Notice, Welcome
from cluck.table.access import Access
from cluck.table.output import Outgoing, Output, Study
from cluck.table.table import Table

TimedCall = Callable[[float], Output]
"""A call on a table that lacks only the time."""

log = logging.getLogger("cluck")


@dataclass(frozen=True)
class Services:
    """What all the tables of a backend share."""

    limits: BackendLimits
    queue: CallQueue
    studies: Studies
    clock: Clock
    """Paces the games."""
    network: Clock
    """Times pings and limits. A test that hurries a game along does not want those hurried too."""
    tables: dict[str, "HostedTable"] = field(default_factory=dict)
    """Those in memory, by code."""


class HostedTable:
    def __init__(self, services: Services, table: Table, access: Access, move_rows: int = 0) -> None:
        """`move_rows` is how many rows of moves the store has for the table's game."""
        table.lobby.max_name = services.limits.name_length
        self.table = table
        self.code = table.saved.code
        self.sessions: dict[DeviceId, Session] = {}
        self.open = True
        self.last_call_at = services.clock.now()
        self._services = services
        self._move_rows = move_rows
        self._access = access
        self._access_written: Access | None = None
        self._first_address: Hashable = None
        """Its bots' studies count against this address, since one visitor can open many tables."""
        self._racing = False
        self._timer: Timer | None = None
        self._wake_at: float | None = None
        services.tables[self.code] = self

    # What a session asks

    def join(self, session: Session, hello: Hello, address: Hashable) -> None:
        """Welcome a device, or say why not. The caller has drained the queue."""
        self._first_address = self._first_address or address
        token = hello.token
        # A token that is not known is replaced, so that nobody can choose a weak one.
        if token is None or self.table.devices.with_token(hash_token(token)) is None:
            if len(self.sessions) >= self._services.limits.connections_per_table:
                raise RequestError("table_crowded")
            token = new_token()
        self._call(partial(self._connect, session, hello, token))
        if session.device is None:
            # If the table refused the device, it has said so and closed the connection already.
            session.say_bye("server_error")
            return
        session.heartbeat = Heartbeat(
            self._services.network,
            send=session.connection.send,
            on_measured=partial(self._measured, session.device),
            on_silence=session.connection.drop,
            racing=self._racing,
        )

    def command(self, session: Session, command: AnyCommand) -> None:
        if session.device is None:
            return
        # In a race, a slap must stop the cards before any timer can turn the next one.
        share_commit = not self._racing and len(self._services.tables) > 1
        self._call(partial(self.table.command, session.device, command), share_commit=share_commit)
        if isinstance(command, Claim):
            # The seat's phone may have died. Who is to answer depends on finding that out.
            for heartbeat in self._heartbeats():
                heartbeat.probe()

    def leave(self, session: Session) -> None:
        """Its connection has closed. A session that was replaced no longer speaks for its device."""
        device = session.device
        if device is not None:
            self._release(device)
            self._call(partial(self.table.disconnect, device))

    # What a backend asks

    def change(self, call: TimedCall) -> None:
        """Make a call now, store it, or raise why not. The caller has drained the queue."""
        output = self._call_at(self._services.clock.now(), call)
        self._services.queue.add(self, lambda: output)
        if not self.open:
            raise RequestError("storage")

    def announce(self, notice: Notice) -> None:
        """Tell every device of something that is the backend's own news, and no part of the table."""
        self._send([(device, notice) for device in self.sessions])

    # Calls on the table

    def _connect(self, session: Session, hello: Hello, token: str, now: float) -> Output:
        try:
            device, output = self.table.connect(
                hash_token(token), hello.kind, now, wait_if_locked=hello.wait_if_locked
            )
        except Refusal as refusal:
            session.say_bye(refusal.code)
            return Output(wake_at=self._wake_at)
        if device.id in self.sessions:
            self._release(device.id).say_bye("replaced")
        self.sessions[device.id] = session
        session.device = device.id
        welcome = Welcome(PROTOCOL, device.id, token, device.last_id)
        output.send.insert(0, (device.id, welcome))
        return output

    def _measured(self, device: DeviceId, round_trip: float) -> None:
        self._call(partial(self.table.record_round_trip, device, round_trip))

    def _studied(self, study: Study, notes: object) -> None:
        self._call(partial(self.table.receive_study, study, notes))

    def _on_timer(self) -> None:
        due = self._wake_at
        self._timer = None
        self._wake_at = None
        if due is not None and self._services.clock.now() < due:
            self._set_timer(due)
        else:
            self._services.queue.add(self, self._wake)

    def _wake(self) -> Output:
        """Timed when it leaves the queue, unlike other calls: what it shows is not on its way until then."""
        return self._call_at(self._services.clock.now(), self.table.wake)

    def _call(self, call: TimedCall, *, share_commit: bool = False) -> None:
        """The call is timed now, however long it waits in the queue."""
        now = self._services.clock.now()
        self._services.queue.add(self, partial(self._call_at, now, call), share_commit=share_commit)

    def _call_at(self, now: float, call: TimedCall) -> Output:
        # A table's time never runs backwards.
        self.last_call_at = max(now, self.last_call_at)
        return call(self.last_call_at)

    # What the queue asks, once a call has been made

    def to_store(self, output: Output) -> Write | None:
        if output.began:
            self._move_rows = 0
            if output.began.times:
                output.began.times.began = datetime.now(UTC).replace(microsecond=0)
        if not (output.progress.inputs or output.saved):
            return None
        place = self._move_rows
        if output.progress.inputs:
            self._move_rows += 1
        access = self._changed_access() if output.saved else None
        return Write(self.code, output, place, access)

    def deliver(self, output: Output) -> None:
        self._send(output.send)
        for device, code in output.dismissed:
            if device in self.sessions:
                self._release(device).say_bye(code)
        if output.wake_at != self._wake_at:
            self._set_timer(output.wake_at)
        if output.studies is not None:
            self._services.studies.want(output.studies, self._studied, self._first_address)
        if output.saved and self.table.lobby.spec.races != self._racing:
            self._racing = not self._racing
            for heartbeat in self._heartbeats():
                heartbeat.set_racing(self._racing)

    def fail(self, error: Exception) -> None:
        """Memory may be ahead of the disk now. Drop it: the devices come back to what is stored."""
        if isinstance(error, RequestError):
            self.close(error.code)
            return
        if self.open:
            log.error(
                "Table %s met an error, and goes back to its last saved move.", self.code, exc_info=error
            )
        self.close("server_error")

    def close(self, bye_code: str | None = None) -> None:
        """Leave memory. All that anyone has been told is stored, so the table can be brought back."""
        if self.open:
            self.open = False
            del self._services.tables[self.code]
        self._set_timer(None)
        self._services.studies.want(frozenset(), self._studied)
        for device in list(self.sessions):
            session = self._release(device)
            if bye_code:
                session.say_bye(bye_code)
            else:
                session.connection.close()

    def _changed_access(self) -> Access | None:
        self._access = self._access.updated(self.table.saved)
        if self._access == self._access_written:
            return None
        self._access_written = self._access
        return self._access

    def _send(self, outgoing: list[Outgoing]) -> None:
        # One write to each device: the write costs more than all the encoding.
        by_device: dict[DeviceId, list[FromTable]] = {}
        for device, message in outgoing:
            by_device.setdefault(device, []).append(message)
        for device, messages in by_device.items():
            session = self.sessions.get(device)
            if session:
                session.connection.send(*messages)

    def _set_timer(self, due: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        self._wake_at = due
        if due is not None:
            clock = self._services.clock
            self._timer = clock.after(due - clock.now(), self._on_timer)

    def _heartbeats(self) -> list[Heartbeat]:
        return [session.heartbeat for session in self.sessions.values() if session.heartbeat]

    def _release(self, device: DeviceId) -> Session:
        """The device's session stops speaking for it."""
        session = self.sessions.pop(device)
        if session.heartbeat:
            session.heartbeat.stop()
        session.device = None
        session.heartbeat = None
        return session
