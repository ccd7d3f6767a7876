"""Links to a table, a replay or the workshop that work on other devices too, and their QR codes."""

import asyncio
import io
import re
from functools import lru_cache

import segno
from aiohttp import web
from yarl import URL

from cluck.hosting.errors import RequestError
from cluck.hosting.server.addresses import is_own_machine, network_urls
from cluck.hosting.server.http.bodies import reply
from cluck.hosting.server.http.callers import is_nearby, is_visitor, look_up, scheme_of
from cluck.hosting.server.options import OPTIONS, STORE
from cluck.hosting.server.tunnel.sharing import SHARING

_KEY = re.compile("[0-9a-f]{32}")

routes = web.RouteTableDef()
workshop_routes = web.RouteTableDef()
"""Apart, since they are not for visitors."""


@routes.get("/t/{code}/info")
@routes.get("/t/{code}/games/{number:[0-9]{1,9}}/info")
async def info(request: web.Request) -> web.Response:
    code, path = _find(request)
    links = await _links_to_table(request, code, path)
    far_link = _far_link(request, code, path)
    return reply({"code": code, "links": links, "far_link": far_link})


@workshop_routes.get("/{page:lab|playtest}/info")
async def page_info(request: web.Request) -> web.Response:
    return reply({"links": await links_to(request, request.match_info["page"])})


@routes.get("/t/{code}/qr.svg")
@routes.get("/t/{code}/games/{number:[0-9]{1,9}}/qr.svg")
async def qr(request: web.Request) -> web.Response:
    code, path = _find(request)
    links = await _links_to_table(request, code, path)
    by_number = {str(number): link for number, link in enumerate(links)}
    link = by_number.get(request.query.get("link", "0"))
    if link is None:
        raise RequestError("not_found")
    # A private game's key comes in a header, since proxies log addresses.
    key = request.headers.get("Cluck-Key")
    if key:
        if not _KEY.fullmatch(key):
            raise RequestError("bad_request")
        link += f"#key={key}"
    # Drawing one takes long enough to be felt in a race.
    return web.Response(body=await asyncio.to_thread(_draw, link), content_type="image/svg+xml")


def _find(request: web.Request) -> tuple[str, str]:
    """The table's code, and the path of what was asked about. A finished game outlives its table."""
    store = request.app[STORE]
    number = request.match_info.get("number")
    exists = store.has_table if number is None else store.has_code
    code = look_up(request, request.match_info["code"], lambda code: code if exists(code) else None)
    if number is None:
        return code, f"t/{code}"
    if not store.finished(code, int(number)):
        raise RequestError("unknown_record")
    return code, f"t/{code}/games/{int(number)}"


async def _links_to_table(request: web.Request, code: str, path: str) -> list[str]:
    """The tunnel's comes first, since it works from anywhere. A visitor learns of no other."""
    far_link = _far_link(request, code, path)
    near_links = [] if is_visitor(request) else await links_to(request, path)
    return [far_link, *near_links] if far_link else near_links


def _far_link(request: web.Request, code: str, path: str) -> str | None:
    address = request.app[SHARING].address_of(code)
    return None if address is None else str(address / path)


async def links_to(request: web.Request, path: str) -> list[str]:
    """Where others can find it, best first. The address that this device used is known to work."""
    options = request.app[OPTIONS]
    if options.public_url:
        return [str(options.public_url / path)]
    try:
        used = URL.build(scheme=scheme_of(request), authority=request.host[:260], path="/")
    except ValueError:
        raise RequestError("bad_request", "The Host header is not an address.") from None
    bases = []
    if is_nearby(request) and request.transport:
        port = request.transport.get_extra_info("sockname")[1]
        bases = await asyncio.to_thread(network_urls, options.host, port)
    if not bases or not is_own_machine(used.raw_host or ""):
        bases.insert(0, used)
    links = [str(base / path) for base in bases]
    return list(dict.fromkeys(links))


@lru_cache(maxsize=256)
def _draw(link: str) -> bytes:
    out = io.BytesIO()
    segno.make_qr(link, error="m").save(out, kind="svg", light="#fff", xmldecl=False, omitsize=True)
    return out.getvalue()
