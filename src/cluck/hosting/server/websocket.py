"""The WebSocket route: lets a device in, and passes on what it says while it keeps to the limits."""

from aiohttp import WSMsgType, web

from cluck.engine.variant import MOST_BYTES as VARIANT_BYTES
from cluck.hosting import messages
from cluck.hosting.errors import RequestError
from cluck.hosting.heartbeat import SILENCE_MS
from cluck.hosting.hosted_table import HostedTable
from cluck.hosting.server.connection import PARTING_SECONDS, PONG, SocketConnection, frame
from cluck.hosting.server.http.callers import quota_of
from cluck.hosting.server.limits import BURST_SECONDS, MOST, TokenBucket
from cluck.hosting.server.options import OPTIONS, REGISTRY
from cluck.hosting.server.quotas import Quota
from cluck.protocol import Choose

CONNECTIONS = web.AppKey("connections", set[SocketConnection])
routes = web.RouteTableDef()


@routes.get("/t/{code}/ws", name="socket")
async def socket(request: web.Request) -> web.StreamResponse:
    limits, everyone, quota = request.app[OPTIONS].limits, request.app[CONNECTIONS], quota_of(request)
    # A message far over the limit is cut off unread, with close code 1009 and no `bye`.
    ws: web.WebSocketResponse[bool] = web.WebSocketResponse(
        timeout=PARTING_SECONDS,
        autoping=False,
        compress=False,
        max_msg_size=min(limits.message_bytes * 16 + VARIANT_BYTES, MOST),
        decode_text=False,
    )
    # A page cannot read the status of a failed handshake, so even a refusal begins by accepting.
    await ws.prepare(request)
    if request.transport is None:
        return ws
    connection = SocketConnection(ws, request.transport, limits.unread_bytes)
    everyone.add(connection)
    try:
        quota.count_request()
        if len(everyone) > limits.connections:
            raise RequestError("server_full")
        with quota.connections:
            await _listen(ws, connection, request, quota)
    except RequestError as error:
        connection.bye(error.code)
    finally:
        everyone.discard(connection)
        connection.close()
    return ws


async def _listen(
    ws: web.WebSocketResponse[bool], connection: SocketConnection, request: web.Request, quota: Quota
) -> None:
    registry = request.app[REGISTRY]
    limits, network = request.app[OPTIONS].limits, registry.services.network
    bucket = TokenBucket(limits.messages_per_second * BURST_SECONDS, BURST_SECONDS, network.now())
    connection.deadline = network.after(SILENCE_MS, connection.drop)
    hosted: HostedTable | None = None
    try:
        while connection.open:
            kind, data, _ = await ws.receive()
            at = network.now()
            if not (bucket.take(at) and quota.messages.take(at)):
                raise RequestError("too_fast")
            if kind is not WSMsgType.TEXT and kind is not WSMsgType.BINARY:
                if kind is WSMsgType.PING:
                    connection.write(frame(bytes(data), PONG))
                elif kind is not WSMsgType.PONG:
                    return
                continue
            message = messages.read(data, limits.nesting)
            if len(data) > limits.message_bytes:
                if len(data) > limits.bytes_for(message.settings if isinstance(message, Choose) else None):
                    raise RequestError("too_big")
                # It counts as the many messages that it would fill, up to a second's worth.
                more = min(len(data) // limits.message_bytes, limits.messages_per_second)
                if not (bucket.take(at, more) and quota.messages.take(at, more)):
                    raise RequestError("too_fast")
            if hosted is None:
                hello = messages.greeting(message)
                connection.lift_deadline()
                await registry.services.queue.drain()
                hosted = quota.look_up(request.match_info["code"], registry.find)
                hosted.join(connection, hello, quota)
            else:
                hosted.hear(connection, message, at)
    finally:
        connection.lift_deadline()
        if hosted is not None:
            hosted.leave(connection)
