"""What comes before a table's connection: what can be played, opening a table, and finding the next one."""

from msgspec import Struct, to_builtins

from cluck.catalog import GAMES
from cluck.engine.match import read_settings
from cluck.engine.own_pictures import settings_without_pictures
from cluck.engine.pawns import PAWNS, Pawn
from cluck.engine.playtest import Playtest
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.hosting.codes import hash_token
from cluck.hosting.next_tables import NextTables, fetch_linked_tables
from cluck.hosting.page_files import entry_module
from cluck.protocol import Word
from cluck.routes.context import Context
from cluck.table.names import clean_name


class Opening(Struct):
    game: Word
    settings: JsonObject | None = None
    lesson: bool = False
    playtest: Playtest | None = None


class Newcomer(Struct):
    """A device at a full table, and the player that it wants to seat."""

    code: Word
    token: Word
    name: str = ""
    pawn: Pawn | None = None


def offer(context: Context) -> object:
    return {
        "games": {name: _offer_of(game, context) for name, game in GAMES.items()},
        "pawns": PAWNS,
        "max_name": context.registry.services.limits.name_length,
        "lacks": context.lacks,
        "home": context.home,
        "can_share": context.can_share,
        "invited_to": context.invited_to,
    }


def _offer_of(game: GameSpec[object], context: Context) -> dict[str, object]:
    settings = to_builtins(read_settings(game.rules, context.defaults.get(game.name, {})))
    return {
        "players": [game.rules.players[0], game.rules.players[-1]],
        "entry": entry_module(game),
        "bots": list(game.bots),
        "default_bot": game.default_bot,
        "settings": settings_without_pictures(settings),
        "presets": dict(game.presets),
        "hints": game.adviser is not None,
        "lesson": game.lesson is not None,
    }


async def open_table(asked: Opening, context: Context) -> object:
    code, token = await context.open_table(asked.game, asked.settings or {}, asked.lesson, asked.playtest)
    return {"code": code, "token": token}


async def sit_at_next_table(asked: Newcomer, context: Context) -> object:
    """The device's token works there too. Asking again gives the same table, and no second seat."""
    registry = context.registry
    code = await context.look_up(asked.code)
    name = clean_name(asked.name, registry.services.limits.name_length)
    await fetch_linked_tables(context.store, code)
    await registry.services.queue.drain()

    tables = NextTables(registry, code, hash_token(asked.token))
    own_table = tables.own_table()
    if own_table:
        return {"code": own_table}
    next_table = tables.table_with_room()
    if next_table is None:
        context.count_table()
        next_table = tables.open_table()
    tables.sit(next_table, name, asked.pawn)
    return {"code": next_table}
