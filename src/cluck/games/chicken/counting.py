"""Going through a pile: the yard and the count that players keep in their heads."""

from collections.abc import Iterable, Iterator, Sequence
from operator import mul

from msgspec import Struct, field

from cluck.games.chicken.cards import CardId
from cluck.games.chicken.parts.deeds import Deed
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.rule import Case, Chain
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
    moved_by_rules: tuple[Transfer, ...] = ()
    """By those that act at every card and, with the first card, by those that start a round."""
    target_raised: int = 0
    """How many more eggs a slap needs than when the yard is empty."""


def count(book: Rulebook, yard: Sequence[int]) -> int:
    return sum(map(mul, yard, book.worths))


def target_raised(book: Rulebook, yard: Sequence[int]) -> int:
    return sum(map(mul, yard, book.target_rises))


def net_count(book: Rulebook, yard: Sequence[int]) -> int:
    """The count, less what the target has risen by. It is this that `Rulebook.worth_a_slap` asks for."""
    return count(book, yard) - target_raised(book, yard)


def carry_out(book: Rulebook, chains: Iterable[Chain], yard: Yard) -> tuple[Yard, tuple[Deed, ...]]:
    """The yard after these chains, and what they have for the players."""
    after = list(yard)
    deeds: tuple[Deed, ...] = ()
    for _, case in _cases_that_apply(book, chains, after):
        for move in case.moves:
            move.carry_out(after, book.places)
        if case.deed:
            deeds += (case.deed,)
    return tuple(after), deeds


def start_round(book: Rulebook) -> tuple[Yard, tuple[Deed, ...]]:
    return carry_out(book, book.at_round_start, (0,) * len(book.counters))


def first_yard(book: Rulebook) -> Yard:
    """Before any card. It is empty, unless a rule fills it."""
    yard, _ = start_round(book)
    return yard


def turn_over(book: Rulebook, yard: Yard, card: CardId) -> Yard:
    """The yard after this card."""
    after, _ = carry_out(book, book.at_card[card], yard)
    return after


def asks_for_count(deeds: Iterable[Deed]) -> bool:
    return any(deed.ritual == "say_count" for deed in deeds)


def beats(cards: Iterable[CardId], book: Rulebook = PRINTED) -> tuple[Beat, ...]:
    """Go through a pile from the bottom, and tell what each card did.

    >>> [beat.count for beat in beats(["egg", "egg", "hen", "fox"])]
    [1, 2, 1, 2]
    """
    told = []
    before = None
    for card in cards:
        beat, before = beat_of(book, card, before)
        told.append(beat)
    return tuple(told)


def beat_of(book: Rulebook, card: CardId, before: Yard | None) -> tuple[Beat, Yard]:
    """What a card does, and the yard after it. `before` is None for a round's first card."""
    yard = list(before or (0,) * len(book.counters))
    opening = book.at_round_start if before is None else ()
    cases = book.cards[card].cases
    case_number = None
    by_card: list[Transfer] = []
    by_rules: list[Transfer] = []
    for chain, case in _cases_that_apply(book, opening + book.at_card[card], yard):
        if chain.cases is cases:
            case_number = cases.index(case)
        transfers = by_card if chain.is_cards_job else by_rules
        for move in case.moves:
            things = move.carry_out(yard, book.places)
            if things:
                transfers.append(Transfer(move.source, move.to, things))
    beat = Beat(
        card=card,
        count=count(book, yard),
        case=case_number,
        moved=_summed(by_card) if book.cards[card].rules else tuple(by_card),
        counters=tuple((counter, n) for counter, n in zip(book.counters, yard, strict=True) if n),
        moved_by_rules=_summed(by_rules),
        target_raised=target_raised(book, yard),
    )
    return beat, tuple(yard)


def _summed(transfers: list[Transfer]) -> tuple[Transfer, ...]:
    """One for each pair of ends, since a rule that repeats could make hundreds."""
    sums: dict[tuple[CounterId | None, CounterId | None], int] = {}
    for transfer in transfers:
        ends = (transfer.source, transfer.to)
        sums[ends] = sums.get(ends, 0) + transfer.n
    return tuple(Transfer(source, to, n) for (source, to), n in sums.items())


def _cases_that_apply(
    book: Rulebook, chains: Iterable[Chain], yard: list[int]
) -> Iterator[tuple[Chain, Case]]:
    """The caller makes each case's moves in the yard before the next case is looked for."""
    places = book.places
    worths = book.worths
    for chain in chains:
        for case in chain.cases:
            if not case.condition.holds(yard, places, worths):
                continue
            yield chain, case
            repeats = chain.times - 1 if case is chain.cases[0] else 0
            while repeats and case.condition.holds(yard, places, worths):
                yield chain, case
                repeats -= 1
            break
