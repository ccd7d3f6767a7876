"""A link to a board, `#board=1&rooms=blrk…&eggs=5&redraw=0`, from before there were links to variants."""

from collections.abc import Mapping

from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import BadLink, check_version
from cluck.variants import as_variant

ROOMS = {"k": "kitchen", "b": "bathroom", "l": "living_room", "r": "roll_again", "h": "hallway"}
"""By their letters in a link. A link leaves out the Front Hall, which every board starts with."""
SWITCH = {"0": False, "1": True}


def is_board_link(fields: Mapping[str, str]) -> bool:
    return "board" in fields


def variant_from_board_link(fields: Mapping[str, str]) -> JsonObject:
    """Raises `BadLink`, or `BadInput` for a board that cannot be played."""
    check_version(fields["board"], 1)
    try:
        rooms = [ROOMS[letter] for letter in fields["rooms"]]
        settings = {
            "board": ["front_hall", *rooms],
            "eggs_to_win": int(fields["eggs"]),
            "bathroom_redraw": SWITCH[fields["redraw"]],
        }
    except (KeyError, ValueError):
        raise BadLink("damaged") from None
    return as_variant("kitchen", settings)
