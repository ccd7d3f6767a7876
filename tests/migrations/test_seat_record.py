"""Each game in `fixtures/seat_records/` stands beside seat 0's record of it, as each release wrote that.

`NAME-1-first.json` is from f9cc8a8, whose events had no changes yet. `NAME-1.json` is from d8c91fe.
"""

import json
from pathlib import Path

import pytest

from cluck import catalog
from cluck.bots.client.seat_record import as_seen_from, dump_seat_record, parse_seat_record
from cluck.engine.record import RecordError, parse_record

FIXTURES = Path(__file__).parent / "fixtures" / "seat_records"
GAMES = ["kitchen", "kitchen-redraw", "chicken", "trainer"]


def as_written_today(name):
    record = parse_record((FIXTURES / f"{name}-game.json").read_bytes())
    return as_seen_from(catalog.replay(record), 0)


def stored(name):
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def parsed(record):
    return parse_seat_record(json.dumps(record).encode())


@pytest.mark.parametrize("format", ["1-first", "1", "2"])
@pytest.mark.parametrize("game", GAMES)
def test_a_stored_record_has_all_that_one_made_today_has(game, format):
    assert parsed(stored(f"{game}-{format}")) == as_written_today(game)


def test_an_old_record_is_saved_again_in_todays_format():
    saved = dump_seat_record(parsed(stored("kitchen-1-first")))
    assert json.loads(saved)["format"] == 2
    assert parse_seat_record(saved) == as_written_today("kitchen")


def test_a_roll_past_the_front_hall_is_worked_out_with_no_view_of_the_board():
    roll = {"type": "moved", "seat": 1, "die": 5, "start": 18, "end": 3, "room": "roll_again", "egg": True}
    record = parsed(stored("kitchen-1-first") | {"steps": [[[roll], None]]})
    [([moved], _)] = record.steps
    assert (moved.dice, moved.steps, moved.changes[0].after) == ((5,), 5, 2)


def test_the_help_that_a_seat_was_granted_says_what_each_card_moved():
    record = stored("chicken-1-first")
    view = record["steps"][0][1]
    helps = [
        {"card": "egg", "effect": "egg_laid", "yard": {"eggs": 3, "hens": 1}, "count": 3},
        {"card": "farmer", "effect": "farmer_collects", "yard": {"eggs": 0, "hens": 1}, "count": 0},
    ]
    record["steps"] = [[[], view | {"number": number, "help": help}] for number, help in enumerate(helps, 5)]
    _, last = parsed(record).steps[-1]
    assert last.to_dict()["help"] == {
        "card": "farmer",
        "count": 0,
        "case": 0,
        "moved": [{"from": "egg", "to": None, "n": 3}],
        "counters": [["hen", 1]],
        "moved_by_rules": [],
        "target_raised": 0,
    }


@pytest.mark.parametrize("game", ["kitchen", "chicken"])
@pytest.mark.parametrize(
    "steps", [7, [7], [[[7], None]], [[[{}], None]], [[[], {"top": []}]], [[[{"type": []}], 1]], [[], [], []]]
)
def test_a_damaged_old_record_is_called_damaged(game, steps):
    with pytest.raises(RecordError, match="is damaged"):
        parsed(stored(f"{game}-1") | {"steps": steps})
