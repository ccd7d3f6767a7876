"""Shrinks a photo that the page's browser cannot open by itself, such as a HEIC outside Safari."""

import asyncio

from aiohttp import web

from cluck.engine.input.plain_data import BadKey
from cluck.engine.own_pictures import MOST_PHOTO_BYTES
from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import asker_of
from cluck.hosting.server.worker import WORKER

AT_ONCE = 4
"""Each is held in memory whole, so any others are not yet read."""
PLACES = web.AppKey("photo_places", asyncio.Semaphore)

routes = web.RouteTableDef()


@routes.post("/api/photo")
async def shrink_photo(request: web.Request) -> web.Response:
    """The photo is neither stored nor sent on."""
    if (request.content_length or 0) > MOST_PHOTO_BYTES:
        raise RequestError("photo_too_large")
    async with request.app[PLACES]:
        data = await request.clone(client_max_size=MOST_PHOTO_BYTES + 1).read()
        try:
            text = await request.app[WORKER].run(_shrink, data, lane="print", asker=asker_of(request))
        except BadKey as error:
            is_too_large = getattr(error.cause, "key", "") == "fault.picture.too_large"
            raise RequestError("photo_too_large" if is_too_large else "bad_picture", str(error)) from None
    return reply({"text": text})


def _shrink(data: bytes) -> str:
    # Only the worker needs Pillow.
    from cluck.engine.own_pictures.photos import shrink

    return shrink(data)
