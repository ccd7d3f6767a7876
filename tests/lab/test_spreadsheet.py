import io

import openpyxl
import pytest

from cluck.lab.spreadsheet import Spreadsheet, UserText


def cells(data):
    return list(openpyxl.load_workbook(io.BytesIO(data)).active.rows)


def values(data):
    return [[cell.value for cell in row] for row in cells(data)]


@pytest.mark.parametrize(
    "typed",
    ["=1+1", "{=SUM(1)}", "@Ann", "-3", "007", "1,5;2", "https://example.com", "<r><t>&</r>", "été 🥚"],
)
def test_what_somebody_typed_stays_that_very_text(typed):
    (heading,), (cell,) = cells(Spreadsheet([{typed: UserText(typed)}]).as_xlsx())
    for written in (heading, cell):
        assert (written.value, written.data_type, written.hyperlink) == (typed, "s", None)


def test_numbers_are_numbers_but_a_long_seed_loses_no_digit():
    row = {"share": 0.25, "games": 7, "bots": True, "minutes": None, "seed": 2**63 - 1}
    assert values(Spreadsheet([row]).as_xlsx())[1] == [0.25, 7, True, None, "9223372036854775807"]


def test_a_text_that_is_too_long_for_a_cell_goes_on_after_the_last_column():
    long = "0123456789" * 7000
    first, games, *rest = values(Spreadsheet([{"settings": long, "games": 7}]).as_xlsx())[1]
    assert (first + "".join(rest), games) == (long, 7)


def test_a_csv_marks_only_what_somebody_typed():
    row = {"bot": UserText("=cmd.py"), "title": UserText(""), "edge": -1, "settings": "{}"}
    assert Spreadsheet([row]).as_csv().decode("utf-8-sig").splitlines()[1] == "'=cmd.py,,-1,{}"
