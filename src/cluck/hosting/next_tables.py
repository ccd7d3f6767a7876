"""Next tables: when a table is full, newcomers sit at another with the same rules, so one link seats a class.

The table whose link was given out is the first table. It lists its next tables, and each of them names it.
Otherwise they are ordinary tables, each with its own host and its own lock.
"""

from contextlib import suppress
from functools import partial

from cluck.catalog import GAMES
from cluck.engine.errors import Refusal
from cluck.engine.pawns import Pawn
from cluck.engine.record import RecordError
from cluck.hosting.errors import RequestError
from cluck.hosting.hosted_table import HostedTable
from cluck.hosting.registry import TableRegistry
from cluck.hosting.store import Store
from cluck.table.devices import Devices
from cluck.table.lobby import Lobby
from cluck.table.saved import SavedTable

MOST_TABLES = 12
"""For one link, with the first. Whoever is only invited needs no password to open these."""


def first_table(store: Store, code: str) -> str:
    """The code that stands for a first table and all of its next tables. An invitation is to them all."""
    saved = _readable(store, code)
    if saved and saved.first_table:
        return saved.first_table
    return code


async def fetch_linked_tables(store: Store, code: str) -> None:
    """Get the store ready for `NextTables`."""
    first_code = first_table(store, code)
    await store.fetch(first_code)
    first = _readable(store, first_code)
    for next_code in first.next_tables if first else ():
        await store.fetch(next_code)
    await store.fetch_codes()


class NextTables:
    """The tables that one device can go on to, from the one that it has come to.

    Drain the call queue first, and await nothing while this is in use. Then nobody else can take the seat.
    """

    def __init__(self, registry: TableRegistry, code: str, token_hash: str) -> None:
        self._registry = registry
        self._token_hash = token_hash
        self._here = self._hosted(code).table.saved
        self._check_welcome()
        self._first = _readable(registry.store, self._here.first_table or code)
        self._next_tables = self._read_next_tables()

    def own_table(self) -> str | None:
        """Where the device has a seat already."""
        for saved in self._tables():
            devices = Devices(saved)
            device = devices.with_token(self._token_hash)
            if device and devices.seats_of(device.id):
                return saved.code
        return None

    def table_with_room(self) -> str | None:
        """The earliest, but one that is between games before one where the newcomer would have to wait."""
        suitable = [saved for saved in self._tables() if self._suits(saved)]
        suitable.sort(key=lambda saved: saved.phase == "playing")
        return suitable[0].code if suitable else None

    def open_table(self) -> str:
        """One more, whose host is the device."""
        if self._first is None or 1 + len(self._next_tables) >= MOST_TABLES:
            raise RequestError("no_next_table")
        code = self._registry.open_next(self._here, self._token_hash)
        codes = [*(saved.code for saved in self._next_tables), code]
        first = self._hosted(self._first.code)
        first.change(partial(first.table.list_next_tables, codes))
        return code

    def sit(self, code: str, name: str, pawn: Pawn | None) -> None:
        hosted = self._hosted(code)
        hosted.change(partial(hosted.table.seat_newcomer, self._token_hash, name, pawn))

    def _check_welcome(self) -> None:
        """Whoever could not sit here, however much room there was, goes on to no other table."""
        device = Devices(self._here).with_token(self._token_hash)
        if device is None or device.removed:
            raise Refusal("no_such_device")
        if self._here.locked:
            raise Refusal("locked")
        if self._here.lesson:
            raise Refusal("illegal")

    def _read_next_tables(self) -> list[SavedTable]:
        """Some that are listed may have been deleted, and their codes given out again."""
        if self._first is None:
            return []
        listed = [_readable(self._registry.store, code) for code in self._first.next_tables]
        return [saved for saved in listed if saved and saved.first_table == self._first.code]

    def _tables(self) -> list[SavedTable]:
        return [self._first, *self._next_tables] if self._first else [self._here]

    def _suits(self, saved: SavedTable) -> bool:
        if saved.locked or saved.game != self._here.game:
            return False
        device = Devices(saved).with_token(self._token_hash)
        if device and device.removed:
            return False
        lobby = Lobby(saved, GAMES)
        return not lobby.is_full and lobby.rules() == Lobby(self._here, GAMES).rules()

    def _hosted(self, code: str) -> HostedTable:
        hosted = self._registry.find(code)
        if hosted is None:
            raise RequestError("unknown_table")
        return hosted


def _readable(store: Store, code: str) -> SavedTable | None:
    """One damaged table must not keep a class from the others."""
    with suppress(RecordError):
        return store.table(code)
    return None
