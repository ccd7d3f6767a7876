"""The cards of Chicken Chicken, and the decks that can be made of them."""

from collections.abc import Collection
from typing import Literal, get_args

Bonus = Literal["farmer", "dog", "disguised_fox", "duck", "rooster", "worm", "ostrich_egg"]
Card = Literal["egg", "hen", "fox", Bonus]
BONUS_CARDS: tuple[Bonus, ...] = get_args(Bonus)
CARDS: tuple[Card, ...] = get_args(Card)

BASE: dict[Card, int] = {"egg": 15, "hen": 10, "fox": 10}
ADDED: dict[Bonus, dict[Card, int]] = {
    "farmer": {"farmer": 1, "egg": 5},
    "dog": {"dog": 2},
    "disguised_fox": {"disguised_fox": 2, "fox": -2},
    "duck": {"duck": 2},
    "rooster": {"rooster": 1},
    "worm": {"worm": 2},
    "ostrich_egg": {"ostrich_egg": 2},
}
"""What each bonus card does to the deck."""


def deck(bonus: Collection[Bonus] = ()) -> tuple[Card, ...]:
    """Every card of the deck with these bonus cards, unshuffled."""
    parts = [BASE, *(ADDED[kind] for kind in BONUS_CARDS if kind in bonus)]
    return tuple(card for card in CARDS for _ in range(sum(part.get(card, 0) for part in parts)))
