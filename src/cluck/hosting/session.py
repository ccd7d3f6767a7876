"""One device's stay on one connection: it reads the device's messages, and holds them to the limits.

A session does no I/O, so it is the same whatever carries the messages. A backend makes one for each
`Connection`, and then:

1. gives every message to `receive`;
2. when that returns the device's `hello`, finds the table and calls `join`, or else `say_bye`;
3. calls `end` once the connection has closed, whichever side closed it.

A device that breaks a limit is told `bye`, and one that does not say hello in time is dropped.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import TYPE_CHECKING

import msgspec

from cluck.engine.input.nesting import json_too_deep
from cluck.hosting.clock import Clock, Timer
from cluck.hosting.errors import RequestError
from cluck.hosting.heartbeat import Heartbeat
from cluck.hosting.limits import BURST_SECONDS, BackendLimits, TokenBucket
from cluck.protocol import (
    PROTOCOL,
    Choose,
    Command,
    DeviceId,
    FromDevice,
    FromTable,
    Hello,
    Number,
    Pong,
    Refused,
    bye,
)

if TYPE_CHECKING:
    from cluck.hosting.hosted_table import HostedTable

HELLO_MS = 10_000
"""How long a device has to say hello. After that, its heartbeat watches it."""

Incoming = FromDevice | Refused
"""A device's message, or, if that cannot be read, the `Refused` to send back when its turn comes."""


class Connection(ABC):
    """What carries a session's messages, such as a WebSocket. None of its methods ever waits."""

    __slots__ = ("open",)

    def __init__(self) -> None:
        self.open = True

    @abstractmethod
    def send(self, *messages: FromTable) -> None:
        """Does nothing once the connection is closed."""

    @abstractmethod
    def close(self) -> None:
        """Let what has been sent go out first."""

    def drop(self) -> None:
        """Cut off a device that is not listening."""
        self.close()


class Session:
    __slots__ = (
        "_clock",
        "_held_back",
        "_hello_deadline",
        "_limits",
        "_own_rate",
        "_said_hello",
        "_shared_rate",
        "connection",
        "device",
        "heartbeat",
        "table",
    )

    def __init__(
        self,
        connection: Connection,
        limits: BackendLimits,
        clock: Clock,
        shared_rate: TokenBucket | None = None,
    ) -> None:
        """`shared_rate` is a budget of messages for many sessions, such as those of one address."""
        self.connection = connection
        self.table: HostedTable | None = None
        self.device: DeviceId | None = None
        """Set by the table on joining. Cleared when the device leaves, or connects again elsewhere."""
        self.heartbeat: Heartbeat | None = None
        """Set and cleared together with `device`."""
        self._limits = limits
        self._clock = clock
        self._own_rate = TokenBucket.per_second(limits.messages_per_second, clock.now())
        self._shared_rate = shared_rate
        self._hello_deadline: Timer | None = clock.after(HELLO_MS, connection.drop)
        self._said_hello = False
        self._held_back: list[Incoming] = []
        """Between `hello` and `join`: what the device has said without waiting for its welcome."""

    def receive(self, data: bytes) -> Hello | None:
        """Take one message. Returns it if it is the opening `hello`, which the backend must act on."""
        if not self.connection.open:
            return None
        now = self._clock.now()
        try:
            message = self._read_within_limits(data, now)
            if self.table is None:
                return self._receive_before_joining(message)
        except RequestError as error:
            self.say_bye(error.code)
            return None
        self._pass_on(self.table, message, now)
        return None

    def count_other_traffic(self) -> None:
        """Something that is no message, such as a WebSocket's own ping, uses up the budget too."""
        if not self._take_budget(self._clock.now(), 1):
            self.say_bye("too_fast")

    def join(self, table: "HostedTable", hello: Hello, address: Hashable = None) -> None:
        """Raises `RequestError` if the table has no room.

        The call queue must be empty, so that the table answers at once. `address` is where the device is on
        the network: bots' studies are shared out fairly among addresses.
        """
        if not self.connection.open:
            return
        held_back = self._held_back
        self._held_back = []
        self.table = table
        table.join(self, hello, address)
        for message in held_back:
            self._pass_on(table, message, self._clock.now())

    def say_bye(self, code: str) -> None:
        self.connection.send(bye(code))
        self.connection.close()

    def end(self) -> None:
        self._cancel_hello_deadline()
        if self.table is not None:
            self.table.leave(self)

    def _read_within_limits(self, data: bytes, now: float) -> Incoming:
        limits = self._limits
        if not self._take_budget(now, 1):
            raise RequestError("too_fast")
        size = len(data)
        if size <= limits.message_bytes:
            return read_message(data, limits.nesting)

        # Only a message that brings a variant may be this long, and it takes reading to tell.
        if limits.is_too_large_to_read(data):
            raise RequestError("too_big")
        message = read_message(data, limits.nesting)
        if not isinstance(message, Choose) or size > limits.bytes_for(message.settings):
            raise RequestError("too_big")
        # It counts as the many messages that it would fill, up to a second's worth.
        extra = min(size // limits.message_bytes, limits.messages_per_second)
        if not self._take_budget(now, extra):
            raise RequestError("too_fast")
        return message

    def _take_budget(self, now: float, messages: int) -> bool:
        if not self._own_rate.take(now, messages):
            return False
        return self._shared_rate is None or self._shared_rate.take(now, messages)

    def _receive_before_joining(self, message: Incoming) -> Hello | None:
        if self._said_hello:
            if len(self._held_back) >= self._limits.messages_per_second * BURST_SECONDS:
                raise RequestError("too_fast")
            self._held_back.append(message)
            return None
        if not isinstance(message, Hello) or message.protocol != PROTOCOL:
            raise RequestError("protocol")
        self._cancel_hello_deadline()
        self._said_hello = True
        return message

    def _pass_on(self, table: "HostedTable", message: Incoming, now: float) -> None:
        if isinstance(message, Command):
            if self.heartbeat:
                self.heartbeat.last_command_at = now
            table.command(self, message)
        elif isinstance(message, Pong):
            if self.heartbeat:
                self.heartbeat.pong(message.n)
        elif isinstance(message, Refused):
            self.connection.send(message)
        else:  # A second hello.
            self.connection.send(Refused(None, "malformed"))

    def _cancel_hello_deadline(self) -> None:
        if self._hello_deadline is not None:
            self._hello_deadline.cancel()
            self._hello_deadline = None


class _Numbered(msgspec.Struct):
    id: Number


_decode = msgspec.json.Decoder(FromDevice).decode
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def read_message(data: bytes, nesting: int) -> Incoming:
    if json_too_deep(data, nesting):
        return Refused(None, "malformed")
    try:
        # Decoded as text first, since msgspec would not check the UTF-8 of a field that it skips.
        message: FromDevice = _decode(data.decode())
    except _UNREADABLE:
        return Refused(_command_id(data), "malformed")
    return message


def _command_id(data: bytes) -> int | None:
    """The number of a command that is otherwise unreadable, so that its sender need not wait for ever."""
    try:
        return msgspec.json.decode(data, type=_Numbered).id
    except _UNREADABLE:
        return None
