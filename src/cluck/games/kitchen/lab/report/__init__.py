"""The report on a variant of the Kitchen: how long it is, how fair, and whether its choices matter.

`playing.py` says which games are played. `counting.py` counts what happens in them, and `twin_games.py` finds
what a choice is worth. `analysis.py` turns the totals into figures, and `prose.py` puts those into words.
`subjects.py` finds a variant's choices and sources of eggs for them all.
"""

from cluck.engine.match import read_settings
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.board import ROOMS
from cluck.games.kitchen.lab.report.analysis import KitchenAnalysis
from cluck.games.kitchen.lab.report.playing import KitchenPlaying
from cluck.games.kitchen.lab.report.prose import KitchenProse
from cluck.games.kitchen.spec import RULES
from cluck.lab.report.game_report import Report


def _on_the_default_board(defaults: JsonObject) -> JsonObject:
    """The printed rules on the backend's own board, unless that has rooms which they lack."""
    board = read_settings(RULES, defaults).board
    return {"board": board} if set(board) <= set(ROOMS) else {}


REPORT = Report(
    playing=KitchenPlaying,
    analysis=KitchenAnalysis,
    prose=KitchenProse,
    original_settings=_on_the_default_board,
    original_name="report.default_board",
)
