"""The first release told programs of the printed cards by name. This is the one place that still does."""

from collections.abc import Mapping

from msgspec import Struct

EFFECTS = {
    ("egg", None): "egg_laid",
    ("ostrich_egg", None): "ostrich_egg_laid",
    ("hen", "worm"): "hen_takes_worm",
    ("hen", "egg"): "hen_sits",
    ("hen", None): "hen_leaves",
    ("fox", "dog"): "dog_stops_fox",
    ("fox", "hen"): "fox_scares_hen",
    ("fox", None): "fox_leaves",
    ("disguised_fox", "hen"): "fox_scares_hen",
    ("disguised_fox", None): "fox_leaves",
    ("dog", None): "dog_waits",
    ("worm", None): "worm_waits",
    ("farmer", None): "farmer_collects",
    ("duck", "worm"): "duck_eats_worm",
    ("duck", None): "duck_quacks",
    ("rooster", "hen"): "rooster_scares_hens",
    ("rooster", None): "rooster_crows",
}

ODDS_OF_STOPPING = "rooster"
"""The key in `cluck odds --json` for the chance that a card ends the round by asking for the count."""


class Yard(Struct, frozen=True, gc=False):
    eggs: int = 0
    """Ordinary eggs with no hen on them."""
    ostrich_eggs: int = 0
    hens: int = 0
    """Sitting hens, each on an egg of her own."""
    dogs: int = 0
    worms: int = 0

    @property
    def count(self) -> int:
        return self.eggs + 2 * self.ostrich_eggs


def effect(card: str, found: str | None) -> str:
    """`found` is the `if` of the case that applied."""
    return EFFECTS[card, found]


def yard(counters: Mapping[str, int]) -> Yard:
    return Yard(*(counters.get(id, 0) for id in ("egg", "ostrich_egg", "hen", "dog", "worm")))
