"""What the host can choose in Chicken Chicken."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from cluck.engine.input.plain_data import convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.chicken.rulebook import OPTIONS, Bonus, HouseRules, Rulebook, rulebook

SHORTEST_CARD_MS = 600
USUAL_PACE_MS = 1500


class Settings(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    bonus: Bonus = ()
    house_rules: HouseRules = ()
    """As with `bonus`, the variant's own are added."""
    pace_ms: Annotated[int, Meta(ge=SHORTEST_CARD_MS, le=10_000)] | None = USUAL_PACE_MS
    """How long each card shows. None turns them by the Head Farmer's hand."""
    patience: Annotated[float, Meta(ge=1, le=5)] = 1.0
    """Multiplies every other time limit: quacks, the count that is said, challenges, the last card."""
    variant: JsonObject | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "variant", Variant.of(self.variant))
        force_setattr(self, "bonus", self.rulebook.bonus)
        force_setattr(self, "house_rules", self.rulebook.house_rules)

    @cached_property
    def rulebook(self) -> Rulebook:
        return rulebook(Variant.of(self.variant), self.bonus, self.house_rules)

    @property
    def calm(self) -> bool:
        return "calm" in self.house_rules

    @property
    def untimed(self) -> bool:
        """Calm mode with cards turned by hand has no clock at all: the table waits for every answer."""
        return self.calm and self.pace_ms is None


def apart_from_variant(settings: JsonObject) -> JsonObject:
    """Calm mode is chosen for who is playing, so it stays, unless it came with the last variant."""
    variant = settings.get("variant") or {}
    is_calm = "calm" in settings.get("house_rules", ())
    came_with_variant = "calm" in variant.get("house_rules", ())
    house_rules = ["calm"] if is_calm and not came_with_variant else []
    return settings | {"bonus": [], "house_rules": house_rules}


PRESETS = {name: convert(preset, Settings) for name, preset in OPTIONS["presets"].items()}
