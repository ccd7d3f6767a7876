"""A device's WebSocket: the route that accepts it, and the `Connection` that writes to it."""

import asyncio
import struct
from contextlib import suppress
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSMsgType, web
from msgspec.json import encode

from cluck.hosting.errors import RequestError
from cluck.hosting.server.address_usage import Quota
from cluck.hosting.server.http.callers import look_up, quota_of
from cluck.hosting.server.limits import LARGEST_LIMIT
from cluck.hosting.server.options import OPTIONS, REGISTRY
from cluck.hosting.session import Connection, Session
from cluck.protocol import FromTable

TEXT_FRAME = 0x81
PONG_FRAME = 0x8A
PARTING_SECONDS = 2
SYSTEM_BUFFER_BYTES = 32 * 1024


class SocketConnection(Connection):
    """It writes its own frames: aiohttp takes one write for each message, and waits for a stalled reader."""

    __slots__ = ("_closing", "_most_unread", "_socket", "_transport")

    def __init__(
        self, socket: web.WebSocketResponse[bool], transport: asyncio.Transport, most_unread: int
    ) -> None:
        super().__init__()
        self._socket = socket
        self._transport = transport
        self._most_unread = most_unread
        # Left to itself, the system would hold megabytes for a stalled reader before we saw any of it.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(SOL_SOCKET, SO_SNDBUF, SYSTEM_BUFFER_BYTES)

    def send(self, *messages: FromTable) -> None:
        frames = [_frame(TEXT_FRAME, encode(message)) for message in messages]
        self.write(b"".join(frames))

    def write(self, frames: bytes) -> None:
        transport = self._transport
        if self.open and not transport.is_closing():
            transport.write(frames)
            if transport.get_write_buffer_size() > self._most_unread:
                self.drop()

    def close(self) -> None:
        """Let what has been written go out, but do not wait long for a device that is not listening."""
        if self.open:
            self.open = False
            self._closing = asyncio.create_task(self._socket.close(drain=False))
            asyncio.get_running_loop().call_later(PARTING_SECONDS, self._transport.abort)

    def drop(self) -> None:
        self.open = False
        self._transport.abort()


def _frame(opcode: int, payload: bytes) -> bytes:
    """As in RFC 6455, section 5.2."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", opcode, size) + payload
    if size < 65_536:
        return struct.pack("!BBH", opcode, 126, size) + payload
    return struct.pack("!BBQ", opcode, 127, size) + payload


CONNECTIONS = web.AppKey("connections", set[SocketConnection])
routes = web.RouteTableDef()


@routes.get("/t/{code}/ws", name="socket")
async def accept(request: web.Request) -> web.StreamResponse:
    limits = request.app[OPTIONS].limits
    # A message far over the limit is cut off unread, with close code 1009 and no `bye`.
    cut_off_bytes = limits.largest_message_bytes + 15 * limits.message_bytes
    socket: web.WebSocketResponse[bool] = web.WebSocketResponse(
        timeout=PARTING_SECONDS,
        autoping=False,
        compress=False,
        max_msg_size=min(cut_off_bytes, LARGEST_LIMIT),
        decode_text=False,
    )
    # A page cannot read the status of a failed handshake, so even a refusal begins by accepting.
    await socket.prepare(request)
    if request.transport is None:
        return socket

    quota = quota_of(request)
    connection = SocketConnection(socket, request.transport, limits.unread_bytes)
    session = Session(connection, limits, request.app[REGISTRY].services.network, quota.messages)
    all_connections = request.app[CONNECTIONS]
    all_connections.add(connection)
    try:
        quota.count_request()
        if len(all_connections) > limits.connections:
            raise RequestError("server_full")
        with quota.connections:
            await _listen(request, socket, connection, session, quota)
    except RequestError as error:
        session.say_bye(error.code)
    finally:
        session.end()
        all_connections.discard(connection)
        connection.close()
    return socket


async def _listen(
    request: web.Request,
    socket: web.WebSocketResponse[bool],
    connection: SocketConnection,
    session: Session,
    quota: Quota,
) -> None:
    registry = request.app[REGISTRY]
    while connection.open:
        kind, data, _ = await socket.receive()
        if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
            hello = session.receive(data)
            if hello is not None:
                await registry.services.queue.drain()
                table = look_up(request, request.match_info["code"], registry.find)
                session.join(table, hello, quota)
        elif kind is WSMsgType.PING:
            session.count_other_traffic()
            connection.write(_frame(PONG_FRAME, bytes(data)))
        elif kind is WSMsgType.PONG:
            session.count_other_traffic()
        else:
            return
