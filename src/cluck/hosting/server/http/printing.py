"""Prints a kit in the server's worker."""

from aiohttp import web
from msgspec.structs import replace

from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.callers import asker_of
from cluck.hosting.server.http.links import links_to
from cluck.hosting.server.worker import WORKER
from cluck.printing.kit import Kit
from cluck.printing.typesetter import can_print, make_file


async def print_kit(request: web.Request, kit: Kit) -> bytes:
    if kit.playtest:
        links = await links_to(request, "lab")
        kit = replace(kit, workshop=links[0])
    if not can_print():
        raise RequestError("no_printing")
    return await request.app[WORKER].run(make_file, kit, lane="print", asker=asker_of(request))
