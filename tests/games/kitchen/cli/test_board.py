from pathlib import Path

import pytest

from tests.cli.running import cluck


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
