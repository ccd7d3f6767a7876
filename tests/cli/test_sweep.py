import csv
import json
from pathlib import Path

import pytest

from cluck.games.chicken.lab.report.playing import ChickenPlaying
from cluck.games.kitchen.lab.report.playing import KitchenPlaying
from cluck.lab.sweep import Sweep
from tests.cli.running import cluck
from tests.lab.test_spreadsheet import values

FIXTURES = Path(__file__).parent / "fixtures"
QUICK = ("--games", 20, "--jobs", 1)


@pytest.fixture(autouse=True)
def small(monkeypatch):
    for playing in (KitchenPlaying, ChickenPlaying):
        monkeypatch.setattr(playing, "sweep_of_skill", lambda self, number: ())


def test_each_row_is_what_a_simulation_of_that_value_gives():
    options = ("--variant", "pantry-raid", "--bots", "wary,bold", "--seed", 7, "--json", *QUICK)
    rows = json.loads(cluck("sweep", "eggs_to_win=6,3", *options).out)["rows"]
    assert [row["value"] for row in rows] == [6, 3]
    for row in rows:
        simulated = json.loads(cluck("simulate", "--eggs-to-win", row["value"], *options).out)
        for name in ("games", "mean_turns", "turns_interval", "mean_minutes", "win_share"):
            assert row[name] == pytest.approx(simulated[name])
        assert 0 <= row["luck"] <= 1
        assert 0 < row["fairness"] <= 1


def test_the_json_and_the_spreadsheet_keep_what_format_1_had(tmp_path):
    file = tmp_path / "sweep.csv"
    ran = cluck("sweep", "eggs_to_win=3,4", "--bots", "wary,bold", "--seed", 7, "--json", "-o", file, *QUICK)
    today, first = json.loads(ran.out), json.loads((FIXTURES / "sweep-1.json").read_bytes())
    assert first.pop("rows")[0].keys() <= today["rows"][0].keys()
    assert first.items() <= today.items()

    def columns(path):
        return set(next(csv.reader(path.read_text(encoding="utf-8-sig").splitlines())))

    assert columns(FIXTURES / "sweep-1.csv") <= columns(file)


def test_a_cards_copies_are_swept_as_a_chart_and_saved_for_excel(tmp_path):
    file = tmp_path / "foxes.xlsx"
    ran = cluck("sweep", "cards.fox.copies=0,", "20", "--players", 2, "--games", 4, "--jobs", 1, "-o", file)
    assert ran.status == 0
    heading, *rows = values(file.read_bytes())
    none, many = (dict(zip(heading, row, strict=True)) for row in rows)
    assert (none["value"], many["value"], none["games"]) == (0, 20, 12)
    assert none["difficulty"] != many["difficulty"]
    title, _, labels, first, second, *_ = ran.out.splitlines()
    assert title == "cards.fox.copies, for 2 players"
    assert labels.split()[:4] == ["Value", "Rounds", "How", "long"]
    assert (first.split()[0], second.split()[0]) == ("0", "20")
    assert "#" * 10 in first + second


def test_ctrl_c_gives_the_rows_so_far(monkeypatch):
    measure = Sweep.measure

    def interrupted(sweep, value, side):
        if value == 4:
            raise KeyboardInterrupt
        return measure(sweep, value, side)

    monkeypatch.setattr(Sweep, "measure", interrupted)
    ran = cluck("sweep", "kitchen", "eggs_to_win=3..5", "--json", *QUICK)
    assert (ran.status, [row["value"] for row in json.loads(ran.out)["rows"]]) == (130, [3])


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("kitchen", "KEY=3,4,5"),
        ("kitchen eggs_to_win=", "Give the values"),
        ("kichen eggs_to_win=3", 'Did you mean "kitchen"?'),
        ("kitchen egs_to_win=3", 'Did you mean "eggs_to_win"?'),
        ("egs_to_win=3", "Name the game"),
        ("kitchen eggs_to_win=3,99", "eggs_to_win=99 cannot be played"),
        ("kitchen eggs_to_win=3,4.5", '"4.5" is not a whole number'),
        ("kitchen eggs_to_win=6..3", "backwards"),
        ("kitchen eggs_to_win=1..999999", "up to 30"),
        ("kitchen eggs_to_win=3 start_eggs=1", "one key at a time"),
        ("kitchen title=3", "title"),
        ("chicken cards.egg.copies=0", "cards.egg.copies=0 cannot be played"),
        ("kitchen eggs_to_win=3 --bots wary", "2 to 6 players"),
        ("kitchen eggs_to_win=3 --bots wary,bold --players 3", "--bots names 2"),
        ("kitchen eggs_to_win=3 --games 0", "1 or more"),
        ("kitchen eggs_to_win=3 --variant badger-night", '"chicken"'),
        ("kitchen eggs_to_win=3 -o rows.ods", ".xlsx"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(monkeypatch, line, told):
    monkeypatch.setattr(Sweep, "measure", None)
    ran = cluck("sweep", *line.split())
    assert (ran.status, ran.out) == (2, "")
    assert told in ran.err


def test_the_copies_of_a_surprise_are_swept():
    options = ("--variant", "surprises", "--bots", "bold,bold", "--games", 40, "--jobs", 1, "--json")
    ran = cluck("sweep", "surprises.nap.copies=0,5", *options)
    none, many = json.loads(ran.out)["rows"]
    assert none["mean_turns"] != many["mean_turns"]
