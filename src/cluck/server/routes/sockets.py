"""The WebSocket route: lets a device in, and passes on what it says while it keeps to the limits."""

from aiohttp import WSMsgType, web

from cluck.core.variant import MOST_BYTES as VARIANT_BYTES
from cluck.server.errors import RequestError
from cluck.server.limits.defaults import BURST_SECONDS, MOST, TokenBucket
from cluck.server.limits.quotas import Quota
from cluck.server.live import messages
from cluck.server.live.connection import PARTING_SECONDS, Connection
from cluck.server.live.heartbeat import SILENCE_MS
from cluck.server.live.hosted_table import HostedTable
from cluck.server.live.registry import REGISTRY, TableRegistry
from cluck.server.routes.callers import quota_of
from cluck.wire import PROTOCOL, Choose, Hello, Pong, Refused

CONNECTIONS = web.AppKey("connections", set[Connection])
routes = web.RouteTableDef()


@routes.get("/t/{code}/ws", name="socket")
async def socket(request: web.Request) -> web.StreamResponse:
    registry, everyone = request.app[REGISTRY], request.app[CONNECTIONS]
    limits, quota = registry.services.limits, quota_of(request)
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
    connection = Connection(ws, request.transport, limits.unread_bytes)
    everyone.add(connection)
    try:
        quota.count_request()
        if len(everyone) > limits.connections:
            raise RequestError("server_full")
        with quota.connections:
            await _listen(ws, connection, registry, quota, request.match_info["code"])
    except RequestError as error:
        connection.bye(error.code)
    finally:
        everyone.discard(connection)
        connection.close()
    return ws


async def _listen(
    ws: web.WebSocketResponse[bool], connection: Connection, registry: TableRegistry, quota: Quota, code: str
) -> None:
    limits, network = registry.services.limits, registry.services.network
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
                    connection.write(messages.frame(bytes(data), messages.PONG))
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
                if not isinstance(message, Hello) or message.protocol != PROTOCOL:
                    raise RequestError("protocol")
                connection.lift_deadline()
                await registry.services.queue.drain()
                hosted = quota.look_up(code, registry.find)
                hosted.join(connection, message, quota)
            elif isinstance(message, Pong):
                if connection.heartbeat:
                    connection.heartbeat.pong(message.n)
            elif isinstance(message, Refused):
                connection.send(message)
            elif isinstance(message, Hello):
                connection.send(Refused(None, "malformed"))
            else:
                if connection.heartbeat:
                    connection.heartbeat.heard = at
                hosted.command(connection, message)
    finally:
        connection.lift_deadline()
        if hosted is not None:
            hosted.leave(connection)
