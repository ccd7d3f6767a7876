"""The routes that come before a table's WebSocket: what can be played, opening a table, and inviting."""

import asyncio
import io
from functools import lru_cache

import msgspec
import segno
from aiohttp import web
from yarl import URL

from cluck.catalog import GAMES
from cluck.core.match import read_settings
from cluck.core.pawns import PAWNS
from cluck.core.record import JsonObject
from cluck.server.addresses import is_own_machine, network_urls
from cluck.server.errors import RequestError
from cluck.server.live import messages
from cluck.server.live.registry import REGISTRY
from cluck.server.options import OPTIONS
from cluck.server.routes.bodies import read_json, reply
from cluck.server.routes.callers import is_nearby, quota_of
from cluck.wire import Word

routes = web.RouteTableDef()


class Opening(msgspec.Struct):
    game: Word
    settings: JsonObject | None = None
    lesson: bool = False


@routes.get("/api/games")
async def games(request: web.Request) -> web.Response:
    defaults = request.app[OPTIONS].settings
    described = {
        name: {
            "players": [game.rules.players[0], game.rules.players[-1]],
            "bots": list(game.bots),
            "default_bot": game.default_bot,
            "settings": read_settings(game.rules, defaults.get(name, {})),
            "presets": dict(game.presets),
            "hints": game.adviser is not None,
            "lesson": game.lesson is not None,
        }
        for name, game in GAMES.items()
    }
    return reply({"games": described, "pawns": PAWNS, "max_name": request.app[OPTIONS].limits.name_length})


@routes.post("/api/tables")
async def open_table(request: web.Request) -> web.Response:
    limits, quota = request.app[OPTIONS].limits, quota_of(request)
    body = await request.read()
    if len(body) > limits.message_bytes:
        raise RequestError("too_big")
    if messages.too_deep(body, limits.nesting):
        raise RequestError("bad_request", "The JSON is nested too deeply.")
    asked = await read_json(request, Opening)
    quota.count_table()
    code, token = await request.app[REGISTRY].open(asked.game, asked.settings or {}, asked.lesson)
    quota.learn(code)
    return reply({"code": code, "token": token})


@routes.get("/t/{code}/info")
async def info(request: web.Request) -> web.Response:
    code = _code(request)
    return reply({"code": code, "links": await _links(request, code)})


@routes.get("/t/{code}/qr.svg")
async def qr(request: web.Request) -> web.Response:
    links = await _links(request, _code(request))
    link = {str(index): link for index, link in enumerate(links)}.get(request.query.get("link", "0"))
    if link is None:
        raise RequestError("not_found")
    # Drawing one takes long enough to be felt in a slap race.
    return web.Response(body=await asyncio.to_thread(_draw, link), content_type="image/svg+xml")


def _code(request: web.Request) -> str:
    store, quota = request.app[REGISTRY].store, quota_of(request)
    return quota.look_up(request.match_info["code"], lambda code: code if store.has_table(code) else None)


async def _links(request: web.Request, code: str) -> list[str]:
    """Where others can join, best first. The address that this device used is known to work."""
    options = request.app[OPTIONS]
    if options.public_url:
        return [str(options.public_url / "t" / code)]
    try:
        used = URL.build(scheme=request.scheme, authority=request.host[:260], path="/")
    except ValueError:
        raise RequestError("bad_request", "The Host header is not an address.") from None
    bases = []
    if is_nearby(request) and request.transport:
        port = request.transport.get_extra_info("sockname")[1]
        bases = await asyncio.to_thread(network_urls, options.host, port)
    if not bases or not is_own_machine(used.raw_host or ""):
        bases.insert(0, used)
    return list(dict.fromkeys(str(base / "t" / code) for base in bases))


@lru_cache(maxsize=256)
def _draw(link: str) -> bytes:
    out = io.BytesIO()
    segno.make_qr(link, error="m").save(out, kind="svg", light="#fff", xmldecl=False, omitsize=True)
    return out.getvalue()
