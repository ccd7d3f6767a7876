import pypdfium2
import pytest

from cluck.printing.kit import Kit, printable_games
from cluck.printing.pdf import make_pdf


@pytest.mark.parametrize("game", printable_games())
def test_a_kit_asks_the_viewer_not_to_scale_it(game):
    document = pypdfium2.PdfDocument(make_pdf(Kit(game)))
    assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(document)
    assert (document.get_version(), document.is_tagged()) == (17, True)
    assert "Chicken" in document.get_metadata_value("Title")
