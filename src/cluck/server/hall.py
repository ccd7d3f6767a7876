"""All the tables: opens new ones, brings stored ones back on demand, and lets idle ones leave memory."""

import logging
from random import Random
from typing import Any

from aiohttp import web

from cluck.catalog import GAMES
from cluck.core.errors import Refusal
from cluck.core.record import RecordError
from cluck.server.clock import Clock
from cluck.server.codes import hash_token, new_code, new_token
from cluck.server.options import Options
from cluck.server.problem import Problem
from cluck.server.room import Room
from cluck.server.store import Store
from cluck.server.studies import Studies
from cluck.server.turnstile import Turnstile
from cluck.server.upkeep import Upkeep
from cluck.server.worker import Worker
from cluck.table.effects import Effects
from cluck.table.table import Table

IDLE_MS = 5 * 60_000

log = logging.getLogger("cluck")


class Hall:
    def __init__(
        self, options: Options, store: Store, worker: Worker, clock: Clock, network: Clock, rng: Random
    ) -> None:
        self.limits = options.limits
        self.store = store
        self.turnstile = Turnstile()
        self.upkeep = Upkeep(store, self.turnstile)
        self.studies = Studies(worker)
        self.clock = clock
        """Paces the games."""
        self.network = network
        """Times pings and limits. A test that hurries a game along does not want those hurried too."""
        self.rooms: dict[str, Room] = {}
        self._settings = options.settings
        self._rng = rng
        self._unreadable: set[str] = set()

    async def open(self, game: str, settings: dict[str, Any], lesson: bool) -> tuple[str, str]:
        """A new table's code, and its host's token."""
        await self.turnstile.free()
        if game not in GAMES:
            raise Refusal("unknown_game")
        self._make_room()
        code, token = self._free_code(), new_token()
        table = Table.open(
            code,
            game,
            hash_token(token),
            settings=settings,
            lesson=lesson,
            defaults=self._settings,
            rng=self._rng,
        )
        self.store.save(code, Effects(row=table.row), 0)
        self.rooms[code] = Room(self, table)
        return code, token

    def find(self, code: str) -> Room | None:
        if code in self.rooms:
            return self.rooms[code]
        try:
            room = self._restore(code)
        except Problem:
            raise
        except Exception as error:
            if code not in self._unreadable:
                self._unreadable.add(code)
                log.error("Table %s cannot be read, and has been left as it was. %s", code, error)
            raise Problem("damaged_table") from None
        if room is not None:
            self.rooms[code] = room
        return room

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]

    def clear_idle(self) -> None:
        since = self.clock.now() - IDLE_MS
        for room in [room for room in self.rooms.values() if not room.connections and room.used <= since]:
            room.close()

    def _restore(self, code: str) -> Room | None:
        row = self.store.row(code)
        if row is None:
            return None
        self._make_room()
        saved = None if row.phase == "lobby" else self.store.game(code, row.number)
        if saved is None and row.phase == "playing":
            raise RecordError("Its game is missing.")
        if saved is None and row.phase == "over":
            # The game on show has had its days, and is gone.
            row.phase, row.ending = "lobby", None
        return Room(
            self, Table(row, saved.record if saved else None, rng=self._rng), saved.moves if saved else 0
        )

    def _make_room(self) -> None:
        if len(self.rooms) >= self.limits.tables:
            empty = next((room for room in self.rooms.values() if not room.connections), None)
            if empty is None:
                raise Problem("server_full")
            empty.close()

    def _free_code(self) -> str:
        for _ in range(100):
            if not self.store.has_code(code := new_code()):
                return code
        raise Problem("server_full")


HALL = web.AppKey("hall", Hall)
