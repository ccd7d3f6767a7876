"""Typesets a kit with the typst that is installed."""

from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING, Literal

import msgspec

from cluck.printing.fonts import fonts_for
from cluck.printing.kit import Kit
from cluck.printing.order import Order, Piece, Typeset, order_for
from cluck.printing.packing import pack

if TYPE_CHECKING:
    from typst import Compiler, Fonts


def can_print() -> bool:
    """typst has no wheel for Windows on ARM, so Cluck installs there without it."""
    return find_spec("typst") is not None


def make_file(kit: Kit) -> bytes:
    """A PDF, or a zip file. Raises `NoFont`."""
    order = order_for(kit)
    return pack(kit, order, _typeset(order))


def _typeset(order: Order) -> Typeset:
    fonts = fonts_for(order.own_texts)
    pages = _compiler(order, fonts, "pages").compile(format="pdf")
    assert isinstance(pages, bytes)
    pdf = _at_actual_size(pages)
    if order.dpi is None:
        return Typeset(pdf)

    # A compiler forgets its files once it has run.
    told = _compiler(order, fonts, "images").query("<piece>", field="value")
    pieces = msgspec.json.decode(told, type=list[Piece])
    images = _compiler(order, fonts, "images").compile(format="png", ppi=order.dpi)
    assert isinstance(images, list)
    return Typeset(pdf, pieces, images)


def _compiler(order: Order, fonts: "Fonts", part: Literal["pages", "images"]) -> "Compiler":
    # Imported late, so that the server can name this job for its worker without loading typst itself.
    import typst

    files = {path: source.encode() for path, source in order.files.items()}
    inputs = {"contents": order.contents, "part": part}
    # typst takes a project of several files as a dict, which its type stubs leave out.
    return typst.Compiler(files, font_paths=fonts, sys_inputs=inputs)  # type: ignore[type-var]


def _at_actual_size(pdf: bytes) -> bytes:
    """Ask the viewer not to shrink the sheets to fit, which typst cannot do."""
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    writer = PdfWriter(clone_from=BytesIO(pdf), keep_initial_header=True)
    preferences = writer.viewer_preferences or writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()
