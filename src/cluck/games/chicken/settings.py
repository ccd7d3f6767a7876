"""What the host can choose in Chicken Chicken."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from cluck.games.chicken.cards import BONUS_CARDS, Bonus

HouseRule = Literal["hungry_duck", "loud_rooster", "lazy_farmer", "exactly_five", "below_zero", "calm"]
HOUSE_RULES: tuple[HouseRule, ...] = get_args(HouseRule)

SHORTEST_CARD_MS = 600
USUAL_PACE_MS = 1500


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    bonus: Annotated[tuple[Bonus, ...], Meta(max_length=len(BONUS_CARDS))] = ()
    house_rules: Annotated[tuple[HouseRule, ...], Meta(max_length=len(HOUSE_RULES))] = ()
    pace_ms: Annotated[int, Meta(ge=SHORTEST_CARD_MS, le=10_000)] | None = USUAL_PACE_MS
    """How long each card shows. None turns them by the Head Farmer's hand."""
    patience: Annotated[float, Meta(ge=1, le=5)] = 1.0
    """Multiplies every other time limit: quacks, the rooster's number, challenges, the last card."""

    @property
    def calm(self) -> bool:
        return "calm" in self.house_rules

    @property
    def untimed(self) -> bool:
        """Calm mode with cards turned by hand has no clock at all: the table waits for every answer."""
        return self.calm and self.pace_ms is None


PRESETS = {
    "little_ones": Settings(pace_ms=3000, patience=2),
    "classic": Settings(),
    "farmyard": Settings(bonus=("dog", "duck")),
    "tricky": Settings(bonus=("dog", "duck", "worm", "disguised_fox")),
    "everything": Settings(bonus=BONUS_CARDS),
}
