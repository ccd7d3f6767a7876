"""One open WebSocket, as a table sees it: something to write to that never makes anyone wait."""

import asyncio
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import web

from cluck.server.clock import Timer
from cluck.server.live.heartbeat import Heartbeat
from cluck.server.live.messages import encode, frame
from cluck.wire import DeviceId, FromTable, bye

PARTING_SECONDS = 2
SYSTEM_BUFFER_BYTES = 32 * 1024


class Connection:
    __slots__ = ("_closer", "_socket", "_transport", "_unread", "deadline", "device", "heartbeat", "open")

    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, unread: int
    ) -> None:
        # Left to itself, the system would hold megabytes for a stalled reader before we saw any of it.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, SYSTEM_BUFFER_BYTES)
        self.open = True
        self.device: DeviceId | None = None
        """Set for as long as this connection is the one that speaks for the device."""
        self.deadline: Timer | None = None
        """For its `hello`. After that, the heartbeat watches it."""
        self.heartbeat: Heartbeat | None = None
        self._socket = socket
        self._transport = transport
        self._unread = unread

    def lift_deadline(self) -> None:
        if self.deadline:
            self.deadline.cancel()
            self.deadline = None

    def send(self, message: FromTable) -> None:
        self.write(frame(encode(message)))

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(frames)
            if transport.get_write_buffer_size() > self._unread:
                self.drop()

    def bye(self, code: str) -> None:
        self.send(bye(code))
        self.close()

    def close(self) -> None:
        """Let what has been written go out, but do not wait long for a device that is not listening."""
        if self.open:
            self.open = False
            self._closer = asyncio.create_task(self._socket.close(drain=False))
            asyncio.get_running_loop().call_later(PARTING_SECONDS, self._transport.abort)

    def drop(self) -> None:
        self.open = False
        self._transport.abort()
