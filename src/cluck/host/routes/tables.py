"""What comes before a table's connection: what can be played, and opening a table."""

from msgspec import Struct

from cluck.catalog import GAMES
from cluck.core.match import read_settings
from cluck.core.pawns import PAWNS
from cluck.core.rules import JsonObject
from cluck.host.context import Context
from cluck.wire import Word


class Opening(Struct):
    game: Word
    settings: JsonObject | None = None
    lesson: bool = False


def offer(context: Context) -> object:
    games = {
        name: {
            "players": [game.rules.players[0], game.rules.players[-1]],
            "bots": list(game.bots),
            "default_bot": game.default_bot,
            "settings": read_settings(game.rules, context.defaults.get(name, {})),
            "presets": dict(game.presets),
            "hints": game.adviser is not None,
            "lesson": game.lesson is not None,
        }
        for name, game in GAMES.items()
    }
    max_name = context.registry.services.limits.name_length
    return {
        "games": games,
        "pawns": PAWNS,
        "max_name": max_name,
        "lacks": context.lacks,
        "home": context.home,
    }


async def open_table(asked: Opening, context: Context) -> object:
    code, token = await context.open_table(asked.game, asked.settings or {}, asked.lesson)
    return {"code": code, "token": token}
