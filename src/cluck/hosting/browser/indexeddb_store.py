"""Tables and games as rows of text, which the page keeps in IndexedDB. The manual lists their keys.

A table cannot wait for a database, so this works on a copy of its rows. The page holds back whatever is
sent after a change until it has stored that change.
"""

import time
from collections.abc import Callable

import msgspec

from cluck.engine.record import RecordError, dump_record
from cluck.hosting.browser.page_channel import PageChannel
from cluck.hosting.errors import RequestError
from cluck.hosting.store import DAY, TABLE_DAYS, Store, Write, expiry
from cluck.table.saved import SavedTable

Rows = dict[str, str]
Changes = dict[str, str | None]
"""None deletes a row."""


class IndexedDbStore(Store):
    def __init__(self, page: PageChannel, is_live: Callable[[str], bool]) -> None:
        self._page = page
        self._is_live = is_live
        self._rows: dict[str, Rows] = {}
        """The copy, by code."""
        self._stored_codes: set[str] = set()

    async def fetch(self, code: str) -> None:
        """Another tab may have played on. Only a table that is live here is ahead of what is stored."""
        if self._is_live(code):
            return
        stored = await self._page.ask("read", code)
        if stored is None:
            raise RequestError("unreadable")
        if self._is_live(code):  # It came to life while the page was reading.
            return
        rows = msgspec.json.decode(stored, type=Rows)
        self._rows[code] = rows
        if float(rows.get("expires", "inf")) < time.time():
            self._expire(code)

    async def fetch_codes(self) -> None:
        """So that a new table takes none of them."""
        codes = await self._page.ask("codes", "")
        self._stored_codes = msgspec.json.decode(codes or b"[]", type=set[str])

    def save(self, writes: list[Write]) -> None:
        for write in writes:
            self._change(write.code, self._changes_for(write))

    def _changes_for(self, write: Write) -> Changes:
        code, output, place, access = write
        game = f"games/{output.number}"
        changes: Changes = {}
        if output.saved:
            changes["table"] = _text(output.saved)
            changes["expires"] = _expiry(output.saved)
        if access:
            changes["access"] = _text(access)
        if output.began:
            changes |= self._abandoned(code)
            changes[game] = _text(output.began)
        if output.progress.inputs:
            changes[f"{game}/moves/{place}"] = _text(output.progress)
        if output.feedback:
            changes[f"{game}/feedback"] = _text(output.feedback)
        if output.finished:
            self._change_copy(code, changes)  # The whole record must have these last moves too.
            changes |= self._as_one_row(code, output.number)
            changes[f"{game}/finished"] = str(time.time())
        return changes

    def delete_game(self, code: str, number: int) -> None:
        rows = self._rows[code]
        self._change(code, {key: None for key in rows if _game_of(key) == f"games/{number}"})

    def delete_table(self, code: str) -> None:
        self._change(code, dict.fromkeys(self._rows[code]))

    def has_code(self, code: str) -> bool:
        if code in self._rows:
            return bool(self._rows[code])
        return code in self._stored_codes

    def finished(self, code: str, number: int) -> float | None:
        when = self._row(code, f"games/{number}/finished")
        return None if when is None else float(when)

    def finished_numbers(self, code: str) -> list[int]:
        return [int(key.split("/")[1]) for key in self._rows.get(code, {}) if key.endswith("/finished")]

    def _table_row(self, code: str) -> bytes | None:
        return self._row(code, "table")

    def _access_row(self, code: str) -> bytes | None:
        return self._row(code, "access")

    def _record_row(self, code: str, number: int) -> bytes | None:
        return self._row(code, f"games/{number}")

    def _move_rows(self, code: str, number: int) -> list[tuple[int, bytes]]:
        prefix = f"games/{number}/moves/"
        moves = []
        for key, row in self._rows[code].items():
            if key.startswith(prefix):
                place = int(key.removeprefix(prefix))
                moves.append((place, row.encode()))
        return sorted(moves)

    def _feedback_row(self, code: str, number: int) -> bytes | None:
        return self._row(code, f"games/{number}/feedback")

    def _row(self, code: str, key: str) -> bytes | None:
        row = self._rows.get(code, {}).get(key)
        return None if row is None else row.encode()

    def _as_one_row(self, code: str, number: int) -> Changes:
        """A finished game's whole record, in place of its hundreds of moves."""
        game = self.game(code, number)
        if game is None:
            raise RecordError("Its game is missing.")
        moves: Changes = dict.fromkeys(f"games/{number}/moves/{place}" for place in range(game.move_rows))
        return moves | {f"games/{number}": dump_record(game.record).decode()}

    def _expire(self, code: str) -> None:
        if self.finished_numbers(code):
            self._change(code, {"table": None, "expires": None} | self._abandoned(code))
        else:
            self.delete_table(code)

    def _abandoned(self, code: str) -> Changes:
        """The changes that delete every game that was not finished."""
        rows = self._rows.get(code, {})
        game_keys = [key for key in rows if key.startswith("games/")]
        return {key: None for key in game_keys if f"{_game_of(key)}/finished" not in rows}

    def _change(self, code: str, changes: Changes) -> None:
        self._change_copy(code, changes)
        self._page.tell("save", code, _text(changes))

    def _change_copy(self, code: str, changes: Changes) -> None:
        rows = self._rows.setdefault(code, {})
        for key, row in changes.items():
            if row is None:
                rows.pop(key, None)
            else:
                rows[key] = row


def _expiry(table: SavedTable) -> str | None:
    if table.lesson:
        return str(expiry(table))
    # A game that was broken off in the car may wait for next summer.
    if table.phase == "playing":
        return None
    # Even before its first game: its link may have been sent out days ahead.
    return str(time.time() + TABLE_DAYS * DAY)


def _game_of(key: str) -> str:
    """`games/3/moves/0` is of `games/3`."""
    return "/".join(key.split("/")[:2])


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()
