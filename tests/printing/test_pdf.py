import pypdfium2
import pytest

from cluck.locales import catalogue
from cluck.printing import contents
from cluck.printing.kit import Kit
from cluck.printing.typesetter import make_file
from tests.platforms import needs_typst
from tests.printing.paper import cards, kit_of, sheets_of

pytestmark = needs_typst
TRICKY_NAME = '#panic("x") *a* $b$ ] \\ <d> {count}'
TRICKY_TEXT = '#panic("y") *a* $b$ ] \\ // @c <d>'


def reword_a_step(monkeypatch, words):
    monkeypatch.setattr(contents, "catalogue", lambda lang: catalogue(lang) | {"print.cover.cut": words})


@pytest.fixture(scope="module")
def pdf():
    variant = {"title": TRICKY_NAME, "cards": {"cat": {"name": TRICKY_NAME}}}
    with pytest.MonkeyPatch.context() as monkeypatch:
        reword_a_step(monkeypatch, TRICKY_TEXT)
        return make_file(kit_of("chicken", variant=variant))


def test_a_kit_asks_the_viewer_not_to_scale_it(pdf):
    document = pypdfium2.PdfDocument(pdf)
    assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(document)
    assert (document.get_version(), document.is_tagged()) == (17, True)


def test_a_name_or_a_text_that_looks_like_markup_is_printed_as_it_is(pdf):
    sheets = sheets_of(pdf)
    assert pypdfium2.PdfDocument(pdf).get_metadata_value("Title") == TRICKY_NAME
    assert sheets[0].says(TRICKY_TEXT)
    assert sum(sheet.says(TRICKY_NAME, card) for sheet, card in cards(sheets)[:36]) == 1


def test_a_text_too_long_to_read_stops_the_kit_rather_than_being_cut(monkeypatch):
    reword_a_step(monkeypatch, "cluck " * 2000)
    with pytest.raises(RuntimeError, match="too long for its place"):
        make_file(Kit("chicken"))
