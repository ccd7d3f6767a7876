"""JSON in requests and responses."""

from typing import TypeVar

import msgspec
from aiohttp import web

from cluck.routes import route

T = TypeVar("T")


async def read_json(request: web.Request, kind: type[T]) -> T:
    return route.read_json(await request.read(), kind)


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")
