"""One address for the server's own machine, since a browser keeps drafts and past games by address.

A page that is opened under another leaves all that it keeps here, goes to the one address, and collects it
there with a ticket. `web/lib/move_storage.js` is its side of that.
"""

from hashlib import sha256

from aiohttp import web
from msgspec import Struct

from cluck.hosting.codes import new_token
from cluck.hosting.errors import RequestError
from cluck.hosting.server.addresses import own_url
from cluck.hosting.server.http.bodies import read_json, reply
from cluck.hosting.server.http.callers import is_from_own_machine
from cluck.hosting.server.options import OPTIONS

LUGGAGE_BYTES = 32 * 1024 * 1024
"""More than any browser keeps for one address."""
MOST_WAITING = 20
"""A browser may bring back many tabs at once."""


class Luggage(Struct):
    """All that a browser kept under its old address."""

    path: str
    """Where the page was going."""
    items: dict[str, str]


class Ticket(Struct):
    ticket: str


LUGGAGE = web.AppKey("luggage", dict[str, Luggage])
routes = web.RouteTableDef()


@routes.post("/api/luggage")
async def leave(request: web.Request) -> web.Response:
    if not home_for(request):
        raise RequestError("not_found")
    luggage = await read_json(request.clone(client_max_size=LUGGAGE_BYTES), Luggage)
    waiting = request.app[LUGGAGE]
    ticket = new_token()
    waiting[ticket] = luggage
    if len(waiting) > MOST_WAITING:
        oldest = next(iter(waiting))
        del waiting[oldest]
    return reply({"ticket": ticket})


@routes.post("/api/luggage/collect")
async def collect(request: web.Request) -> web.Response:
    given = await read_json(request, Ticket)
    luggage = request.app[LUGGAGE].pop(given.ticket, None)
    if luggage is None:
        raise RequestError("not_found")
    contents = repr(sorted(luggage.items.items()))
    digest = sha256(contents.encode()).hexdigest()[:16]
    return reply({"path": luggage.path, "items": luggage.items, "digest": digest})


def home_for(request: web.Request) -> str:
    """The one address, for a browser on this machine that has used another. For anyone else, nothing."""
    if request.transport is None or not is_from_own_machine(request):
        return ""
    port = request.transport.get_extra_info("sockname")[1]
    home = own_url(request.app[OPTIONS].host, port)
    return "" if request.host == home.host_port_subcomponent else str(home)
