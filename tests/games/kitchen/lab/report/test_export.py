import csv
import io
import json
from pathlib import Path

from cluck.lab.report.export import to_csv, to_json
from tests.games.kitchen.lab.report.small import told

FIXTURES = Path(__file__).parent / "fixtures"


def boards():
    pairs = {"show": (90, 10), "quiet": (60, 10)}
    return [told("=été.txt", seats=(55, 45), duel=(85, 100), pairs=pairs, kind="luck")]


def rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_json_is_still_format_1():
    written = json.loads(to_json(boards(), 7))
    figures = written["boards"][0]["figures"]
    figures.remove(minutes := next(figure for figure in figures if figure["measure"] == "minutes"))
    assert written == json.loads((FIXTURES / "report-1.json").read_bytes())
    assert (minutes["players"], minutes["subject"], minutes["value"]) == (2, "wary", 6.666667)


def test_the_csv_is_still_format_1_and_a_name_is_no_formula():
    written = [row for row in rows(to_csv(boards(), 7)) if row["measure"] != "minutes"]
    assert written == rows((FIXTURES / "report-1.csv").read_bytes())
    assert {row["board"] for row in written} == {"'=été.txt"}
