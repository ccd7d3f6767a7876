"""A whole variant of Chicken Chicken, laid over the printed game, and the checks that it can be played."""

from functools import cached_property, lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from cluck.engine.input.plain_data import check_known, convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Unplayable, Variant, check_texts, packaged
from cluck.engine.variant.overlay import overlay
from cluck.games.chicken.cards import MOST_CARDS, Card, CardId, Counter
from cluck.games.chicken.highest_count import highest_count
from cluck.games.chicken.parts.moves import CounterId, Places, Worth
from cluck.locales.phrase import Phrase

_PRINTED = packaged(__file__, "printed.toml")
OPTIONS = packaged(__file__, "options.toml")
BONUS_CARDS: tuple[str, ...] = tuple(OPTIONS["bonus"])
HOUSE_RULES: tuple[str, ...] = tuple(OPTIONS["house_rules"])

FEWEST_CARDS = 10
MOST_KINDS = 20
THINGS = {"counters": 12, "cards": MOST_KINDS + len(_PRINTED["cards"])}
"""The most entries that each of a variant's tables may have."""

Bonus = Annotated[tuple[str, ...], Meta(max_length=len(BONUS_CARDS), extra={"names": BONUS_CARDS})]
HouseRules = Annotated[tuple[str, ...], Meta(max_length=len(HOUSE_RULES), extra={"names": HOUSE_RULES})]


class Rulebook(BaseRulebook, frozen=True, kw_only=True):
    bonus: Bonus = ()
    house_rules: HouseRules = ()
    target: Annotated[int, Meta(ge=2, le=12)]
    """The count that is worth a slap."""
    pieces: Annotated[int, Meta(ge=1, le=6)]
    """How many pieces of egg win the game."""
    counters: dict[CounterId, Counter]
    cards: dict[CardId, Card]

    @cached_property
    def deck(self) -> tuple[CardId, ...]:
        deck = []
        for id, card in self.cards.items():
            deck += [id] * card.copies
        return tuple(deck)

    @cached_property
    def places(self) -> Places:
        return {id: place for place, id in enumerate(self.counters)}

    @cached_property
    def worth(self) -> Worth:
        worth: Worth = {None: 0}
        for id, counter in self.counters.items():
            worth[id] = counter.worth
        return worth

    @cached_property
    def highest_count(self) -> int:
        """No pile counts more than this."""
        return highest_count(self.cards.values(), self.worth)

    @cached_property
    def asks_for_count(self) -> bool:
        """Whether the deck has a card that ends the round by asking for the count, as the rooster does."""
        return any(self.cards[id].ritual == "say_count" for id in self.deck)

    @cached_property
    def unchanged(self) -> frozenset[CardId]:
        """The printed cards that do what their own texts say, whatever their copies and pictures."""
        printed = rulebook(None, (), self.house_rules)
        same_counters = {
            id for id, counter in printed.counters.items() if _same_counter(counter, self.counters[id])
        }
        return frozenset(
            id
            for id, card in printed.cards.items()
            if _same_card(card, self.cards[id]) and card.counters_named <= same_counters
        )

    def worth_a_slap(self, count: int) -> bool:
        if "exactly_five" in self.house_rules:
            return count == self.target
        return count >= self.target


def _same_counter(one: Counter, other: Counter) -> bool:
    return one.name == other.name and one.worth == other.worth


def _same_card(one: Card, other: Card) -> bool:
    return one.name == other.name and one.cases == other.cases and one.ritual == other.ritual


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
    """Each card is checked, but together they may make no game. The workshop needs that while one edits."""
    written: JsonObject = variant or {}
    own = convert({key: value for key, value in written.items() if key in OPTIONS}, _Options)
    chosen = {
        "bonus": _each_once(*bonus, *own.bonus),
        "house_rules": _each_once(*house_rules, *own.house_rules),
    }
    whole = _PRINTED
    for key, names in chosen.items():
        for name in names:
            check_known(key, name, OPTIONS[key], Phrase(f"fault.noun.{key}"))
            whole = overlay(whole, OPTIONS[key][name], THINGS)
    whole = overlay(whole, written, THINGS)

    book = convert(whole | chosen, Rulebook)
    check_texts(book, cards=book.cards, counters=book.counters)
    for id, card in book.cards.items():
        card.check(f"cards.{id}", book.counters)
    return book


def _each_once(*names: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def check_playable(book: Rulebook) -> None:
    size = len(book.deck)
    if not FEWEST_CARDS <= size <= MOST_CARDS:
        raise Unplayable("cards", Phrase("fault.deck", least=FEWEST_CARDS, most=MOST_CARDS, size=size))
    kinds = len(set(book.deck))
    if kinds > MOST_KINDS:
        raise Unplayable("cards", Phrase("fault.kinds", most=MOST_KINDS, kinds=kinds))
    if book.highest_count < book.target:
        raise Unplayable("target", Phrase("fault.target", target=book.target, highest=book.highest_count))


PRINTED = rulebook()
BOX = rulebook(None, BONUS_CARDS)
"""The printed game with every bonus card."""
CARDS: tuple[CardId, ...] = tuple(PRINTED.cards)
"""The printed ones, with every bonus card."""
