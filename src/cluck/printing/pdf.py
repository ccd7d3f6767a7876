"""Typeset a kit."""

from importlib.resources import files
from pathlib import Path

import msgspec

from cluck.printing.contents import contents
from cluck.printing.kit import Kit

LAYOUT = Path(__file__).parent / "layout"


def make_pdf(kit: Kit) -> bytes:
    # Only now, so that the server can name this job for its worker without loading typst itself.
    import typst

    # With one font to choose from, a kit is the same on every machine.
    fonts = typst.Fonts(
        include_system_fonts=False,
        include_embedded_fonts=False,
        font_paths=[str(files("fontpkg_nunito"))],
    )
    # The contents go in as JSON, so that no text can ever be read as markup.
    inputs = {"contents": msgspec.json.encode(contents(kit)).decode()}
    compiler = typst.Compiler(str(LAYOUT / "kit.typ"), font_paths=fonts, sys_inputs=inputs)
    pdf = compiler.compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf
