"""The WebSocket route: lets a device in, and passes on what it says while it keeps to the limits."""

from aiohttp import WSMsgType, web

from cluck.server import messages
from cluck.server.connection import PARTING_SECONDS, Connection
from cluck.server.hall import HALL, Hall
from cluck.server.limits import BURST_SECONDS, MOST, Ration
from cluck.server.problem import Problem
from cluck.server.pulse import SILENCE_MS
from cluck.server.room import Room
from cluck.server.visitors import VISITORS, Visitor
from cluck.wire import PROTOCOL, Hello, Pong, Refused

CONNECTIONS = web.AppKey("connections", set[Connection])
routes = web.RouteTableDef()


@routes.get("/t/{code}/ws", name="socket")
async def socket(request: web.Request) -> web.StreamResponse:
    hall, everyone = request.app[HALL], request.app[CONNECTIONS]
    limits, visitor = hall.limits, request.app[VISITORS].of(request)
    # A message far over the limit is cut off unread, with close code 1009 and no `bye`.
    ws: web.WebSocketResponse[bool] = web.WebSocketResponse(
        timeout=PARTING_SECONDS,
        autoping=False,
        compress=False,
        max_msg_size=min(limits.message_bytes * 16, MOST),
        decode_text=False,
    )
    # A page cannot read the status of a failed handshake, so even a refusal begins by accepting.
    await ws.prepare(request)
    if request.transport is None:
        return ws
    connection = Connection(ws, request.transport, limits.unread_bytes)
    everyone.add(connection)
    try:
        visitor.count_request()
        if len(everyone) > limits.connections:
            raise Problem("server_full")
        with visitor.connected():
            await _listen(ws, connection, hall, visitor, request.match_info["code"])
    except Problem as problem:
        connection.bye(problem.code)
    finally:
        everyone.discard(connection)
        connection.close()
    return ws


async def _listen(
    ws: web.WebSocketResponse[bool], connection: Connection, hall: Hall, visitor: Visitor, code: str
) -> None:
    limits, clock, network = hall.limits, hall.clock, hall.network
    ration = Ration(limits.messages_per_second * BURST_SECONDS, BURST_SECONDS, network.now())
    patience = network.after(SILENCE_MS, connection.drop)
    room: Room | None = None
    try:
        while connection.open:
            kind, data, _ = await ws.receive()
            now = clock.now()
            at = network.now()
            if not (ration.take(at) and visitor.messages.take(at)):
                raise Problem("too_fast")
            if kind is not WSMsgType.TEXT and kind is not WSMsgType.BINARY:
                if kind is WSMsgType.PING:
                    connection.write(messages.frame(bytes(data), messages.PONG))
                elif kind is not WSMsgType.PONG:
                    return
                continue
            if len(data) > limits.message_bytes:
                raise Problem("too_big")
            message = messages.read(data, limits.nesting)
            if room is None:
                if not isinstance(message, Hello) or message.protocol != PROTOCOL:
                    raise Problem("protocol")
                patience.cancel()
                await hall.turnstile.free()
                room = visitor.look_up(code, hall.find)
                room.join(connection, message)
            elif isinstance(message, Pong):
                if connection.pulse:
                    connection.pulse.pong(message.n)
            elif isinstance(message, Refused):
                connection.send(message)
            elif isinstance(message, Hello):
                connection.send(Refused(None, "malformed"))
            else:
                if connection.pulse:
                    connection.pulse.heard = at
                room.command(connection, message, now)
    finally:
        patience.cancel()
        if room is not None:
            room.leave(connection)
