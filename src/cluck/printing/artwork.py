"""The page's drawings, made ready for paper."""

from xml.etree import ElementTree

from cluck.assets import drawing_files
from cluck.printing.kit import Ink

LAYERS = ("frame", "figure", "slot")
OUTLINE = "#3b2417"
ALWAYS_IN_COLOUR = ("eggs", "pawns")
"""Players know these by patterns, which would fade with the colour around them."""
DRAWN_PIECES = 3
SVG = "{http://www.w3.org/2000/svg}"


def drawings(ink: Ink, pieces: int = DRAWN_PIECES) -> dict[str, str]:
    """Every drawing as SVG, by a name such as `rooms/kitchen`.

    Its layers are there too, as `rooms/kitchen#frame` and `rooms/kitchen#figure`, so that a background can
    be stretched over any shape while the figure keeps its own. Players' eggs are in so many `pieces`.
    """
    found = {}
    for name, path in drawing_files().items():
        svg = ElementTree.parse(path).getroot()
        if ink == "saving" and path.parent.name not in ALWAYS_IN_COLOUR:
            _save_ink(svg)
        if path.parent.name == "eggs" and pieces != DRAWN_PIECES:
            _crack_again(svg, pieces)
        found[name] = ElementTree.tostring(svg, encoding="unicode").replace("currentColor", OUTLINE)
        for part in svg:
            if (layer := part.get("class")) in LAYERS:
                alone = ElementTree.Element(svg.tag, svg.attrib)
                alone.append(part)
                found[f"{name}#{layer}"] = ElementTree.tostring(alone, encoding="unicode")
    return found


def _crack_again(egg: ElementTree.Element, pieces: int) -> None:
    """An egg's first part is its shape. Each other is a colour, a pattern and last an outline."""
    slot, *drawn = egg
    shape = {"d": slot.attrib["d"]}
    for piece in drawn:
        piece.remove(piece[-1])
    egg.insert(1, ElementTree.Element(f"{SVG}path", shape, fill=drawn[0][0].attrib["fill"]))
    ElementTree.SubElement(ElementTree.SubElement(egg, f"{SVG}clipPath", id="shell"), f"{SVG}path", shape)
    pen = {"fill": "none", "stroke": OUTLINE, "stroke-width": "3.5", "stroke-linejoin": "round"}
    for crack in range(1, pieces):
        zigzag = f"M0 {8 + 108 * crack / pieces:.1f}" + "l12.5-6 12.5 6" * 4
        ElementTree.SubElement(egg, f"{SVG}path", pen | {"d": zigzag, "clip-path": "url(#shell)"})
    ElementTree.SubElement(egg, f"{SVG}path", pen | shape)


def _save_ink(svg: ElementTree.Element) -> None:
    """White backgrounds and pale colours, inside outlines as strong as ever."""
    for shape in svg.iter():
        for paint in ("fill", "stroke"):
            colour = shape.get(paint, "")
            if colour != OUTLINE and len(colour) == len(OUTLINE):
                shape.set(paint, "#" + bytes(255 - (255 - c) // 3 for c in bytes.fromhex(colour[1:])).hex())
        if "wash" in shape.get("class", "").split():
            shape.set("fill", "#fff")
