"""JSON in requests and responses."""

from typing import TypeVar

import msgspec
from aiohttp import web

from cluck.core.errors import quote
from cluck.server.errors import RequestError

T = TypeVar("T")


async def read_json(request: web.Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RequestError("bad_request", quote(error, 200)) from None


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")
