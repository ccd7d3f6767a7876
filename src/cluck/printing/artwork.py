"""The page's drawings, made ready for paper."""

from pathlib import Path
from xml.etree import ElementTree

from cluck.printing.kit import Ink

FOLDER = Path(__file__).parent.parent / "web" / "art"
LAYERS = ("frame", "figure", "slot")
OUTLINE = "#3b2417"
ALWAYS_IN_COLOUR = ("eggs", "pawns")
"""Players know these by patterns, which would fade with the colour around them."""


def drawings(ink: Ink) -> dict[str, str]:
    """Every drawing as SVG, by a name such as `rooms/kitchen`.

    Its layers are there too, as `rooms/kitchen#frame` and `rooms/kitchen#figure`, so that a background can
    be stretched over any shape while the figure keeps its own.
    """
    found = {}
    for path in sorted(FOLDER.glob("*/*.svg")):
        name, svg = f"{path.parent.name}/{path.stem}", ElementTree.parse(path).getroot()
        if ink == "saving" and path.parent.name not in ALWAYS_IN_COLOUR:
            _save_ink(svg)
        found[name] = ElementTree.tostring(svg, encoding="unicode")
        for part in svg:
            if (layer := part.get("class")) in LAYERS:
                alone = ElementTree.Element(svg.tag, svg.attrib)
                alone.append(part)
                found[f"{name}#{layer}"] = ElementTree.tostring(alone, encoding="unicode")
    return found


def _save_ink(svg: ElementTree.Element) -> None:
    """White backgrounds and pale colours, inside outlines as strong as ever."""
    for shape in svg.iter():
        for paint in ("fill", "stroke"):
            colour = shape.get(paint, "")
            if colour != OUTLINE and len(colour) == len(OUTLINE):
                shape.set(paint, "#" + bytes(255 - (255 - c) // 3 for c in bytes.fromhex(colour[1:])).hex())
        if "wash" in shape.get("class", "").split():
            shape.set("fill", "#fff")
