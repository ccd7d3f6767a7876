"""The first release told programs of the printed rooms by name. This is the one place that still does."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import asdict

from cluck.engine.rules import JsonObject
from cluck.engine.variant.link import BadLink, check_version
from cluck.games.kitchen import events
from cluck.games.kitchen.rulebook import Rulebook
from cluck.games.kitchen.state import State

ViewPhase = Literal["lot", "roll", "rolling", "swap", "bathroom", "room", "accuse", "over"]
"""`swap` and `bathroom` are the questions of those printed rooms, and `room` is that of any other."""

DECISIONS: tuple[ViewPhase, ...] = ("roll", "swap", "bathroom", "accuse")
"""The phases in which the printed game waits for a player, in the order of `kitchen_v0`'s features."""

_ASKED_IN: dict[str, ViewPhase] = {"living_room": "swap", "bathroom": "bathroom"}
REPORT_MEASURES = {"showing": "bathroom"}
"""What a report's exports call a measure, where that is not its own name."""

_IN_A_LINK = {"k": "kitchen", "b": "bathroom", "l": "living_room", "r": "roll_again", "h": "hallway"}


def linked_settings(fields: Mapping[str, str]) -> JsonObject:
    """Those of a link to a board, `#board=1&rooms=blrk…&eggs=5&redraw=0`, which leaves out the Front Hall."""
    check_version(fields["board"], 1)
    try:
        return {
            "board": ["front_hall", *(_IN_A_LINK[letter] for letter in fields["rooms"])],
            "eggs_to_win": int(fields["eggs"]),
            "bathroom_redraw": {"0": False, "1": True}[fields["redraw"]],
        }
    except (KeyError, ValueError):
        raise BadLink("damaged") from None


def phase(state: State) -> ViewPhase:
    match state.phase:
        case "land" | "starting" | "using":
            room = state.room_id(state.turn)
            return _ASKED_IN.get(room, "room") if room in state.settings.rulebook.unchanged else "room"
        case other:
            return other


def event(used: events.Used, book: Rulebook) -> events.Used:
    match used.room if used.room in book.unchanged else None, used.changes:
        case "kitchen", _:
            return events.Redrew(**asdict(used))
        case "living_room", _:
            return events.Swapped(**asdict(used))
        case "bathroom", (events.Shown(card=card), *_, last):
            return events.Showed(**asdict(used), card=card, discarded=isinstance(last, events.Discarded))
    return used
