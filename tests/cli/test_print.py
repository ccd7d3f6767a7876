import subprocess
import sys

import pytest

from cluck.cli import main
from cluck.printing import pdf
from cluck.printing.kit import Kit
from tests.printing.paper import sheets_of


@pytest.fixture
def cluck_print(monkeypatch, tmp_path, capsys):
    """Runs the command in an empty folder, and gives its exit code and what it said."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        monkeypatch.setattr(sys, "argv", ["cluck", "print", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, capsys.readouterr().err

    return run


def test_a_family_prints_its_own_board_in_french(tmp_path):
    (tmp_path / "ours.txt").write_text("Front Hall\n" + "Kitchen\nHallway\n" * 4)
    line = "print kitchen --board ours.txt --lang fr --paper Letter -o kit.pdf"
    subprocess.run([sys.executable, "-m", "cluck", *line.split()], cwd=tmp_path, check=True)
    cover, _, board, *_ = sheets_of((tmp_path / "kit.pdf").read_bytes())
    assert cover.width == pytest.approx(215.9)
    assert cover.says("Une maison de 9 cases")
    assert board.says("Couloir")


@pytest.mark.parametrize(
    ("line", "kit"),
    [
        ("chicken", Kit("chicken")),
        ("chicken --backs --offset -1,0.5", Kit("chicken", backs=True, offset_mm=(-1, 0.5))),
        ("kitchen --tiled --save-ink", Kit("kitchen", tiled=True, ink="saving")),
    ],
)
def test_each_flag_reaches_the_kit(cluck_print, monkeypatch, line, kit):
    made = []
    monkeypatch.setattr(pdf, "make_pdf", lambda kit: made.append(kit) or b"")
    assert cluck_print(f"{line} -o kit.pdf")[0] == 0
    assert made == [kit]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chiken", 'Did you mean "chicken"?'),
        ("chicken --lang nl", "Choose from en, fr, es, de, it"),
        ("chicken --paper legal", '"legal" is not a paper size'),
        ("chicken --tiled", "--tiled is for kitchen"),
        ("chicken --board ours.txt", "--board is for kitchen"),
        ("kitchen --backs", "--backs is for chicken"),
        ("kitchen --board missing.txt", "missing.txt"),
        ("chicken --offset 1,1", "needs --backs"),
        *(
            (f"chicken --backs --offset {bad}", "from -5 to 5")
            for bad in ("1", "0,6", "a,b", "nan,0", "1,5,2")
        ),
    ],
)
def test_a_mistake_is_named_and_the_old_kit_is_kept(cluck_print, tmp_path, line, cause):
    (tmp_path / "kit.pdf").write_bytes(b"old")
    code, said = cluck_print(f"{line} -o kit.pdf")
    assert code == 2
    assert cause in said
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_path_that_cannot_be_written_leaves_nothing_behind(cluck_print, tmp_path):
    code, said = cluck_print("chicken -o nowhere/kit.pdf")
    assert code == 2
    assert "Cannot write nowhere" in said
    assert not list(tmp_path.iterdir())
