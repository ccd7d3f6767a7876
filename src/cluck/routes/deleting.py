"""A host deletes one finished game, or a table with all of its games. Players' answers go with them."""

from msgspec import Struct

from cluck.hosting.errors import RequestError
from cluck.hosting.store import reading_storage
from cluck.protocol import Number, Word
from cluck.routes.context import Context
from cluck.routes.history import forget_summaries
from cluck.routes.permissions import Permissions, Tokens


class OwnTable(Struct):
    code: Word
    tokens: Tokens


class OwnGame(OwnTable):
    number: Number


async def delete_game(asked: OwnGame, context: Context) -> object:
    code = await context.look_up(asked.code)
    await context.registry.services.queue.drain()
    with reading_storage():
        if not context.store.finished(code, asked.number):
            raise RequestError("unknown_record")
        if not Permissions(context, code, asked.tokens).may_delete_game(asked.number):
            raise RequestError("not_your_game")
        context.registry.delete_game(code, asked.number)
    forget_summaries()
    return {}


async def delete_table(asked: OwnTable, context: Context) -> object:
    code = await context.look_up(asked.code)
    await context.registry.services.queue.drain()
    with reading_storage():
        if not Permissions(context, code, asked.tokens).may_delete_table():
            raise RequestError("not_your_table")
    context.registry.delete_table(code)
    forget_summaries()
    return {}
