"""All the tables: opens new ones, brings stored ones back on demand, and lets idle ones leave memory."""

import logging
from collections.abc import Mapping
from contextlib import suppress
from random import Random

from cluck.catalog import GAMES
from cluck.engine.errors import Refusal
from cluck.engine.playtest import Playtest
from cluck.engine.record import RecordError
from cluck.engine.rules import JsonObject
from cluck.hosting.codes import hash_token, new_code, new_token
from cluck.hosting.errors import RequestError
from cluck.hosting.hosted_table import HostedTable, Services
from cluck.hosting.store import Store, Write
from cluck.table.access import first_access
from cluck.table.output import Output
from cluck.table.saved import SavedTable
from cluck.table.table import Table

IDLE_MS = 5 * 60_000

log = logging.getLogger("cluck")


class TableRegistry:
    def __init__(
        self, services: Services, store: Store, defaults: Mapping[str, JsonObject], rng: Random
    ) -> None:
        self.services = services
        self.tables = services.tables
        self.store = store
        self.defaults = defaults
        """For each game, the settings that a new table starts with."""
        self._rng = rng
        self._unreadable: set[str] = set()
        """The codes of the damaged tables that the log has told of."""

    async def open(
        self, game: str, settings: JsonObject, lesson: bool, playtest: Playtest | None = None
    ) -> tuple[str, str]:
        """A new table's code, and its host's token."""
        await self.services.queue.drain()
        if game not in GAMES:
            raise Refusal("unknown_game")
        self._make_room()
        code = self._free_code()
        token = new_token()
        table = Table.open(
            code,
            game,
            hash_token(token),
            settings=settings,
            lesson=lesson,
            defaults=self.defaults,
            rng=self._rng,
        )
        table.saved.playtest = playtest
        self._add(table)
        return code, token

    def open_next(self, full: SavedTable, token_hash: str) -> str:
        """The code of a new table like this full one. The caller has drained the queue."""
        self._make_room()
        code = self._free_code()
        self._add(Table.open_next(code, full, token_hash, rng=self._rng))
        return code

    def find(self, code: str) -> HostedTable | None:
        """The table in memory, brought back from the store if need be."""
        try:
            return self.tables.get(code) or self._restore(code)
        except RequestError:
            raise
        except Exception as error:
            if code not in self._unreadable:
                self._unreadable.add(code)
                log.error("Table %s cannot be read, and has been left as it was. %s", code, error)
            raise RequestError("damaged_table") from None

    def delete_table(self, code: str) -> None:
        """With all of its games. The caller has drained the queue."""
        self.store.delete_table(code)
        hosted = self.tables.get(code)
        if hosted:
            hosted.close("unknown_table")

    def delete_game(self, code: str, number: int) -> None:
        """A finished one. The caller has drained the queue."""
        saved = self.store.table(code)
        is_all_that_is_left = saved is None and self.store.finished_numbers(code) == [number]
        if is_all_that_is_left:
            self.store.delete_table(code)
            return
        self.store.delete_game(code, number)
        if saved and saved.phase == "over" and saved.number == number:
            # The game was on show. The table's devices connect again by themselves, and find the lobby.
            hosted = self.tables.get(code)
            if hosted:
                hosted.close()
            table = self._without_game(saved)
            self.store.save([Write(code, Output(saved=table.saved))])

    def clear_idle(self) -> None:
        idle_since = self.services.clock.now() - IDLE_MS
        for hosted in list(self.tables.values()):
            if not hosted.sessions and hosted.last_call_at <= idle_since:
                hosted.close()

    async def close(self) -> None:
        """With no `bye`, pages treat it like any lost connection, and carry on when the server is back."""
        await self.services.queue.drain()
        visited = [hosted for hosted in self.tables.values() if hosted.sessions]
        # Those visits end now, and their tables' days are counted from here.
        with suppress(RequestError):
            self.store.save([Write(hosted.code, Output(saved=hosted.table.saved)) for hosted in visited])
        for hosted in list(self.tables.values()):
            hosted.close()

    def _add(self, table: Table) -> None:
        access = first_access(table.saved)
        self.store.save([Write(table.saved.code, Output(saved=table.saved), access=access)])
        HostedTable(self.services, table, access)

    def _restore(self, code: str) -> HostedTable | None:
        saved = self.store.table(code)
        if saved is None:
            return None
        self._make_room()
        if saved.code != code:
            raise RecordError("It is saved under another table's code.")
        access = self.store.access(code)
        game = None if saved.phase == "lobby" else self.store.game(code, saved.number)
        if game is not None:
            table = Table.restore(saved, game.record, rng=self._rng)
            return HostedTable(self.services, table, access, game.move_rows)
        if saved.phase == "over":
            return HostedTable(self.services, self._without_game(saved), access)
        return HostedTable(self.services, Table.restore(saved, None, rng=self._rng), access)

    def _without_game(self, saved: SavedTable) -> Table:
        """The game that was on show has been deleted. The names of those who left it go too."""
        saved.phase = "lobby"
        saved.ending = None
        table = Table.restore(saved, None, rng=self._rng)
        table.lobby.remove_vacant_seats()
        return table

    def _make_room(self) -> None:
        """At the limit, a table that nobody is connected to leaves memory."""
        if len(self.tables) < self.services.limits.tables:
            return
        for hosted in self.tables.values():
            if not hosted.sessions:
                hosted.close()
                return
        raise RequestError("server_full")

    def _free_code(self) -> str:
        for _ in range(100):
            code = new_code()
            if not self.store.has_code(code):
                return code
        raise RequestError("server_full")
