"""The routes that come before a table's WebSocket: what can be played, opening a table, and inviting."""

import asyncio
import io
from functools import lru_cache
from typing import Any

import msgspec
import segno
from aiohttp import web
from yarl import URL

from cluck.catalog import GAMES
from cluck.core.match import read_settings
from cluck.core.pawns import PAWNS
from cluck.server import messages
from cluck.server.addresses import is_own_machine, network_urls
from cluck.server.hall import HALL
from cluck.server.options import OPTIONS
from cluck.server.problem import Problem
from cluck.server.visitors import VISITORS, is_nearby
from cluck.wire import Word

routes = web.RouteTableDef()


class Opening(msgspec.Struct):
    game: Word
    settings: dict[str, Any] | None = None
    lesson: bool = False


def reply(value: object, status: int = 200) -> web.Response:
    return web.Response(body=messages.encode(value), status=status, content_type="application/json")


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
    hall, visitor = request.app[HALL], request.app[VISITORS].of(request)
    body = await request.read()
    if len(body) > hall.limits.message_bytes:
        raise Problem("too_big")
    if messages.too_deep(body, hall.limits.nesting):
        raise Problem("bad_request", "The JSON is nested too deeply.")
    try:
        asked = msgspec.json.decode(body, type=Opening)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Problem("bad_request", str(error)) from None
    visitor.count_table()
    code, token = await hall.open(asked.game, asked.settings or {}, asked.lesson)
    visitor.learn(code)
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
        raise Problem("not_found")
    # Drawing one takes long enough to be felt in a slap race.
    return web.Response(body=await asyncio.to_thread(_draw, link), content_type="image/svg+xml")


def _code(request: web.Request) -> str:
    store, visitor = request.app[HALL].store, request.app[VISITORS].of(request)
    return visitor.look_up(request.match_info["code"], lambda code: code if store.has_table(code) else None)


async def _links(request: web.Request, code: str) -> list[str]:
    """Where others can join, best first. The address that this device used is known to work."""
    options = request.app[OPTIONS]
    if options.public_url:
        return [str(options.public_url / "t" / code)]
    try:
        used = URL.build(scheme=request.scheme, authority=request.host[:260], path="/")
    except ValueError:
        raise Problem("bad_request", "The Host header is not an address.") from None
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
