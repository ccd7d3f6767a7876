"""Serves the routes that every backend has, within the caller's limits."""

import asyncio
import gzip
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from aiohttp import web

from cluck.engine.input.nesting import json_too_deep
from cluck.engine.playtest import Playtest
from cluck.engine.rules import JsonObject
from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.callers import asker_of, can_share, invited_to, is_visitor, look_up, quota_of
from cluck.hosting.server.http.one_address import home_for
from cluck.hosting.server.http.printing import print_kit
from cluck.hosting.server.options import OPTIONS, REGISTRY
from cluck.hosting.server.worker import WORKER, Lane
from cluck.printing.kit import Kit
from cluck.routes.context import Context
from cluck.routes.index import ROUTES
from cluck.routes.route import PLACEHOLDERS, Route

ZIPPED_FROM_BYTES = 2048

T = TypeVar("T")


class RequestContext(Context):
    def __init__(self, request: web.Request, body_bytes: int) -> None:
        super().__init__(request.app[REGISTRY])
        self._request = request
        self._app = request.app
        self._quota = quota_of(request)
        self._body_bytes = body_bytes
        if is_visitor(request):
            self.lacks = ("workshop", "printing")

    @property
    def home(self) -> str:
        return home_for(self._request)

    @property
    def can_share(self) -> bool:
        return can_share(self._request)

    @property
    def invited_to(self) -> str:
        return invited_to(self._request)

    async def work(self, job: Callable[..., T], *args: object, background: bool = False) -> T:
        lane: Lane = "background" if background else "quick"
        return await self._app[WORKER].run(job, *args, lane=lane, asker=asker_of(self._request))

    async def print_kit(self, kit: Kit) -> bytes:
        return await print_kit(self._request, kit)

    def count_table(self) -> None:
        self._quota.count_table()

    async def open_table(
        self, game: str, settings: JsonObject, lesson: bool, playtest: Playtest | None
    ) -> tuple[str, str]:
        if self._body_bytes > self._app[OPTIONS].limits.bytes_for(settings):
            raise RequestError("too_big")
        code, token = await super().open_table(game, settings, lesson, playtest)
        self._quota.remember_code(code)
        return code, token

    async def look_up(self, typed: str) -> str:
        return look_up(self._request, typed, lambda code: code if self.store.has_code(code) else None)


async def _serve(route: Route, request: web.Request) -> web.Response:
    data = await _read_body(route, request)
    fields = {**request.query, **request.match_info}
    file = await route.answer(RequestContext(request, len(data)), fields, data)
    response = web.Response(body=file.body, content_type=file.content_type)
    if file.name:
        response.headers["Content-Disposition"] = f'attachment; filename="{file.name}"'
    elif len(file.body) >= ZIPPED_FROM_BYTES and "gzip" in request.headers.get("Accept-Encoding", ""):
        response.body = await asyncio.to_thread(gzip.compress, file.body, 5)
        response.headers["Content-Encoding"] = "gzip"
    return response


async def _read_body(route: Route, request: web.Request) -> bytes:
    if route.most_bytes is not None:
        return await _read_at_most(request, route.most_bytes + 1)
    if route.method != "POST":
        return b""
    data = await request.read()
    limits = request.app[OPTIONS].limits
    # A table's settings are stored and sent to everyone, so they are held to a message's limits.
    if route.path == "api/tables":
        if limits.is_too_large_to_read(data):
            raise RequestError("too_big")
        if json_too_deep(data, limits.nesting):
            raise RequestError("bad_request", "The JSON is nested too deeply.")
    return data


async def _read_at_most(request: web.Request, most_bytes: int) -> bytes:
    data = b""
    while len(data) < most_bytes:
        more = await request.content.read(most_bytes - len(data))
        if not more:
            break
        data += more
    return data


def _define(route: Route) -> web.RouteDef:
    _ = route.function  # Imported now: later, every table would wait for it.
    # aiohttp writes a placeholder as {name:pattern}.
    placeholders = {name: f"{{{name}:{pattern}}}" for name, pattern in PLACEHOLDERS.items()}
    path = route.path.format_map(placeholders)
    return web.route(route.method, f"/{path}", partial(_serve, route))


routes = [_define(route) for route in ROUTES]
visitors_routes = [_define(route) for route in ROUTES if route.invited]
