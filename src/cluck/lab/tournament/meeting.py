"""One table of a tournament, and what came of its games."""

from typing import NamedTuple

from cluck.lab.tournament.entrants import Entrant


class Meeting(NamedTuple):
    table: tuple[Entrant, ...]
    deals: range


class Scores(NamedTuple):
    wins: list[list[int]]
    """For each deal, for each bot at the table, in parts of a `WHOLE_WIN`."""
    unfinished: int
    seconds: float = 0
    """How long the games took, by the clock."""
