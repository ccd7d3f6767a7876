"""A variant's own photos and drawings, made ready for paper. Each is on a white tile, as in the page."""

from copy import deepcopy

from cluck.engine import own_pictures
from cluck.engine.own_pictures import strokes
from cluck.engine.rules import JsonObject
from cluck.printing.artwork import OUTLINE

_TILE = (
    f'<rect x="4" y="4" width="392" height="392" rx="32" fill="#fff" stroke="{OUTLINE}" stroke-width="8"/>'
)
_INSIDE = 'x="16" y="16" width="368" height="368"'


def own_drawings(variant: JsonObject | None) -> dict[str, str]:
    """Each as SVG, by the name that the variant's things give it."""
    pictures = (variant or {}).get(own_pictures.TABLE, {})
    return {own_pictures.OWN + id: _on_a_tile(text) for id, text in pictures.items()}


def without_missing_pictures(settings: JsonObject) -> JsonObject:
    """A thing that names a picture which the variant does not hold gets a lettered badge."""
    settings = deepcopy(settings)
    variant = settings.get("variant") or {}
    for _, thing in own_pictures.pictured_things(variant):
        picture = thing["picture"].strip()
        if own_pictures.is_own(picture) and not own_pictures.stored_picture(variant, thing["picture"]):
            thing["picture"] = ""
    return settings


def _on_a_tile(text: str) -> str:
    if text.startswith(own_pictures.PHOTO):
        inside = f'<image {_INSIDE} href="{text}"/>'
    else:
        inside = f'<svg {_INSIDE} viewBox="0 0 {strokes.SIDE} {strokes.SIDE}">{_paths(text)}</svg>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">{_TILE}{inside}</svg>'


def _paths(text: str) -> str:
    paths = []
    for colour, width, coordinates in strokes.read(text):
        x, y = coordinates[:2]
        # The first step is too short to see. Without it, a dot would not show.
        line = f"M{x - 0.01} {y}L{' '.join(map(str, coordinates))}"
        paths.append(f'<path d="{line}" stroke="{colour}" stroke-width="{width}"/>')
    return f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(paths)}</g>'
