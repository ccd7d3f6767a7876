"""Finished games: downloading a record, and stepping through one."""

from msgspec import Struct

from cluck.core.record import NewerRecordError, RecordError, dump_record, parse_record
from cluck.host.context import Context
from cluck.host.errors import RequestError
from cluck.host.route import File
from cluck.table.replay import Replay, steps


class PastGame(Struct):
    code: str
    number: str


class RecordFile(Struct):
    data: bytes


async def record(asked: PastGame, context: Context) -> File:
    store, code, number = context.store, await context.look_up(asked.code), int(asked.number)
    try:
        saved = store.game(code, number)
        if saved is None or not saved.finished:
            raise RequestError("game_under_way" if store.is_playing(code, number) else "unknown_record")
    except RecordError as error:
        raise RequestError("damaged_table", str(error)) from None
    return File(dump_record(saved.record), name=f"cluck-{code}-{number}.json")


def replay(file: RecordFile) -> Replay:
    try:
        return steps(parse_record(file.data))
    except NewerRecordError as error:
        raise RequestError("newer_record", str(error)) from None
    except RecordError as error:
        raise RequestError("bad_record", str(error), {"move": error.move}) from None
