"""What has become of the tables and games that a device remembers. A backend lists nothing by itself."""

import asyncio
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from cluck import catalog
from cluck.engine.record import Player, RecordError
from cluck.engine.rules import JsonObject, Seat
from cluck.hosting.codes import hash_token, read_code
from cluck.hosting.errors import RequestError
from cluck.hosting.store import SavedGame, Store
from cluck.protocol import Ending, Number, Word
from cluck.routes.context import Context
from cluck.routes.permissions import Permissions, Tokens
from cluck.table.devices import Devices

Absent = Literal["gone", "later"]
"""What is `gone` can be forgotten. What cannot be told now may be asked for again `later`."""


class Remembered(Struct):
    tables: Annotated[list[tuple[Word, Word]], Meta(max_length=100)] = []
    """Each is a code, and the device's token there."""
    games: Annotated[list[tuple[Word, Number]], Meta(max_length=20)] = []
    tokens: Annotated[dict[Word, Tokens], Meta(max_length=100)] = {}
    """By code, all that the device has had there."""


class TableSummary(Struct):
    game: str
    phase: str
    number: int
    lesson: bool
    ending: Ending | None
    seats: list[Player]
    mine: list[Seat]
    title: str
    """The variant's, or empty."""
    may_delete: bool


class GameSummary(Struct):
    game: str
    finished: float
    """In seconds since 1970."""
    seats: list[Player]
    winners: tuple[Seat, ...]
    title: str
    may_delete: bool = False


async def history(asked: Remembered, context: Context) -> object:
    missing = {}
    for code in dict(asked.games):
        missing[code] = await _missing(context, code)

    tables: list[TableSummary | Absent] = []
    for code, token in asked.tables:
        if await context.covers(code):
            tables.append(_table(context, code, token, asked.tokens.get(code, [])))
        else:
            tables.append("later")

    games = []
    for code, number in asked.games:
        game = missing[code] or await _game(context, code, number, asked.tokens.get(code, []))
        games.append(game)
    return {"tables": tables, "games": games}


def _table(context: Context, code: str, token: str, earlier_tokens: list[str]) -> TableSummary | Absent:
    """A wrong token and a wrong code get the same answer, so this is of no use for guessing."""
    try:
        table = context.store.table(code) if read_code(code) else None
        if table is None:
            return "gone"
        devices = Devices(table)
        device = devices.with_token(hash_token(token))
        if device is None:
            return "gone"
        may_delete = Permissions(context, code, [token, *earlier_tokens]).may_delete_table()
    except RecordError:
        return "later"
    if device.waiting:
        return "later"
    return TableSummary(
        game=table.game,
        phase=table.phase,
        number=table.number,
        lesson=table.lesson,
        ending=table.ending,
        seats=[Player(seat.name, seat.pawn, seat.bot) for seat in table.seats if not seat.vacant],
        mine=devices.seats_of(device.id),
        title=_title(table.settings.get(table.game, {})),
        may_delete=may_delete,
    )


def _title(settings: JsonObject) -> str:
    variant = settings.get("variant") or {}
    return str(variant.get("title", ""))


async def _missing(context: Context, code: str) -> Absent | None:
    """None if the code is in use. A wrong one counts as a guess, since a code alone opens public games."""
    try:
        await context.look_up(code)
    except RequestError as error:
        return "gone" if error.code == "unknown_table" else "later"
    return None


async def _game(context: Context, code: str, number: int, tokens: list[str]) -> GameSummary | Absent:
    store = context.store
    try:
        finished = store.finished(code, number)
        if not finished:
            return "later" if store.is_playing(code, number) else "gone"
        permissions = Permissions(context, code, tokens)
        if not permissions.may_open(number):
            return "later"
        may_delete = permissions.may_delete_game(number)
        # Shielded, since other requests may be waiting for the same task.
        summary = await asyncio.shield(_summary(store, code, number, finished))
    except RecordError:
        return "later"
    return summary if isinstance(summary, str) else replace(summary, may_delete=may_delete)


def forget_summaries() -> None:
    """They hold the names of games that may have been deleted."""
    _summary.cache_clear()


@lru_cache(maxsize=4096)
def _summary(store: Store, code: str, number: int, finished: float) -> asyncio.Task[GameSummary | Absent]:
    """Finding the winners means playing the game through, so that is done once, and off the loop."""
    return asyncio.create_task(asyncio.to_thread(_sum_up, store.game(code, number), finished))


def _sum_up(saved: SavedGame | None, finished: float) -> GameSummary | Absent:
    if saved is None:
        return "later"
    record = saved.record
    try:
        outcome = catalog.replay(record).outcome
    except RecordError:
        return "later"
    if outcome is None:
        return "later"
    return GameSummary(record.game, finished, record.seats, outcome.winners, _title(record.settings))
