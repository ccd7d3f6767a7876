"""The lobby's "Invite someone far away". Only the server's own machine may open or close the tunnel."""

from aiohttp import web

from cluck.hosting.errors import RequestError
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import can_share, look_up
from cluck.hosting.server.options import STORE
from cluck.hosting.server.tunnel.sharing import SHARING

routes = web.RouteTableDef()


@routes.post("/t/{code}/share")
async def share(request: web.Request) -> web.Response:
    """It answers once the tunnel works, or has failed."""
    _check_caller(request)
    store = request.app[STORE]
    code = look_up(request, request.match_info["code"], lambda code: code if store.has_table(code) else None)
    address = await request.app[SHARING].invite_to(code)
    return reply({"link": str(address / f"t/{code}")})


@routes.post("/api/stop_sharing")
async def stop_sharing(request: web.Request) -> web.Response:
    _check_caller(request)
    await request.app[SHARING].stop()
    return reply({})


def _check_caller(request: web.Request) -> None:
    if not can_share(request):
        raise RequestError("not_found")
