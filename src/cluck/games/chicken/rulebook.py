"""What a variant of Chicken Chicken can say, and the checks that it can be played."""

from functools import cached_property, lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cluck.engine.input.plain_data import BadKey, check_known, convert
from cluck.engine.variant import BaseRulebook, Thing, Unplayable, Variant, check_texts, overlay, packaged
from cluck.locales.phrase import Phrase

CardId = str
CounterId = str
Ritual = Literal["none", "quack", "say_count"]

_PRINTED = packaged(__file__, "printed.toml")
OPTIONS = packaged(__file__, "options.toml")
BONUS_CARDS: tuple[str, ...] = tuple(OPTIONS["bonus"])
HOUSE_RULES: tuple[str, ...] = tuple(OPTIONS["house_rules"])

FEWEST_CARDS, MOST_CARDS, MOST_KINDS = 10, 120, 20
THINGS = {"counters": 12, "cards": MOST_KINDS + len(_PRINTED["cards"])}

Bonus = Annotated[tuple[str, ...], Meta(max_length=len(BONUS_CARDS), extra={"names": BONUS_CARDS})]
HouseRules = Annotated[tuple[str, ...], Meta(max_length=len(HOUSE_RULES), extra={"names": HOUSE_RULES})]


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """Takes `n` from a counter, or as many as it has. No `from` is an endless supply, and no `to` is away."""

    source: CounterId | None = field(default=None, name="from")
    to: CounterId | None = None
    n: Annotated[int, Meta(ge=1, le=5)] | Literal["all"] = 1


class Case(Struct, frozen=True, forbid_unknown_fields=True):
    needs: CounterId | None = field(default=None, name="if")
    moves: Annotated[tuple[Move, ...], Meta(max_length=4)] = ()


class Card(Thing, frozen=True, kw_only=True):
    copies: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 1
    cases: Annotated[tuple[Case, ...], Meta(max_length=4)] = ()
    ritual: Ritual = "none"


class Counter(Thing, frozen=True, kw_only=True):
    worth: Annotated[int, Meta(ge=0, le=5)] = 0


class Rulebook(BaseRulebook, frozen=True, kw_only=True):
    bonus: Bonus = ()
    house_rules: HouseRules = ()
    target: Annotated[int, Meta(ge=2, le=12)]
    pieces: Annotated[int, Meta(ge=1, le=6)]
    counters: dict[CounterId, Counter]
    cards: dict[CardId, Card]

    @cached_property
    def deck(self) -> tuple[CardId, ...]:
        return tuple(id for id, card in self.cards.items() for _ in range(card.copies))

    @cached_property
    def places(self) -> dict[CounterId, int]:
        """Where each counter stands in a yard."""
        return {id: at for at, id in enumerate(self.counters)}

    @cached_property
    def highest_count(self) -> int:
        """No pile counts more than this, and with the printed cards some pile counts as much."""
        return _highest_count(self)

    @cached_property
    def unchanged(self) -> frozenset[CardId]:
        """The printed cards that do what their own texts say, whatever their copies and pictures."""
        printed = rulebook(None, (), self.house_rules)
        same = {id for id, counter in printed.counters.items() if _told(counter) == _told(self.counters[id])}
        return frozenset(
            id
            for id, card in printed.cards.items()
            if _told(card) == _told(self.cards[id]) and set(counters_of(card)) <= same
        )

    def worth_a_slap(self, count: int) -> bool:
        return count == self.target if "exactly_five" in self.house_rules else count >= self.target


class _Options(Struct):
    bonus: Bonus = ()
    house_rules: HouseRules = ()


@lru_cache(maxsize=128)
def rulebook(variant: Variant | None = None, bonus: Bonus = (), house_rules: HouseRules = ()) -> Rulebook:
    """The printed game, then the options named here or in the variant, then its tables. Raises `BadKey`."""
    book = unchecked_rulebook(variant, bonus, house_rules)
    check_playable(book)
    return book


def unchecked_rulebook(variant: Variant | None, bonus: Bonus = (), house_rules: HouseRules = ()) -> Rulebook:
    """Each card is in order, but together they may make no game."""
    own = convert({key: value for key, value in (variant or {}).items() if key in OPTIONS}, _Options)
    chosen = {"bonus": (*bonus, *own.bonus), "house_rules": (*house_rules, *own.house_rules)}
    whole = _PRINTED
    for key, names in chosen.items():
        for name in names:
            check_known(key, name, OPTIONS[key], Phrase(f"fault.noun.{key}"))
            whole = overlay(whole, OPTIONS[key][name], THINGS)
    whole = overlay(whole, variant or {}, THINGS)
    book = convert(whole | {key: tuple(dict.fromkeys(names)) for key, names in chosen.items()}, Rulebook)
    _check(book)
    return book


def counters_of(card: Card) -> list[CounterId]:
    """Those that it looks at or moves."""
    named = [
        (case.needs, *(id for move in case.moves for id in (move.source, move.to))) for case in card.cases
    ]
    return list(dict.fromkeys(id for ids in named for id in ids if id is not None))


def _told(thing: Card | Counter) -> object:
    return (
        (thing.name, thing.worth) if isinstance(thing, Counter) else (thing.name, thing.cases, thing.ritual)
    )


def _check(book: Rulebook) -> None:
    check_texts(book, cards=book.cards, counters=book.counters)
    for id, card in book.cards.items():
        for number, case in enumerate(card.cases, 1):
            key = f"cards.{id}.cases[{number}]"
            if case.needs is not None:
                check_known(f"{key}.if", case.needs, book.counters, Phrase("fault.noun.counter"))
            for at, move in enumerate(case.moves, 1):
                _check_move(f"{key}.moves[{at}]", move, book)


def check_playable(book: Rulebook) -> None:
    if not FEWEST_CARDS <= (size := len(book.deck)) <= MOST_CARDS:
        raise Unplayable("cards", Phrase("fault.deck", least=FEWEST_CARDS, most=MOST_CARDS, size=size))
    if (kinds := len(set(book.deck))) > MOST_KINDS:
        raise Unplayable("cards", Phrase("fault.kinds", most=MOST_KINDS, kinds=kinds))
    if book.highest_count < book.target:
        raise Unplayable("target", Phrase("fault.target", target=book.target, highest=book.highest_count))


def _check_move(key: str, move: Move, book: Rulebook) -> None:
    for end, counter in (("from", move.source), ("to", move.to)):
        if counter is not None:
            check_known(f"{key}.{end}", counter, book.counters, Phrase("fault.noun.counter"))
    if move.source is None and move.to is None:
        raise BadKey(key, Phrase("fault.empty_move"))
    if move.source is None and move.n == "all":
        raise BadKey(f"{key}.n", Phrase("fault.all_of_supply"))


def _highest_count(book: Rulebook) -> int:
    """The lower of two bounds: all that is put in the yard at its best, and every card at its best."""
    cards = _cases_that_can_apply(book)
    moves = [move for _, cases in cards for case in cases for move in case]
    worth: dict[CounterId | None, int] = {id: counter.worth for id, counter in book.counters.items()} | {
        None: 0
    }
    best = dict(worth)
    for _ in book.counters:
        for move in moves:
            if move.source is not None:
                best[move.source] = max(best[move.source], best[move.to])

    def total(value: dict[Move, int]) -> int:
        return sum(
            copies * max([0, *(sum(map(value.__getitem__, case)) for case in cases)])
            for copies, cases in cards
        )

    supplied = {move: 0 if move.source or move.n == "all" else move.n for move in moves}
    pieces = total(supplied)
    gain = {m: max(0, worth[m.to] - worth[m.source]) * (pieces if m.n == "all" else m.n) for m in moves}
    return min(total({move: n * best[move.to] for move, n in supplied.items()}), total(gain))


def _cases_that_can_apply(book: Rulebook) -> list[tuple[int, list[list[Move]]]]:
    """For each card of the deck, its copies and those cases, each with the moves that can move anything."""
    filled: set[CounterId | None] = {None}
    while True:
        cards = []
        for card in (card for card in book.cards.values() if card.copies):
            last = next((at for at, case in enumerate(card.cases) if case.needs is None), len(card.cases))
            cases = [case for case in card.cases[: last + 1] if case.needs in filled]
            cards.append((card.copies, [[m for m in case.moves if m.source in filled] for case in cases]))
        reached = {move.to for _, cases in cards for case in cases for move in case}
        if reached <= filled:
            return cards
        filled |= reached


PRINTED = rulebook()
CARDS: tuple[CardId, ...] = tuple(PRINTED.cards)
"""The printed ones, with every bonus card."""
