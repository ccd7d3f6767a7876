"""Going through a pile: the yard and the count that players keep in their heads."""

from collections.abc import Iterable

from msgspec import Struct, field

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.rulebook import PRINTED, Rulebook

Yard = tuple[int, ...]
"""How many there are on each of a rulebook's counters."""
Counters = tuple[tuple[CounterId, int], ...]
"""A yard as players are told of it: every counter that is not empty, with how many it has."""


class Transfer(Struct, frozen=True):
    """What one move really moved."""

    source: CounterId | None = field(name="from")
    to: CounterId | None
    n: int


class Beat(Struct, frozen=True):
    """One card of a pile, with what it did and the yard that it left."""

    card: CardId
    count: int
    case: int | None = None
    """Which of the card's cases applied, from 0."""
    moved: tuple[Transfer, ...] = ()
    counters: Counters = ()


def empty_yard(book: Rulebook) -> Yard:
    return (0,) * len(book.counters)


def count(book: Rulebook, yard: Yard) -> int:
    return sum(n * counter.worth for n, counter in zip(yard, book.counters.values(), strict=True))


def turn_over(book: Rulebook, yard: Yard, card: CardId) -> Yard:
    """The yard after this card."""
    case = book.cards[card].case_for(yard, book.places)
    if case is None:
        return yard
    after = list(yard)
    for move in case.moves:
        move.carry_out(after, book.places)
    return tuple(after)


def beats(cards: Iterable[CardId], book: Rulebook = PRINTED) -> tuple[Beat, ...]:
    """Go through a pile from the bottom, and tell what each card did.

    >>> [beat.count for beat in beats(["egg", "egg", "hen", "fox"])]
    [1, 2, 1, 2]
    """
    yard = list(empty_yard(book))
    return tuple(_next_beat(book, yard, card) for card in cards)


def _next_beat(book: Rulebook, yard: list[int], id: CardId) -> Beat:
    """Changes the yard as `turn_over` would, and notes what happened."""
    card = book.cards[id]
    case = card.case_for(yard, book.places)
    moved = []
    if case is not None:
        for move in case.moves:
            things = move.carry_out(yard, book.places)
            if things:
                moved.append(Transfer(move.source, move.to, things))
    return Beat(
        card=id,
        count=count(book, tuple(yard)),
        case=None if case is None else card.cases.index(case),
        moved=tuple(moved),
        counters=tuple((counter, n) for counter, n in zip(book.counters, yard, strict=True) if n),
    )
