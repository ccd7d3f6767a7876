import pytest

from cluck.printing import typesetter
from cluck.printing.kit import Kit
from tests.cli.running import cluck
from tests.games.variants import example
from tests.platforms import needs_typst
from tests.printing.paper import sheets_of


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def cluck_print(line):
    status, _, said = cluck("print", *line.split())
    return status, said


@needs_typst
def test_a_family_prints_its_own_board_in_french(tmp_path):
    (tmp_path / "ours.txt").write_text("Front Hall\n" + "Kitchen\nHallway\n" * 4)
    assert cluck_print("kitchen --board ours.txt --lang fr --paper Letter -o kit.pdf")[0] == 0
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
        (
            "chicken --with worm,dog --rule calm --blank 3 --variant first-sums",
            Kit(
                "chicken",
                blank=3,
                settings={
                    "bonus": ("dog", "worm"),
                    "house_rules": ("calm",),
                    "variant": example("first-sums"),
                },
            ),
        ),
    ],
)
@needs_typst
def test_each_flag_reaches_the_kit(monkeypatch, line, kit):
    made = []
    monkeypatch.setattr(typesetter, "make_file", lambda kit: made.append(kit) or b"")
    assert cluck_print(f"{line} -o kit.pdf")[0] == 0
    assert made == [kit]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chiken", 'Did you mean "chicken"?'),
        ("chicken --lang nl", "Choose from en, fr, es, de, it"),
        ("chicken --paper legal", '"legal" is not a paper size'),
        ("chicken --for shop", "--for shop makes a zip file"),
        ("chicken --for table", 'Did you mean "tabletop"?'),
        ("chicken --tiled", "--tiled is only for Chicken in the Kitchen"),
        ("chicken --board ours.txt", "--board is only for Chicken in the Kitchen"),
        ("kitchen --backs", "--backs is only for Chicken Chicken"),
        ("kitchen --with dog", "--with is only for Chicken Chicken"),
        ("kitchen --rule calm", "--rule is only for Chicken Chicken"),
        ("chicken --blank 121", "--blank"),
        ("kitchen --variant first-sums", 'a variant of "chicken"'),
        ("chicken --variant frist-sums", 'Did you mean "first-sums"?'),
        ("kitchen --board missing.txt", "missing.txt"),
        ("chicken --offset 1,1", "needs --backs"),
        *(
            (f"chicken --backs --offset {bad}", "from -5 to 5")
            for bad in ("1", "0,6", "a,b", "nan,0", "1,5,2")
        ),
    ],
)
def test_a_mistake_is_named_and_the_old_kit_is_kept(tmp_path, line, cause):
    (tmp_path / "kit.pdf").write_bytes(b"old")
    code, said = cluck_print(f"{line} -o kit.pdf")
    assert code == 2
    assert cause in said
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_path_that_cannot_be_written_leaves_nothing_behind(tmp_path):
    code, said = cluck_print("chicken -o nowhere/kit.pdf")
    assert code == 2
    assert "Cannot write nowhere" in said
    assert not list(tmp_path.iterdir())


@needs_typst
def test_a_name_that_no_font_has_is_refused_by_its_key(tmp_path):
    (tmp_path / "ours.toml").write_text('game = "chicken"\ncards.cat.name = "Cat \\U000E1234"')
    code, said = cluck_print("chicken --variant ours.toml -o kit.pdf")
    assert code == 2
    assert "cards.cat.name: no font on this computer" in said
    assert not (tmp_path / "kit.pdf").exists()
