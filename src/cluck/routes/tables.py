"""What comes before a table's connection: what can be played, and opening a table."""

from msgspec import Struct

from cluck.catalog import GAMES
from cluck.engine.match import read_settings
from cluck.engine.pawns import PAWNS
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.hosting.files import entry_module
from cluck.protocol import Word
from cluck.routes.context import Context


class Opening(Struct):
    game: Word
    settings: JsonObject | None = None
    lesson: bool = False


def offer(context: Context) -> object:
    return {
        "games": {name: _offer_of(game, context) for name, game in GAMES.items()},
        "pawns": PAWNS,
        "max_name": context.registry.services.limits.name_length,
        "lacks": context.lacks,
        "home": context.home,
    }


def _offer_of(game: GameSpec[object], context: Context) -> dict[str, object]:
    return {
        "players": [game.rules.players[0], game.rules.players[-1]],
        "entry": entry_module(game),
        "bots": list(game.bots),
        "default_bot": game.default_bot,
        "settings": read_settings(game.rules, context.defaults.get(game.name, {})),
        "presets": dict(game.presets),
        "hints": game.adviser is not None,
        "lesson": game.lesson is not None,
    }


async def open_table(asked: Opening, context: Context) -> object:
    code, token = await context.open_table(asked.game, asked.settings or {}, asked.lesson)
    return {"code": code, "token": token}
