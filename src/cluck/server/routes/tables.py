"""The routes that come before a table's WebSocket: what can be played, and opening a table."""

import msgspec
from aiohttp import web

from cluck.catalog import GAMES
from cluck.core.match import read_settings
from cluck.core.pawns import PAWNS
from cluck.core.rules import JsonObject
from cluck.core.variant import MOST_BYTES as VARIANT_BYTES
from cluck.server.errors import RequestError
from cluck.server.live import messages
from cluck.server.live.registry import REGISTRY
from cluck.server.options import OPTIONS
from cluck.server.routes.bodies import read_json, reply
from cluck.server.routes.callers import quota_of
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
    if len(body) > limits.message_bytes + VARIANT_BYTES:
        raise RequestError("too_big")
    if messages.too_deep(body, limits.nesting):
        raise RequestError("bad_request", "The JSON is nested too deeply.")
    asked = await read_json(request, Opening)
    if len(body) > limits.bytes_for(asked.settings):
        raise RequestError("too_big")
    quota.count_table()
    code, token = await request.app[REGISTRY].open(asked.game, asked.settings or {}, asked.lesson)
    quota.learn(code)
    return reply({"code": code, "token": token})
