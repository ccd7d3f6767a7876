"""The page's drawings, made ready for paper."""

from xml.etree import ElementTree

from cluck.assets import drawing_files
from cluck.printing.kit import Ink

LAYERS = ("frame", "figure", "slot")
OUTLINE = "#3b2417"
ALWAYS_IN_COLOUR = ("eggs/", "pawns/")
"""Players know these by patterns, which would fade with the colour around them."""


def drawings(ink: Ink) -> dict[str, str]:
    """Every drawing as SVG, by a name such as `rooms/hallway`.

    Its layers are there too, as `rooms/hallway#frame` and `rooms/hallway#figure`, so that a background can
    be stretched over any shape while the figure keeps its own.
    """
    found = {}
    for name, path in drawing_files().items():
        svg = ElementTree.parse(path).getroot()
        if ink == "saving" and not name.startswith(ALWAYS_IN_COLOUR):
            _save_ink(svg)
        found[name] = ElementTree.tostring(svg, encoding="unicode").replace("currentColor", OUTLINE)
        for part in svg:
            layer = part.get("class")
            if layer in LAYERS:
                alone = ElementTree.Element(svg.tag, svg.attrib)
                alone.append(part)
                found[f"{name}#{layer}"] = ElementTree.tostring(alone, encoding="unicode")
    return found


def _save_ink(svg: ElementTree.Element) -> None:
    """White backgrounds and pale colours, inside outlines as strong as ever."""
    for shape in svg.iter():
        for paint in ("fill", "stroke"):
            colour = shape.get(paint, "")
            is_hex_colour = len(colour) == len("#rrggbb")
            if is_hex_colour and colour != OUTLINE:
                shape.set(paint, _paler(colour))
        if "wash" in shape.get("class", "").split():
            shape.set("fill", "#fff")


def _paler(colour: str) -> str:
    """With a third of the ink."""
    inks = [255 - channel for channel in bytes.fromhex(colour.removeprefix("#"))]
    return "#" + bytes(255 - ink // 3 for ink in inks).hex()
