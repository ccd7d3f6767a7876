"""Print-and-play kits for the page."""

import msgspec
from aiohttp import web
from msgspec.structs import replace

from cluck.engine.errors import quote
from cluck.engine.rules import JsonObject
from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.bodies import read_json
from cluck.hosting.server.http.callers import asker_of
from cluck.hosting.server.http.links import links_to
from cluck.hosting.server.options import OPTIONS
from cluck.hosting.server.worker import WORKER
from cluck.printing.fonts import NoFont
from cluck.printing.kit import Kit
from cluck.printing.pdf import can_print, make_pdf

routes = web.RouteTableDef()


@routes.post("/api/print")
async def print_kit(request: web.Request) -> web.Response:
    """With no settings in the request, the kit has those that this server's tables start with."""
    asked = await read_json(request, JsonObject)
    usual_settings = request.app[OPTIONS].settings.get(str(asked.get("game")), {})
    asked.setdefault("settings", usual_settings)
    try:
        kit = msgspec.convert(asked, Kit)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestError("bad_request", quote(error, 200)) from None
    if kit.playtest:
        links = await links_to(request, "lab")
        kit = replace(kit, workshop=links[0])
    if not can_print():
        raise RequestError("no_printing")
    try:
        pdf = await request.app[WORKER].run(make_pdf, kit, lane="print", asker=asker_of(request))
    except NoFont as error:
        details = {"character": error.character, "code_point": error.code_point, "text": error.text}
        raise RequestError("no_font", str(error), details) from None
    # A variant's title is left out of the name, where it would have to be escaped for every browser.
    file_name = f"cluck-{kit.game}-{kit.lang}-{kit.paper}.pdf"
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return web.Response(body=pdf, content_type="application/pdf", headers=headers)
