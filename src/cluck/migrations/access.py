"""A table that was stored before any games were private has no access row. Its finished games stay public."""

from cluck.table.access import Access, first_access
from cluck.table.saved import SavedTable


def implied_access(table: SavedTable | None, finished_games: list[int]) -> Access:
    """`table` is None where it has expired, and only its finished games are left."""
    if table is not None:
        return first_access(table)
    return Access(public_until=max(finished_games, default=0), stays={})
