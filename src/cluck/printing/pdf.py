"""Typeset a kit."""

from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

import msgspec

from cluck.printing.contents import contents
from cluck.printing.fonts import fonts_for
from cluck.printing.kit import Kit

LAYOUT = Path(__file__).parent / "layout"


def can_print() -> bool:
    """typst has no wheel for Windows on ARM, so Cluck installs there without it."""
    return find_spec("typst") is not None


def make_pdf(kit: Kit) -> bytes:
    return _at_actual_size(typeset(kit))


def typeset(kit: Kit) -> bytes:
    # Imported late, so that the server can name this job for its worker without loading typst itself.
    import typst

    data = contents(kit)
    fonts = fonts_for(data["own_texts"])
    # The contents go in as JSON, so that no text can ever be read as markup.
    inputs = {"contents": msgspec.json.encode(data).decode()}
    # typst takes a project of several files as a dict, which its type stubs leave out.
    compiler = typst.Compiler(_project(kit), font_paths=fonts, sys_inputs=inputs)  # type: ignore[type-var]
    pdf = compiler.compile(format="pdf")
    assert isinstance(pdf, bytes)
    return pdf


def _project(kit: Kit) -> dict[str, bytes]:
    """The typst files, by the paths at which they import each other."""
    files = {f"printing/layout/{file.name}": file.read_bytes() for file in LAYOUT.glob("*.typ")}
    files["main.typ"] = files.pop("printing/layout/main.typ")
    for file in kit.design.folder.glob("*.typ"):
        files[f"kit/{file.name}"] = file.read_bytes()
    return files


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
