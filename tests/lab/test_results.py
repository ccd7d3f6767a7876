import csv
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from cluck.lab.results import to_json, to_spreadsheet
from tests.lab.simulating import simulate

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(scope="module")
def results():
    return replace(simulate("kitchen", ["wary", "random"], games=10, seed=1), seconds=0.5)


def rows(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines()))


def test_format_1_is_still_what_a_seed_gives(results):
    def rounded(data):
        return json.loads(data, parse_float=lambda number: round(float(number), 9))

    assert rounded(to_json(results)) == rounded((FIXTURES / "results-1.json").read_bytes())
    assert rows(to_spreadsheet(results).as_csv()) == rows((FIXTURES / "results-1.csv").read_bytes())


def test_names_stay_text_in_a_spreadsheet(results):
    for name in ("=1+1.py", "+a.py", "-a.py", "@a.py", "\t=a.py"):
        saved = rows(to_spreadsheet(replace(results, bots=(name, 'Zoë, "the hen".py'))).as_csv())
        assert [row["bot"] for row in saved] == [f"'{name}", 'Zoë, "the hen".py']
