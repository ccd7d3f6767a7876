"""Figures as a file that a spreadsheet opens."""

import csv
import io
from collections.abc import Mapping, Sequence


def csv_bytes(rows: Sequence[Mapping[str, object]], columns: Sequence[str] = ()) -> bytes:
    """The byte order mark tells Excel that this is UTF-8."""
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, columns or list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return sheet.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet would run a name such as `=cmd.py` as a formula."""
    return name if name[:1].isalnum() else f"'{name}"
