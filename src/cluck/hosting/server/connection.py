"""One open WebSocket, as a table sees it."""

import asyncio
import struct
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import web

from cluck.hosting.clock import Timer
from cluck.hosting.connection import Connection
from cluck.hosting.messages import encode
from cluck.protocol import FromTable

TEXT, PONG = 0x81, 0x8A
PARTING_SECONDS = 2
SYSTEM_BUFFER_BYTES = 32 * 1024


def frame(payload: bytes, opcode: int = TEXT) -> bytes:
    """A WebSocket frame (RFC 6455, 5.2).

    aiohttp's own sending takes one write for each message, and waits for a reader that has stalled.
    """
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", opcode, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", opcode, 126, size) + payload
    return struct.pack("!BBQ", opcode, 127, size) + payload


class SocketConnection(Connection):
    __slots__ = ("_closer", "_socket", "_transport", "_unread", "deadline")

    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, unread: int
    ) -> None:
        # Left to itself, the system would hold megabytes for a stalled reader before we saw any of it.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, SYSTEM_BUFFER_BYTES)
        super().__init__()
        self.deadline: Timer | None = None
        """For its `hello`. After that, the heartbeat watches it."""
        self._socket = socket
        self._transport = transport
        self._unread = unread

    def lift_deadline(self) -> None:
        if self.deadline:
            self.deadline.cancel()
            self.deadline = None

    def send(self, *messages: FromTable) -> None:
        self.write(b"".join([frame(encode(message)) for message in messages]))

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(frames)
            if transport.get_write_buffer_size() > self._unread:
                self.drop()

    def close(self) -> None:
        """Let what has been written go out, but do not wait long for a device that is not listening."""
        if self.open:
            self.open = False
            self._closer = asyncio.create_task(self._socket.close(drain=False))
            asyncio.get_running_loop().call_later(PARTING_SECONDS, self._transport.abort)

    def drop(self) -> None:
        self.open = False
        self._transport.abort()
