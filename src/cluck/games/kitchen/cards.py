"""The secret cards. A standard one is its rank and then its suit: `AS`, `10H`, `QD`.

One that a variant adds is its kind and a number: `joker#2`.
"""

from typing import Literal, get_args

Card = str
Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
Suit = Literal["hearts", "diamonds", "clubs", "spades"]

COLOURS = ("chicken", "not_chicken", "red", "black")
"""The kinds of card that every variant has."""
RANKS: tuple[Rank, ...] = get_args(Rank)
SUITS: dict[str, Suit] = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
RED_CARDS: tuple[Card, ...] = tuple(rank + suit for suit in "HD" for rank in RANKS)
BLACK_CARDS: tuple[Card, ...] = tuple(rank + suit for suit in "CS" for rank in RANKS)
DECK = RED_CARDS + BLACK_CARDS


def is_chicken(card: Card | None) -> bool:
    """In the printed game, a red card makes you a chicken. `Rulebook.chickens` knows any variant's."""
    return card is not None and card[-1] in "HD"
