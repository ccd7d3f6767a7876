import csv
import io
import json
from pathlib import Path

from cluck.lab.kitchen.report.export import to_csv, to_json
from tests.lab.kitchen.report.small import told

FIXTURES = Path(__file__).parent / "fixtures"


def boards():
    return [told("=été.txt", seats=(55, 45), duel=(85, 100), pairs={"show": (90, 10), "quiet": (60, 10)})]


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_json_is_still_format_1():
    assert json.loads(to_json(boards(), 7)) == json.loads((FIXTURES / "report-1.json").read_bytes())


def test_the_csv_is_still_format_1_and_a_name_is_no_formula():
    written = rows(to_csv(boards(), 7))
    assert written == rows((FIXTURES / "report-1.csv").read_bytes())
    assert {row["board"] for row in written} == {"'=été.txt"}
