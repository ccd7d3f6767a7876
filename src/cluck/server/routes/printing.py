"""Print-and-play kits for the page."""

import msgspec
from aiohttp import web

from cluck.core.errors import quote
from cluck.core.rules import JsonObject
from cluck.host.errors import RequestError
from cluck.printing.kit import Kit
from cluck.printing.pdf import can_print, make_pdf
from cluck.server.options import OPTIONS
from cluck.server.routes.bodies import read_json
from cluck.server.routes.callers import quota_of
from cluck.server.worker import WORKER

routes = web.RouteTableDef()


@routes.post("/api/print")
async def print_kit(request: web.Request) -> web.Response:
    """With no board in the request, the kit has the one that this server's tables start with."""
    board = request.app[OPTIONS].settings.get("kitchen", {}).get("board")
    asked = await read_json(request, JsonObject)
    try:
        kit = msgspec.convert(({"board": board} if board else {}) | asked, Kit)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestError("bad_request", quote(error, 200)) from None
    if not can_print():
        raise RequestError("no_printing")
    return web.Response(
        body=await request.app[WORKER].run(make_pdf, kit, owner=quota_of(request)),
        content_type="application/pdf",
        headers={
            "Content-Disposition": f'attachment; filename="cluck-{kit.game}-{kit.lang}-{kit.paper}.pdf"'
        },
    )
