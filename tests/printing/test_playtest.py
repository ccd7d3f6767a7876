from random import Random

import pytest
import zxingcpp

from cluck.catalog import GAMES
from cluck.engine.match import read_settings
from cluck.engine.playtest import QUESTIONS
from cluck.engine.variant.link import read_link
from cluck.locales import text
from cluck.printing.playtest import _qr_code, playtest_sheet
from tests.games.variants import example
from tests.platforms import needs_typst
from tests.printing.paper import board_of, kit_of, printed

pytestmark = needs_typst
WORKSHOP = "https://example.org/cluck/lab"


def scanned(sheet):
    return [code.text for code in zxingcpp.read_barcodes(sheet.picture(dots_per_mm=6))]


def test_the_last_page_asks_the_pages_questions_and_its_code_opens_the_very_rules():
    options = {"variant": example("funfair"), "settings": {"eggs_to_win": 9}, "board": board_of(12)}
    *_, sheet = printed("kitchen", lang="fr", playtest=True, workshop=WORKSHOP, **options)
    for question, replies in QUESTIONS.items():
        for key in f"playtest.question.{question}", *(f"playtest.{question}.{reply}" for reply in replies):
            assert sheet.says(text("fr", key))
    (link,) = scanned(sheet)
    address, _, fragment = link.partition("#")
    opened, wanted = (
        read_settings(GAMES["kitchen"].rules, settings).rulebook
        for settings in ({"variant": read_link(f"#{fragment}")}, kit_of("kitchen", **options).settings)
    )
    assert (address, opened) == (WORKSHOP, wanted)


@pytest.mark.parametrize(
    "host",
    [
        "192.168.1.5:8558",
        "10.0.0.2",
        "100.64.0.9",
        "[fd00::1]",
        "localhost",
        "mums-pc",
        "pi.local",
        "pc.fritz.box",
        "[",
    ],
)
def test_an_address_that_works_only_at_home_gets_no_code(host):
    assert playtest_sheet(kit_of("kitchen", playtest=True, workshop=f"http://{host}/lab"))["qr"] is None


def test_a_sheet_with_no_public_address_does_not_speak_of_a_code():
    *_, sheet = printed("kitchen", playtest=True, workshop="http://192.168.1.5:8558/lab")
    assert sheet.says("Was it fun?")
    assert (scanned(sheet), sheet.says("QR"), sheet.says("192.168")) == ([], False, False)


def test_rules_too_long_for_a_code_that_scans_get_none_and_the_sheet_is_not_on_the_back_of_the_eggs():
    rng = Random(1)
    cards = {f"c{n}": {"name": f"{rng.getrandbits(200):x}"[:50], "copies": 0} for n in range(20)}
    cards |= {
        id: {"name": f"{rng.getrandbits(240):x}"} for id in ("dog", "duck", "worm", "farmer", "rooster")
    }
    options = {"variant": {"game": "chicken", "cards": cards}, "playtest": True, "workshop": WORKSHOP}
    sheets = printed("chicken", backs=True, **options)
    assert len(sheets) % 2 == 1
    assert (scanned(sheets[-1]), sheets[-1].says("too long for a QR code")) == ([], True)
    assert _qr_code("z=" + "A" * 7000) is None
