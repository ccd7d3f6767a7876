from pathlib import Path

import pytest
from msgspec import json

from cluck.migrations.saved_table import parse_table
from cluck.table.saved import FORMAT

FIXTURES = Path(__file__).parent / "fixtures"


def stored(version):
    return (FIXTURES / f"table-{version}.json").read_bytes()


@pytest.mark.parametrize("version", [2, 3])
def test_a_crown_that_was_lent_is_still_owed(version):
    saved = parse_table(stored(version))
    assert (saved.format, saved.host, saved.lenders) == (FORMAT, 2, [1])


def test_a_table_of_todays_format_keeps_all_that_it_holds():
    saved = parse_table(stored(FORMAT))
    assert (saved.seats[0].taken_from, saved.seats[0].untold, saved.devices[2].removed) == ([1], [1], True)
    assert json.decode(json.encode(saved)) == json.decode(stored(FORMAT))
