"""What has become of the tables and games that a device remembers. The server lists nothing by itself."""

import asyncio
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct

from cluck import catalog
from cluck.core.record import Player, RecordError
from cluck.core.rules import Seat
from cluck.server.codes import hash_token, read_code
from cluck.server.errors import RequestError
from cluck.server.limits.quotas import Quota
from cluck.server.live.registry import REGISTRY
from cluck.server.routes.bodies import read_json, reply
from cluck.server.routes.callers import quota_of
from cluck.server.storage.store import SavedGame, Store
from cluck.table.devices import Devices
from cluck.wire import Ending, Number, Word

routes = web.RouteTableDef()

Absent = Literal["gone", "later"]
"""What is `gone` can be forgotten. What cannot be told now may be asked for again `later`."""


class Remembered(Struct):
    tables: Annotated[list[tuple[Word, Word]], Meta(max_length=100)] = []
    """Each is a code, and the device's token there."""
    games: Annotated[list[tuple[Word, Number]], Meta(max_length=20)] = []


class TableSummary(Struct):
    game: str
    phase: str
    number: int
    lesson: bool
    ending: Ending | None
    seats: list[Player]
    mine: list[Seat]


class GameSummary(Struct):
    game: str
    finished: float
    """In seconds since 1970."""
    seats: list[Player]
    winners: tuple[Seat, ...]


@routes.post("/api/history")
async def history(request: web.Request) -> web.Response:
    store, quota = request.app[REGISTRY].store, quota_of(request)
    asked = await read_json(request, Remembered)
    missing = {code: _missing(store, quota, code) for code in dict(asked.games)}
    tables = []
    for code, token in asked.tables:
        tables.append(_table(store, code, token))
        await asyncio.sleep(0)  # Live tables must not wait for a hundred.
    games = [missing[code] or await _game(store, code, number) for code, number in asked.games]
    return reply({"tables": tables, "games": games})


def _table(store: Store, code: str, token: str) -> TableSummary | Absent:
    """A wrong token and a wrong code get the same answer, so this is of no use for guessing."""
    try:
        table = store.table(code) if read_code(code) else None
    except RecordError:
        return "later"
    if table is None or (device := Devices(table).with_token(hash_token(token))) is None:
        return "gone"
    seats = [Player(seat.name, seat.pawn, seat.bot) for seat in table.seats if not seat.vacant]
    mine = Devices(table).seats_of(device.id)
    return TableSummary(table.game, table.phase, table.number, table.lesson, table.ending, seats, mine)


def _missing(store: Store, quota: Quota, code: str) -> Absent | None:
    """Games outlive tokens, so their code is their only key, and a wrong one counts as a guess."""
    try:
        quota.look_up(code, lambda code: code if store.has_code(code) else None)
    except RequestError as error:
        return "gone" if error.code == "unknown_table" else "later"
    return None


async def _game(store: Store, code: str, number: int) -> GameSummary | Absent:
    try:
        if finished := store.finished(code, number):
            return await asyncio.shield(_summary(store, code, number, finished))
        table = store.table(code)
    except RecordError:
        return "later"
    return "later" if table and (table.phase, table.number) == ("playing", number) else "gone"


@lru_cache(maxsize=4096)
def _summary(store: Store, code: str, number: int, finished: float) -> asyncio.Task[GameSummary | Absent]:
    """Finding the winners means playing the game through, so that is done once, and off the loop."""
    return asyncio.create_task(asyncio.to_thread(_sum_up, store.game(code, number), finished))


def _sum_up(saved: SavedGame | None, finished: float) -> GameSummary | Absent:
    with suppress(RecordError):
        if saved and (outcome := catalog.replay(saved.record).outcome):
            return GameSummary(saved.record.game, finished, saved.record.seats, outcome.winners)
    return "later"
