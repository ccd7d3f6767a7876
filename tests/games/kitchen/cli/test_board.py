import json
from pathlib import Path

import pytest

from cluck.games.kitchen.board import HOUSE
from tests.cli.running import cluck

HOUSE_FILE = Path(__file__).parents[3] / "cases" / "house.txt"


@pytest.mark.parametrize(
    "line",
    [
        "board ours.txt --json",
        "simulate kitchen --board ours.txt -o nowhere/results.csv",
        "report kitchen --board ours.txt -o nowhere/page.html",
        "report kitchen --against ours.txt -o nowhere/page.html",
        "print kitchen --board ours.txt -o nowhere/kit.pdf",
        "serve --host 127.0.0.1 --no-browser --data data --board ours.txt --limit nothing=1",
    ],
)
def test_every_command_says_that_it_took_an_unknown_first_line_as_a_title(line, monkeypatch, tmp_path):
    """The slow commands are given a later mistake, which stops them once the board has been read."""
    monkeypatch.chdir(tmp_path)
    Path("ours.txt").write_text("Garage\nFront Hall\n" + "Bathroom\n" * 7)
    assert cluck(*line.split()).err.startswith('ours.txt, line 1: "Garage" was taken as a title')


def test_it_lists_the_spaces_and_says_what_it_took_as_a_title(tmp_path):
    mine = tmp_path / "mine.txt"
    mine.write_text("Our house\n" + HOUSE_FILE.read_text())
    ran = cluck("board", mine, "--json")
    assert json.loads(ran.out) == {"spaces": list(HOUSE)}
    assert 'mine.txt, line 1: "Our house" was taken as a title' in ran.err
    assert "20 spaces: 6 Bathroom, 6 Living Room, 4 Kitchen" in cluck("board", mine).out


def test_a_missing_file_is_named():
    ran = cluck("board", "nowhere.txt", "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "Cannot read nowhere.txt" in ran.err
