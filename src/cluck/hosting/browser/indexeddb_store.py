"""Tables and games as rows of text, which the page keeps in IndexedDB. docs/site.md lists the keys.

A table cannot wait for a database, so this works on a copy of its rows. The page holds back whatever is
sent after a change until it has stored that change.
"""

import time
from collections.abc import Callable

import msgspec

from cluck.engine.record import RecordError, dump_record
from cluck.hosting.browser.page_channel import Page
from cluck.hosting.errors import RequestError
from cluck.hosting.messages import encode
from cluck.hosting.store import Store, Write, expiry

Rows = dict[str, str]
Changes = dict[str, str | None]
"""None deletes a row."""


class BrowserStore(Store):
    def __init__(self, page: Page, is_live: Callable[[str], bool]) -> None:
        self._page = page
        self._is_live = is_live
        self._rows: dict[str, Rows] = {}
        self._taken: set[str] = set()

    async def fetch(self, code: str) -> None:
        """Another tab may have played on. Only a table that is live here is ahead of what is stored."""
        if self._is_live(code):
            return
        stored = await self._page.ask("read", code)
        if stored is None:
            raise RequestError("unreadable")
        if not self._is_live(code):
            rows = self._rows[code] = msgspec.json.decode(stored, type=Rows)
            if float(rows.get("expires", "inf")) < time.time():
                self._expire(code)

    async def fetch_codes(self) -> None:
        """So that a new table takes none of them."""
        self._taken = msgspec.json.decode(await self._page.ask("codes", "") or b"[]", type=set[str])

    def save(self, writes: list[Write]) -> None:
        for code, effects, place, access in writes:
            changes: Changes = {}
            game = f"games/{effects.number}"
            if table := effects.saved:
                # A game that was broken off in the car may wait for next summer.
                waits = table.phase == "playing" and not table.lesson
                changes |= {"table": _text(table), "expires": None if waits else str(expiry(table))}
            if access:
                changes["access"] = _text(access)
            if effects.began:
                changes |= self._abandoned(code) | {game: _text(effects.began)}
            if effects.progress.inputs:
                changes[f"{game}/moves/{place}"] = _text(effects.progress)
            if effects.feedback:
                changes[f"{game}/feedback"] = _text(effects.feedback)
            if effects.finished:
                self._copy(code, changes)
                changes |= self._as_one_row(code, effects.number) | {f"{game}/finished": str(time.time())}
            self._change(code, changes)

    def delete_game(self, code: str, number: int) -> None:
        rows = self._rows[code]
        self._change(code, {key: None for key in rows if _game_of(key) == f"games/{number}"})

    def delete_table(self, code: str) -> None:
        self._change(code, dict.fromkeys(self._rows[code]))

    def has_code(self, code: str) -> bool:
        return bool(self._rows[code]) if code in self._rows else code in self._taken

    def finished(self, code: str, number: int) -> float | None:
        when = self._row(code, f"games/{number}/finished")
        return None if when is None else float(when)

    def finished_numbers(self, code: str) -> list[int]:
        return [int(key.split("/")[1]) for key in self._rows.get(code, {}) if key.endswith("/finished")]

    def _table(self, code: str) -> bytes | None:
        return self._row(code, "table")

    def _access(self, code: str) -> bytes | None:
        return self._row(code, "access")

    def _record(self, code: str, number: int) -> bytes | None:
        return self._row(code, f"games/{number}")

    def _moves(self, code: str, number: int) -> list[tuple[int, bytes]]:
        start, rows = f"games/{number}/moves/", self._rows[code].items()
        return sorted(
            (int(key.removeprefix(start)), row.encode()) for key, row in rows if key.startswith(start)
        )

    def _feedback(self, code: str, number: int) -> bytes | None:
        return self._row(code, f"games/{number}/feedback")

    def _row(self, code: str, key: str) -> bytes | None:
        row = self._rows.get(code, {}).get(key)
        return None if row is None else row.encode()

    def _as_one_row(self, code: str, number: int) -> Changes:
        """A finished game's whole record, in place of its hundreds of moves."""
        if (game := self.game(code, number)) is None:
            raise RecordError("Its game is missing.")
        moves: Changes = dict.fromkeys(f"games/{number}/moves/{place}" for place in range(game.writes))
        return moves | {f"games/{number}": dump_record(game.record).decode()}

    def _expire(self, code: str) -> None:
        if self.finished_numbers(code):
            self._change(code, {"table": None, "expires": None} | self._abandoned(code))
        else:
            self.delete_table(code)

    def _abandoned(self, code: str) -> Changes:
        """Deletes every game that was not finished."""
        rows = self._rows.get(code, {})
        games = {key: _game_of(key) for key in rows if key.startswith("games/")}
        return {key: None for key, game in games.items() if f"{game}/finished" not in rows}

    def _change(self, code: str, changes: Changes) -> None:
        self._copy(code, changes)
        self._page.tell("save", code, _text(changes))

    def _copy(self, code: str, changes: Changes) -> None:
        rows = self._rows.setdefault(code, {})
        for key, row in changes.items():
            if row is None:
                rows.pop(key, None)
            else:
                rows[key] = row


def _game_of(key: str) -> str:
    return "/".join(key.split("/")[:2])


def _text(value: object) -> str:
    return encode(value).decode()
