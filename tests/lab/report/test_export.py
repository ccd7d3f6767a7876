import csv
import io
import json
from pathlib import Path

from cluck.lab.report.export import to_json, to_spreadsheet
from tests.games.kitchen.lab.report.small import from_totals

FIXTURES = Path(__file__).parent / "fixtures"


def boards():
    return [from_totals("=été.txt", seats=(55, 45), duel=(85, 100), pairs={"show": (90, 10)})]


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_json_is_format_2():
    assert json.loads(to_json(boards(), 7)) == json.loads((FIXTURES / "report-2.json").read_bytes())


def test_the_csv_is_format_2_and_a_name_is_no_formula():
    written = rows(to_spreadsheet(boards(), 7).as_csv())
    assert written == rows((FIXTURES / "report-2.csv").read_bytes())
    assert {row["board"] for row in written} == {"'=été.txt"}


def test_format_2_has_the_rows_of_format_1_but_for_the_measures_that_went():
    gone = {"luck", "bathroom", "skips"}
    kept = [row for row in rows((FIXTURES / "report-1.csv").read_bytes()) if row["measure"] not in gone]
    written = rows(to_spreadsheet(boards(), 7).as_csv())
    assert kept
    assert all(row | {"format": "2"} in written for row in kept)


def test_format_2_has_the_keys_of_format_1():
    first = json.loads((FIXTURES / "report-1.json").read_bytes())
    written = json.loads(to_json(boards(), 7))
    assert list(written) == list(first)
    assert list(written["boards"][0]) == list(first["boards"][0])
