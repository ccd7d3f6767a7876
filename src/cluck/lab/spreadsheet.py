"""Figures as a file that a spreadsheet opens: CSV for programs, and XLSX for Excel in any language."""

import csv
import io
from collections.abc import Mapping, Sequence
from math import isfinite
from pathlib import Path
from typing import Any

LONGEST_CELL = 32_767
"""Excel holds no more characters in one."""
EXACT_NUMBERS = 10**15
"""Excel rounds a number with more digits, which would spoil a seed."""


class UserText(str):
    """What somebody typed. A spreadsheet must not run a name such as `=cmd.py` as a formula."""


class Spreadsheet:
    """Its columns are the first row's keys, unless they are given. A row may leave some out."""

    def __init__(self, rows: Sequence[Mapping[str, object]], columns: Sequence[str] = ()) -> None:
        self.rows = rows
        self.columns = columns or list(rows[0])

    def as_file(self, path: Path) -> bytes:
        """In the format that the name ends in. Any other name gets CSV."""
        return self.as_xlsx() if path.suffix.lower() == ".xlsx" else self.as_csv()

    def as_csv(self) -> bytes:
        """The byte order mark tells Excel that this is UTF-8."""
        file = io.StringIO()
        writer = csv.writer(file)
        writer.writerow(self.columns)
        for row in self.rows:
            writer.writerow(_csv_cell(row.get(column)) for column in self.columns)
        return file.getvalue().encode("utf-8-sig")

    def as_xlsx(self) -> bytes:
        """A text that is too long for its cell goes on in further columns, after the last."""
        from xlsxwriter import Workbook  # The static site has no need of it.

        file = io.BytesIO()
        with Workbook(file, {"in_memory": True}) as workbook:
            sheet = workbook.add_worksheet()
            sheet.set_row(0, None, workbook.add_format({"bold": True}))
            sheet.freeze_panes(1, 0)
            lines = [self.columns, *([row.get(column) for column in self.columns] for row in self.rows)]
            for line, values in enumerate(lines):
                for column, value in enumerate(_cut_to_fit(values)):
                    _write_cell(sheet, line, column, value)
            sheet.autofit(300)
        return file.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, UserText) and value and not value[0].isalnum():
        return f"'{value}"
    return value


def _cut_to_fit(values: Sequence[object]) -> list[object]:
    cells: list[object] = []
    overflow = []
    for value in values:
        if isinstance(value, str) and len(value) > LONGEST_CELL:
            first, *rest = (value[at : at + LONGEST_CELL] for at in range(0, len(value), LONGEST_CELL))
            cells.append(first)
            overflow += rest
        else:
            cells.append(value)
    return [*cells, *overflow]


def _write_cell(sheet: Any, line: int, column: int, value: object) -> None:
    """Each kind has its own call, since XlsxWriter's `write` would look in a text for a formula or a link."""
    if value is None or value == "":
        return
    if isinstance(value, bool):
        sheet.write_boolean(line, column, value)
    elif isinstance(value, int | float) and isfinite(value) and abs(value) < EXACT_NUMBERS:
        sheet.write_number(line, column, value)
    elif isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would take this for its own markup. In pieces, it is escaped.
        sheet.write_rich_string(line, column, value[:1], value[1:2], value[2:])
    else:
        sheet.write_string(line, column, str(value))
