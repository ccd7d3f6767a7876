"""A report's figures for other programs. Shares are fractions, and intervals are at 95%."""

from collections.abc import Sequence

import msgspec

from cluck.games.kitchen.released import REPORT_MEASURES
from cluck.lab.kitchen.report.counting import DRAG_TURNS
from cluck.lab.kitchen.report.figures import Findings
from cluck.lab.kitchen.runner import TURN_LIMIT
from cluck.lab.spreadsheet import as_text, csv_bytes

FORMAT = 1


def to_json(boards: Sequence[Findings], seed: int) -> bytes:
    described = [
        {
            "name": board.name,
            "spaces": board.settings.board,
            "eggs_to_win": board.settings.eggs_to_win,
            "bathroom_redraw": board.settings.bathroom_redraw,
            **({"variant": board.settings.variant} if board.settings.variant else {}),
            "games": board.games,
            "unfinished": board.unfinished,
            "figures": _rows(board),
        }
        for board in boards
    ]
    method = {"seed": seed, "turn_limit": TURN_LIMIT, "drag_turns": DRAG_TURNS}
    return msgspec.json.encode({"format": FORMAT, "game": "kitchen", **method, "boards": described}) + b"\n"


def to_csv(boards: Sequence[Findings], seed: int) -> bytes:
    """One row for each figure."""
    rows = [
        {
            "format": FORMAT,
            "board": as_text(board.name),
            **row,
            "eggs_to_win": board.settings.eggs_to_win,
            "bathroom_redraw": board.settings.bathroom_redraw,
            "seed": seed,
        }
        for board in boards
        for row in _rows(board)
    ]
    return csv_bytes(rows)


def _rows(board: Findings) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = [
        {
            "measure": REPORT_MEASURES.get(key.measure, key.measure),
            "players": key.players or None,
            "subject": key.subject,
            **{name: round(float(number), 6) for name, number in estimate._asdict().items()},
            "samples": samples,
        }
        for key, (estimate, samples) in board.figures.items()
    ]
    return sorted(rows, key=lambda row: str(row["measure"]))
