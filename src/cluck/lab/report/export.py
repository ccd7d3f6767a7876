"""A report's figures for other programs. Shares are fractions, and intervals are at 95%.

The keys `boards` and `board` mean variants, of any game. Programs read them by those names, so they stay.
"""

from collections.abc import Sequence
from typing import Any

import msgspec

from cluck.lab.report.findings import Findings
from cluck.lab.spreadsheet import Spreadsheet, UserText

FORMAT = 2


def to_json(sides: Sequence[Findings[Any]], seed: int) -> bytes:
    export = {
        "format": FORMAT,
        "game": sides[0].game_name,
        "seed": seed,
        **sides[0].analysis.constants,
        "boards": [_side_as_json(side) for side in sides],
    }
    return msgspec.json.encode(export) + b"\n"


def to_spreadsheet(sides: Sequence[Findings[Any]], seed: int) -> Spreadsheet:
    """One row for each figure."""
    rows = []
    for side in sides:
        rules = side.analysis.exported_rules()
        cells = {name: rule for name, rule in rules.items() if isinstance(rule, int)}
        for figure in _figures(side):
            rows.append({"format": FORMAT, "board": UserText(side.name), **figure, **cells, "seed": seed})
    return Spreadsheet(rows)


def _side_as_json(side: Findings[Any]) -> dict[str, object]:
    exported: dict[str, object] = {"name": side.name, **side.analysis.exported_rules()}
    if side.timing:
        exported["seconds_a_turn"] = side.timing.seconds
    if side.settings.variant:
        exported["variant"] = side.settings.variant
    exported["games"] = side.total("games")
    exported["unfinished"] = side.total("unfinished")
    if side.rarely_finishes:
        exported["rarely_finishes"] = True
    exported["figures"] = _figures(side)
    return exported


def _figures(side: Findings[Any]) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for key in sorted(side.figures, key=lambda key: key.measure):
        figure = side.figures[key]
        value, low, high = (round(float(number), 6) for number in figure.estimate)
        rows.append(
            {
                "measure": key.measure,
                "players": key.players or None,
                "subject": key.subject,
                "value": value,
                "low": low,
                "high": high,
                "samples": figure.samples,
            }
        )
    return rows
