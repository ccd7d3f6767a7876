"""Which key opens which tables. A table's code is short enough to guess, so it lets no visitor in.

Keys are never stored: the tunnel has another address at every start, so no link outlasts Cluck anyway.
"""

import secrets

from cluck.hosting.codes import read_code
from cluck.hosting.next_tables import first_table
from cluck.hosting.store import Store

KEY_BYTES = 12


class Invitations:
    """One invitation is to a first table and all of its next tables."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._keys: dict[str, str] = {}
        """By the first table's code."""
        self._tables: dict[str, str] = {}
        """The same, the other way round."""

    def invite_to(self, code: str) -> str:
        """The table's key, which is made when it is first asked for."""
        first = first_table(self._store, code)
        if first not in self._keys:
            key = secrets.token_hex(KEY_BYTES)
            self._keys[first] = key
            self._tables[key] = first
        return self._keys[first]

    def exists_for(self, code: str) -> bool:
        return bool(self._keys) and first_table(self._store, code) in self._keys

    def table_of(self, key: str) -> str | None:
        """The first table's code."""
        return self._tables.get(key)

    def admits(self, key: str, typed_code: str) -> bool:
        code = read_code(typed_code)
        return code is not None and first_table(self._store, code) == self.table_of(key)

    def withdraw_all(self) -> None:
        self._keys.clear()
        self._tables.clear()
