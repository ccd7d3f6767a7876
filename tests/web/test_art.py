"""The rules in docs/develop/art.md, which keep a drawing the same in the page and on paper."""

import gzip
import re
from xml.etree import ElementTree as ET

import pytest

from cluck import assets

SVG = "{http://www.w3.org/2000/svg}"
BUDGET_BYTES = 32_000

PLAYERS = {
    "pig": "#f06fa0",
    "cow": "#3b82d6",
    "sheep": "#9a6fe0",
    "cat": "#f58a1f",
    "frog": "#4cae4f",
    "rabbit": "#22b8b0",
    "owl": "#e8c020",
    "horse": "#d9432f",
}
ICONS = """
    play pause next previous skip again check close plus minus menu settings rules home leave people person
    bot tv tablet phone qr link crown lock unlock sound_on sound_off sun moon language eye shuffle roll redraw
    swap accuse show carry_on turn_card challenge agree wait quack calm clock signal_good signal_fair
    signal_slow away hint learn trainer lab print download upload edit trash grip up down head_start yard log
    warning star keyboard copy camera say chart
"""
SETS = [
    ("cards", "252 352", "egg hen fox farmer dog disguised_fox duck rooster worm ostrich_egg back"),
    ("rooms", "100 100", "front_hall kitchen bathroom living_room roll_again hallway"),
    ("pawns", "100 120", " ".join(PLAYERS)),
    ("eggs", "100 120", " ".join(PLAYERS)),
    ("die", "100 100", "1 2 3 4 5 6"),
    ("props", "100 100", "logo egg hen_sitting hand chicken not_chicken trophy suit_h suit_d suit_c suit_s"),
    ("props", "100 120", "mama"),
    ("props", "252 352", "secret_back"),
    ("props", "400 80", "roof"),
    ("props", "240 160", "game_chicken game_kitchen"),
    ("icons", "24 24", ICONS),
]
SIZES = {f"{folder}/{name}": size for folder, size, names in SETS for name in names.split()}
FILES = {name: file for name, file in assets.drawing_files().items() if file.is_relative_to(assets.PACKAGE)}
NAMES = list(FILES)

SHAPES = {SVG + tag for tag in ("g", "path", "circle", "ellipse", "rect")}
GEOMETRY = {"d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "transform"}
PAINT = {"fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}


def load(name: str) -> ET.Element:
    return ET.parse(FILES[name]).getroot()


def test_every_drawing_is_there_and_listed() -> None:
    assert set(NAMES) == set(SIZES)


def test_no_two_folders_have_a_drawing_of_the_same_name() -> None:
    assert len(list(assets.PACKAGE.glob("**/web/art/*/*.svg"))) == len(NAMES)


def test_the_set_fits_its_budget() -> None:
    assert len(gzip.compress(b"".join(path.read_bytes() for path in FILES.values()))) <= BUDGET_BYTES


@pytest.mark.parametrize("name", SIZES)
def test_the_root_has_only_a_view_box(name: str) -> None:
    root = load(name)
    assert root.tag == f"{SVG}svg"
    assert root.attrib == {"viewBox": f"0 0 {SIZES[name]}"}


@pytest.mark.parametrize("name", NAMES)
def test_only_plain_shapes_and_colours(name: str) -> None:
    colour = "none|currentColor" if name.startswith("icons/") else "none|#[0-9a-f]{3}|#[0-9a-f]{6}"
    for node in load(name).iterfind(".//*"):
        assert node.tag in SHAPES
        assert set(node.attrib) <= GEOMETRY | PAINT | {"class"}
        for key, value in node.attrib.items():
            if key in ("fill", "stroke"):
                assert re.fullmatch(colour, value)
            assert not re.search(r"\.\d\d", value), f"{key} has more than one decimal"


@pytest.mark.parametrize("name", NAMES)
def test_top_level_parts_stand_alone(name: str) -> None:
    for part in load(name):
        assert {"fill", "stroke", "stroke-width"} <= set(part.attrib)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith(("cards/", "rooms/"))])
def test_cards_and_rooms_are_a_frame_and_a_figure(name: str) -> None:
    frame, figure = load(name)
    assert (frame.get("class"), figure.get("class")) == ("frame", "figure")
    assert frame[0].get("class") == "wash"


@pytest.mark.parametrize("player", PLAYERS)
def test_pawn_and_egg_wear_the_players_colour(player: str) -> None:
    for part in [load(f"pawns/{player}"), *load(f"eggs/{player}")[1:]]:
        assert PLAYERS[player] in {node.get("fill") for node in part.iter()}


@pytest.mark.parametrize("player", PLAYERS)
def test_eggs_share_a_slot_and_three_pieces(player: str) -> None:
    egg, model = load(f"eggs/{player}"), load("eggs/pig")
    assert [part.get("class") for part in egg] == ["slot", "piece piece-1", "piece piece-2", "piece piece-3"]
    assert egg[0].attrib == model[0].attrib
    assert [piece[0].get("d") for piece in egg[1:]] == [piece[0].get("d") for piece in model[1:]]


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_face_has_its_pips(face: int) -> None:
    assert len(load(f"die/{face}").findall(f".//{SVG}circle")) == face
