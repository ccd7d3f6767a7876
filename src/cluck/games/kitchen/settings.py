"""What the host can choose in Chicken in the Kitchen."""

from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.rulebook import EggsToWin, Rulebook, rulebook

SHORTHAND = ("board", "eggs_to_win", "bathroom_redraw")
"""The settings that a variant can give too. A setting goes before the variant."""
_AS_THE_VARIANT_SAYS: Any = None
"""The default of each of those. It is replaced as the settings are made."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    board: Board = _AS_THE_VARIANT_SAYS
    eggs_to_win: EggsToWin = _AS_THE_VARIANT_SAYS
    bathroom_redraw: bool = _AS_THE_VARIANT_SAYS
    first: Annotated[int, Meta(ge=0, le=7)] | None = 0
    """The seat that starts. None leaves it to chance."""
    turn_seconds: Annotated[int, Meta(ge=5, le=600)] | None = None
    """The clock on each decision at a live table."""
    variant: JsonObject | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "variant", Variant.of(self.variant))
        for name in SHORTHAND:
            force_setattr(self, name, getattr(self.rulebook, name))

    @cached_property
    def rulebook(self) -> Rulebook:
        return rulebook(Variant.of(self.variant), self.board, self.eggs_to_win, self.bathroom_redraw)


def apart_from_variant(settings: JsonObject) -> JsonObject:
    return {key: value for key, value in settings.items() if key not in SHORTHAND}
