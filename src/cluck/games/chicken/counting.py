"""What a card does to the yard: the count that players keep in their heads."""

from collections.abc import Iterable

from msgspec import Struct, field

from cluck.games.chicken import released
from cluck.games.chicken.rulebook import PRINTED, CardId, Case, CounterId, Rulebook

Yard = tuple[int, ...]
"""How many there are on each of a rulebook's counters."""

NOTHING = Case()


class Transfer(Struct, frozen=True):
    """What one move really moved."""

    source: CounterId | None = field(name="from")
    to: CounterId | None
    n: int


class Beat(Struct, frozen=True):
    """One card of a pile, with what it did and the yard that it left."""

    card: CardId
    effect: str
    """What a printed card did, such as `hen_sits`. For any other card it is `other`."""
    yard: released.Yard
    """The printed counters."""
    count: int
    case: int | None = None
    """Which of the card's cases applied, from 0."""
    moved: tuple[Transfer, ...] = ()
    counters: tuple[tuple[CounterId, int], ...] = ()
    """Every counter that is not empty, with how many it has."""


def empty_yard(book: Rulebook) -> Yard:
    return (0,) * len(book.counters)


def count(book: Rulebook, yard: Yard) -> int:
    return sum(n * counter.worth for n, counter in zip(yard, book.counters.values(), strict=True))


def turn_over(book: Rulebook, yard: Yard, card: CardId) -> Yard:
    return _carry_out(book, yard, _case_for(book, yard, card))[0]


def beats(cards: Iterable[CardId], book: Rulebook = PRINTED) -> tuple[Beat, ...]:
    """Go through a pile from the bottom.

    >>> [beat.count for beat in beats(PRINTED.deck[14:16])]
    [1, 0]
    """
    yard, told = empty_yard(book), []
    for card in cards:
        case = _case_for(book, yard, card)
        yard, moved = _carry_out(book, yard, case)
        counters = {id: n for id, n in zip(book.counters, yard, strict=True) if n}
        told.append(
            Beat(
                card=card,
                effect=released.effect(card, case.needs) if card in book.unchanged else "other",
                yard=released.yard(counters),
                count=count(book, yard),
                case=None if case is NOTHING else book.cards[card].cases.index(case),
                moved=moved,
                counters=tuple(counters.items()),
            )
        )
    return tuple(told)


def _case_for(book: Rulebook, yard: Yard, card: CardId) -> Case:
    """The first case that applies is carried out, and no other."""
    return next((c for c in book.cards[card].cases if c.needs is None or yard[book.places[c.needs]]), NOTHING)


def _carry_out(book: Rulebook, yard: Yard, case: Case) -> tuple[Yard, tuple[Transfer, ...]]:
    after, moved = list(yard), []
    for move in case.moves:
        if move.source is None:
            taken = int(move.n)
        else:
            there = after[book.places[move.source]]
            taken = there if move.n == "all" else min(move.n, there)
            after[book.places[move.source]] -= taken
        if move.to is not None:
            after[book.places[move.to]] += taken
        if taken:
            moved.append(Transfer(move.source, move.to, taken))
    return tuple(after), tuple(moved)
