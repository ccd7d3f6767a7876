"""A report's figures for other programs. Shares are fractions, and intervals are at 95%."""

from collections.abc import Sequence

import msgspec

from cluck.lab.report.findings import Findings
from cluck.lab.spreadsheet import as_text, csv_bytes

FORMAT = 1


def to_json(sides: Sequence[Findings], seed: int) -> bytes:
    boards = [
        {
            "name": side.name,
            **side.rules(),
            **({"variant": side.settings.variant} if side.settings.variant else {}),
            "games": side.total("games"),
            "unfinished": side.total("unfinished"),
            "figures": _rows(side),
        }
        for side in sides
    ]
    about = {"format": FORMAT, "game": sides[0].game.name, "seed": seed, **sides[0].method}
    return msgspec.json.encode({**about, "boards": boards}) + b"\n"


def to_csv(sides: Sequence[Findings], seed: int) -> bytes:
    """One row for each figure."""
    rows = [
        {
            "format": FORMAT,
            "board": as_text(side.name),
            **row,
            **{name: rule for name, rule in side.rules().items() if isinstance(rule, int)},
            "seed": seed,
        }
        for side in sides
        for row in _rows(side)
    ]
    return csv_bytes(rows)


def _rows(side: Findings) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = [
        {
            "measure": side.exported(key.measure),
            "players": key.players or None,
            "subject": key.subject,
            **{name: round(float(number), 6) for name, number in figure.estimate._asdict().items()},
            "samples": figure.samples,
        }
        for key, figure in side.figures.items()
    ]
    return sorted(rows, key=lambda row: str(row["measure"]))
