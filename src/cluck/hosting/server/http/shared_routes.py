"""Serves the routes that every host has, within the caller's limits."""

import asyncio
import gzip
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web

from cluck.engine.input.nesting import json_too_deep
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES as VARIANT_BYTES
from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.callers import quota_of
from cluck.hosting.server.http.one_address import home_for
from cluck.hosting.server.options import OPTIONS, REGISTRY
from cluck.hosting.server.worker import WORKER
from cluck.routes.context import Context
from cluck.routes.index import ROUTES
from cluck.routes.route import PLACEHOLDERS, Route

ZIPPED_FROM_BYTES = 2048

T = TypeVar("T")


class RequestContext(Context):
    def __init__(self, request: web.Request, size: int) -> None:
        super().__init__(request.app[REGISTRY])
        self._request = request
        self._app = request.app
        self._quota = quota_of(request)
        self._size = size

    @property
    def home(self) -> str:
        return home_for(self._request)

    async def work(self, job: Callable[..., T], *args: object) -> T:
        return await self._app[WORKER].run(job, *args, owner=self._quota)

    async def open_table(self, game: str, settings: JsonObject, lesson: bool) -> tuple[str, str]:
        if self._size > self._app[OPTIONS].limits.bytes_for(settings):
            raise RequestError("too_big")
        self._quota.count_table()
        code, token = await super().open_table(game, settings, lesson)
        self._quota.learn(code)
        return code, token

    async def look_up(self, typed: str) -> str:
        return self._quota.look_up(typed, lambda code: code if self.store.has_code(code) else None)


async def _serve(route: Route, request: web.Request) -> web.Response:
    data = await _read(route, request)
    file = await route.answer(
        RequestContext(request, len(data)), {**request.query, **request.match_info}, data
    )
    response = web.Response(body=file.body, content_type=file.content_type)
    if file.name:
        response.headers["Content-Disposition"] = f'attachment; filename="{file.name}"'
    elif len(file.body) >= ZIPPED_FROM_BYTES and "gzip" in request.headers.get("Accept-Encoding", ""):
        response.body = await asyncio.to_thread(gzip.compress, file.body, 5)
        response.headers["Content-Encoding"] = "gzip"
    return response


async def _read(route: Route, request: web.Request) -> bytes:
    if (most := route.most_bytes) is not None:
        data = b""
        while len(data) <= most and (more := await request.content.read(most + 1 - len(data))):
            data += more
        return data
    data, limits = await request.read() if route.method == "POST" else b"", request.app[OPTIONS].limits
    # A table's settings are stored and sent to everyone, so they are held to a message's limits.
    if route.path == "api/tables":
        if len(data) > limits.message_bytes + VARIANT_BYTES:
            raise RequestError("too_big")
        if json_too_deep(data, limits.nesting):
            raise RequestError("bad_request", "The JSON is nested too deeply.")
    return data


def _define(route: Route) -> web.RouteDef:
    _ = route.function  # Imported now: later, every table would wait for it.
    path = route.path.format_map({name: f"{{{name}:{pattern}}}" for name, pattern in PLACEHOLDERS.items()})
    return web.route(route.method, f"/{path}", partial(_serve, route))


routes = [_define(route) for route in ROUTES]
