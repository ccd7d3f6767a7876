"""What each card does to the yard: the count that players keep in their heads."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.games.chicken.cards import Card
from cluck.games.chicken.settings import HouseRule

Effect = Literal[
    "egg_laid",
    "ostrich_egg_laid",
    "hen_sits",
    "hen_leaves",
    "hen_takes_worm",
    "fox_scares_hen",
    "fox_leaves",
    "dog_stops_fox",
    "dog_waits",
    "worm_waits",
    "farmer_collects",
    "duck_quacks",
    "duck_eats_worm",
    "rooster_crows",
    "rooster_scares_hens",
]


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


class Beat(Struct, frozen=True):
    """One card of a pile, with what it did and the yard that it left."""

    card: Card
    effect: Effect
    yard: Yard
    count: int


def play(yard: Yard, card: Card, house_rules: Collection[HouseRule] = ()) -> tuple[Yard, Effect]:
    match card:
        case "egg":
            return replace(yard, eggs=yard.eggs + 1), "egg_laid"
        case "ostrich_egg":
            return replace(yard, ostrich_eggs=yard.ostrich_eggs + 1), "ostrich_egg_laid"
        case "hen" if yard.worms:
            return replace(yard, worms=yard.worms - 1), "hen_takes_worm"
        case "hen" if yard.eggs:
            return replace(yard, eggs=yard.eggs - 1, hens=yard.hens + 1), "hen_sits"
        case "hen":
            return yard, "hen_leaves"
        case "fox" if yard.dogs:
            return replace(yard, dogs=yard.dogs - 1), "dog_stops_fox"
        case "fox" | "disguised_fox" if yard.hens:
            return replace(yard, eggs=yard.eggs + 1, hens=yard.hens - 1), "fox_scares_hen"
        case "fox" | "disguised_fox":
            return yard, "fox_leaves"
        case "dog":
            return replace(yard, dogs=yard.dogs + 1), "dog_waits"
        case "worm":
            return replace(yard, worms=yard.worms + 1), "worm_waits"
        case "farmer":
            left = yard.ostrich_eggs if "lazy_farmer" in house_rules else 0
            return replace(yard, eggs=0, ostrich_eggs=left), "farmer_collects"
        case "duck" if yard.worms and "hungry_duck" in house_rules:
            return replace(yard, worms=yard.worms - 1), "duck_eats_worm"
        case "duck":
            return yard, "duck_quacks"
        case "rooster" if yard.hens and "loud_rooster" in house_rules:
            return replace(yard, eggs=yard.eggs + yard.hens, hens=0), "rooster_scares_hens"
        case "rooster":
            return yard, "rooster_crows"


def beats(cards: Iterable[Card], house_rules: Collection[HouseRule] = ()) -> tuple[Beat, ...]:
    """Go through a pile from the bottom.

    >>> [beat.count for beat in beats(["egg", "hen", "fox"])]
    [1, 0, 1]
    """
    yard, told = Yard(), []
    for card in cards:
        yard, effect = play(yard, card, house_rules)
        told.append(Beat(card, effect, yard, yard.count))
    return tuple(told)


def highest_count(cards: Sequence[Card]) -> int:
    return Yard(eggs=cards.count("egg"), ostrich_eggs=cards.count("ostrich_egg")).count


def worth_a_slap(count: int, house_rules: Collection[HouseRule]) -> bool:
    return count == 5 if "exactly_five" in house_rules else count >= 5
