"""Whatever a command saves as CSV, it saves for Excel too."""

import csv
from pathlib import Path

import pytest

from cluck.lab.report import measure
from tests.cli.running import cluck
from tests.engine.test_record import TIMED
from tests.lab.test_spreadsheet import values

COMMANDS = {
    "simulate": ("simulate kitchen --games 4 --seed 1 --jobs 1", "-o", "-o"),
    "tournament": ("tournament kitchen bold wary --games 2 --seed 1 --jobs 1", "-o", "-o"),
    "report": ("report kitchen --eggs-to-win 3 --players 2 --jobs 1", "--csv", "--xlsx"),
    "games": ("games game.json", "--csv", "--xlsx"),
    "games, by the file's name": ("games game.json", "-o", "-o"),
}


@pytest.mark.parametrize("name", COMMANDS)
def test_the_xlsx_has_the_cells_of_the_csv(name, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(measure, "LAST_LEVEL", 0)
    Path("game.json").write_bytes(TIMED.read_bytes())
    command, csv_option, xlsx_option = COMMANDS[name]
    assert cluck(*command.split(), csv_option, "out.csv").status == 0
    assert cluck(*command.split(), xlsx_option, "out.xlsx").status == 0

    texts = list(csv.reader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    typed = values(Path("out.xlsx").read_bytes())
    assert len(texts) > 1
    for text_row, typed_row in zip(texts, typed, strict=True):
        for text, value in zip(text_row, typed_row, strict=True):
            if type(value) in (int, float):
                assert float(text) == value
            else:
                assert text == ("" if value is None else str(value))
