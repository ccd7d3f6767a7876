"""Finished games: downloading a record, and stepping through one."""

from msgspec import Struct

from cluck.engine.record import NewerRecordError, RecordError, dump_record, parse_record
from cluck.hosting.errors import RequestError
from cluck.hosting.store import reading_storage
from cluck.protocol import Number, Word
from cluck.routes.context import Context
from cluck.routes.permissions import Permissions, Tokens
from cluck.routes.route import File
from cluck.table.replay import Replay, steps


class PastGame(Struct):
    code: str
    number: str


class WantedGame(Struct):
    code: Word
    number: Number
    tokens: Tokens = []
    key: Word = ""
    """That of a shared link."""


class RecordFile(Struct):
    data: bytes


async def public_record(asked: PastGame, context: Context) -> File:
    return await record(WantedGame(asked.code, int(asked.number)), context)


async def record(asked: WantedGame, context: Context) -> File:
    code = await context.look_up(asked.code)
    with reading_storage():
        _require_access(context, code, asked)
        saved = context.store.game(code, asked.number)
    if saved is None:
        raise RequestError("unknown_record")
    return File(dump_record(saved.record), name=f"cluck-{code}-{asked.number}.json")


async def rights(asked: WantedGame, context: Context) -> object:
    """What a replay can offer this device."""
    code = await context.look_up(asked.code)
    with reading_storage():
        permissions = _require_access(context, code, asked)
        return {
            "key": permissions.key_to_share(asked.number),
            "may_delete_game": permissions.may_delete_game(asked.number),
            "may_delete_table": permissions.may_delete_table(),
            "may_send": permissions.may_send_to_designers(asked.number),
        }


def _require_access(context: Context, code: str, asked: WantedGame) -> Permissions:
    store = context.store
    number = asked.number
    if not store.finished(code, number):
        raise RequestError("game_under_way" if store.is_playing(code, number) else "unknown_record")
    permissions = Permissions(context, code, asked.tokens, asked.key)
    if not permissions.may_open(number):
        raise RequestError("private_record")
    return permissions


def replay(file: RecordFile) -> Replay:
    try:
        return steps(parse_record(file.data))
    except NewerRecordError as error:
        raise RequestError("newer_record", str(error)) from None
    except RecordError as error:
        raise RequestError("bad_record", str(error), {"move": error.move}) from None
