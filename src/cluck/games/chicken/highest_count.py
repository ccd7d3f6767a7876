"""A count that no pile of a deck can pass. With the printed cards, some pile counts exactly that.

It decides which variants are refused, and which counts may be said. So a tighter bound would be a new version
of the rules.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cluck.games.chicken.cards import Card
from cluck.games.chicken.parts.moves import CounterId, Move, Worth, best_worth


class _WorkingCard(NamedTuple):
    """A card of the deck, without what can never happen."""

    copies: int
    cases: list[list[Move]]


def highest_count(cards: Iterable[Card], worth: Worth) -> int:
    """The lower of two bounds: all that is put in the yard at its best, and every card at its best."""
    deck = _working_deck([card for card in cards if card.copies])
    best = best_worth(worth, _moves_of(deck))
    most_things = _total(deck, lambda move: move.supplied)

    def best_of_supplied(move: Move) -> int:
        return move.supplied * best[move.to]

    def greatest_rise(move: Move) -> int:
        things = most_things if move.n == "all" else move.n
        return things * max(0, move.gain(worth))

    return min(_total(deck, best_of_supplied), _total(deck, greatest_rise))


def _total(deck: list[_WorkingCard], value: Callable[[Move], int]) -> int:
    """Over the whole deck, where each card takes the case whose moves have the most value."""
    total = 0
    for card in deck:
        case_values = [sum(map(value, moves)) for moves in card.cases]
        total += card.copies * max(case_values, default=0)
    return total


def _moves_of(deck: list[_WorkingCard]) -> list[Move]:
    moves = []
    for card in deck:
        for case in card.cases:
            moves += case
    return moves


def _working_deck(cards: list[Card]) -> list[_WorkingCard]:
    """Starts with the supply alone, and adds counters until the cards can fill no more."""
    filled: set[CounterId | None] = {None}
    while True:
        deck = [_working_card(card, filled) for card in cards]
        reached = {move.to for move in _moves_of(deck)}
        if reached <= filled:
            return deck
        filled |= reached


def _working_card(card: Card, filled: set[CounterId | None]) -> _WorkingCard:
    cases = []
    for case in card.cases:
        if case.needs in filled:
            cases.append([move for move in case.moves if move.source in filled])
        if case.needs is None:
            break
    return _WorkingCard(card.copies, cases)
