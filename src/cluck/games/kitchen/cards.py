"""The standard deck. A card is its rank and then its suit: `AS`, `10H`, `QD`."""

Card = str

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RED_CARDS: tuple[Card, ...] = tuple(rank + suit for suit in "HD" for rank in RANKS)
BLACK_CARDS: tuple[Card, ...] = tuple(rank + suit for suit in "CS" for rank in RANKS)
DECK = RED_CARDS + BLACK_CARDS


def is_chicken(card: Card | None) -> bool:
    """A red card makes you a chicken."""
    return card is not None and card[-1] in "HD"
