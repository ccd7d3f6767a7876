"""What a rule can ask about a player. Each kind of test is defined once, with its spelling at the end.

A condition is written as a word, a table, or a list of those, and all of it must hold:

    "chicken"      { eggs = "most" }      ["shown", { room = "kitchen", roll = { at_least = 4 } }]

A `Test` is of something that the whole table can see. What is asked of the secret card is kept apart, in
`Condition.cards`, so that the rules can keep the secret.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, get_args

from msgspec import Struct

from cluck.engine.input.plain_data import BadKey, check_known, convert
from cluck.engine.rules import Seat
from cluck.engine.variant.bounds import Bounds
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import COLOURS, Card
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.kitchen.rulebook import Rulebook
    from cluck.games.kitchen.state import State

MOST_TESTS = 6
COUNTS = ("eggs", "space", "roll")
"""What `State.count` knows, beside a variant's tokens."""
Rank = Literal["most", "fewest", "joint_most", "joint_fewest"]
Comparison = Literal["more", "fewer", "same", "different"]


class Test(Struct, frozen=True):
    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        """`other` is the player with whom `seat` is compared."""
        raise NotImplementedError


class InRoom(Test, frozen=True):
    rooms: frozenset[RoomId]

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        return state.settings.board[state.players[seat].space] in self.rooms


class Counted(Test, frozen=True):
    count: str
    bounds: Bounds

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        return self.bounds.allows(state.count(self.count, seat))

    def allows(self, number: int) -> bool:
        return self.bounds.allows(number)


class Parity(Test, frozen=True):
    count: str
    odd: bool

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        return self.allows(state.count(self.count, seat))

    def allows(self, number: int) -> bool:
        return number % 2 == self.odd


class Ranked(Test, frozen=True):
    """Against all the other players. Only the `joint_` ranks allow a tie."""

    count: str
    rank: Rank

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        counts = [state.count(self.count, each) for each in range(len(state.players))]
        extreme = max(counts) if self.rank.endswith("most") else min(counts)
        if counts[seat] != extreme:
            return False
        return self.rank.startswith("joint") or counts.count(extreme) == 1


class Compared(Test, frozen=True):
    """Against the other player."""

    count: str
    comparison: Comparison

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        lead = state.count(self.count, seat) - state.count(self.count, other)
        match self.comparison:
            case "more":
                return lead > 0
            case "fewer":
                return lead < 0
            case "same":
                return lead == 0
            case "different":
                return lead != 0


class Seated(Test, frozen=True):
    """So many seats after the other player or, with `there` false, anywhere else."""

    after: int
    there: bool = True

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        return (seat == (other + self.after) % len(state.players)) == self.there


class Alone(Test, frozen=True):
    alone: bool

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        spaces = [player.space for player in state.players]
        return (spaces.count(spaces[seat]) == 1) == self.alone


class Double(Test, frozen=True):
    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        dice = state.progress.dice
        return len(dice) == 2 and dice[0] == dice[1]


class FaceUp(Test, frozen=True):
    """Whether the whole table knows the card."""

    face_up: bool

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        return state.players[seat].face_up == self.face_up


class FaceUpCard(Test, frozen=True):
    """What is asked of a card that must also be `shown` is no secret."""

    cards: frozenset[Card]

    def holds(self, state: State, seat: Seat, other: Seat) -> bool:
        player = state.players[seat]
        return player.face_up and player.card in self.cards


class Condition(Struct, frozen=True):
    tests: tuple[Test, ...] = ()
    cards: frozenset[Card] | None = None
    """The secret cards with which it holds. None if it does not ask."""
    kinds: tuple[frozenset[str], ...] = ()
    """How it asked for the card, so that it can be told: one kind from each of these."""

    def may_hold(self, state: State, seat: Seat, other: Seat) -> bool:
        """As far as the whole table can see."""
        for test in self.tests:  # noqa: SIM110 (`all` takes twice as long, and this is the hottest loop)
            if not test.holds(state, seat, other):
                return False
        return True

    def allows(self, card: Card | None) -> bool:
        return self.cards is None or card in self.cards

    def and_also(self, other: Condition) -> Condition:
        cards = self.cards
        if other.cards is not None:
            cards = other.cards if cards is None else cards & other.cards
        return Condition(self.tests + other.tests, cards, self.kinds + other.kinds)

    def may_hold_in(self, room: RoomId) -> bool:
        return all(room in test.rooms for test in self.tests if isinstance(test, InRoom))

    @property
    def fewest_eggs(self) -> int:
        """Nobody who has fewer can meet it."""
        eggs = [test for test in self.tests if isinstance(test, Counted) and test.count == "eggs"]
        return max((test.bounds.least for test in eggs), default=0)

    @property
    def asks_only_for_a_room(self) -> bool:
        return self.cards is None and all(isinstance(test, InRoom) for test in self.tests)

    @property
    def compares_players(self) -> bool:
        return any(isinstance(test, Compared | Seated) for test in self.tests)

    @property
    def needs_a_roll(self) -> bool:
        return any(isinstance(test, Double) or getattr(test, "count", "") == "roll" for test in self.tests)


ALWAYS = Condition()


# The spelling

WORDS: dict[str, Test] = {
    "shown": FaceUp(True),
    "hidden": FaceUp(False),
    "alone": Alone(True),
    "not_alone": Alone(False),
    "double": Double(),
    "here": Compared("space", "same"),
    "elsewhere": Compared("space", "different"),
    "ahead": Compared("space", "more"),
    "behind": Compared("space", "fewer"),
    "next": Seated(1),
    "previous": Seated(-1),
    "others": Seated(0, there=False),
}
ENOUGH_EGGS = "enough_eggs"
TAKEN = frozenset(
    {*WORDS, *COUNTS, *COLOURS, ENOUGH_EGGS, "card", "room", "me", "them", "everyone", "anyone"}
)
"""No token or kind of card may have one of these as its id."""


def read_condition(key: str, written: object, book: Rulebook, *, other_keys: Sequence[str] = ()) -> Condition:
    """Raises `BadKey`. `key` is where it stands in its variant. The caller has taken out any `other_keys`."""
    condition = ALWAYS
    for entry_key, entry in entries(key, written):
        if isinstance(entry, dict):
            for name, value in entry.items():
                known = ["card", "room", *COUNTS, *book.tokens, *other_keys]
                check_known(entry_key, name, known, Phrase("fault.noun.condition"))
                condition = condition.and_also(_read_key(f"{entry_key}.{name}", name, value, book))
        else:
            condition = condition.and_also(_read_word(entry_key, entry, book))
        if len(condition.tests) > MOST_TESTS:
            raise BadKey(key, Phrase("fault.many_tests", most=MOST_TESTS))
    if condition.cards is not None and FaceUp(True) in condition.tests:
        return Condition((*condition.tests, FaceUpCard(condition.cards)), kinds=condition.kinds)
    return condition


def entries(key: str, written: object) -> Iterator[tuple[str, object]]:
    """One thing, or each of a list, with its key."""
    if isinstance(written, list | tuple):
        for number, entry in enumerate(written, 1):
            yield f"{key}[{number}]", entry
    elif written is not None:
        yield key, written


def _read_word(key: str, word: object, book: Rulebook) -> Condition:
    known = [*book.kinds, ENOUGH_EGGS, *WORDS, *book.tokens, *book.rooms]
    check_known(key, word, known, Phrase("fault.noun.condition"))
    assert isinstance(word, str)
    if word in book.kinds:
        return Condition(cards=book.kinds[word], kinds=(frozenset({word}),))
    if word == ENOUGH_EGGS:
        return Condition((Counted("eggs", Bounds(at_least=book.eggs_to_win)),))
    if word in WORDS:
        return Condition((WORDS[word],))
    if word in book.tokens:
        return Condition((Counted(word, Bounds(at_least=1)),))
    return Condition((InRoom(frozenset({word})),))


def _read_key(key: str, name: str, value: object, book: Rulebook) -> Condition:
    if name == "card":
        kinds = _any_of(key, value, list(book.kinds), Phrase("fault.noun.kind"))
        cards = frozenset(card for kind in kinds for card in book.kinds[kind])
        return Condition(cards=cards, kinds=(kinds,))
    if name == "room":
        return Condition((InRoom(_any_of(key, value, list(book.rooms), Phrase("fault.noun.room"))),))
    return Condition((_read_number(key, name, value),))


def _any_of(key: str, written: object, known: list[str], noun: Phrase) -> frozenset[str]:
    names = set()
    for entry_key, name in entries(key, written):
        check_known(entry_key, name, known, noun)
        names.add(str(name))
    if not names:
        raise BadKey(key, Phrase("fault.choose_from", names=", ".join(known)))
    return frozenset(names)


def number_words(count: str) -> dict[str, Test]:
    """The words that can test a count, in place of its bounds."""
    tests: dict[str, Test] = {"odd": Parity(count, odd=True), "even": Parity(count, odd=False)}
    if count != "roll":
        tests |= {rank: Ranked(count, rank) for rank in get_args(Rank)}
        tests |= {comparison: Compared(count, comparison) for comparison in get_args(Comparison)}
    return tests


def _read_number(key: str, count: str, written: object) -> Test:
    if not isinstance(written, str):
        return Counted(count, _read_bounds(key, written))
    tests = number_words(count)
    check_known(key, written, tests, Phrase("fault.noun.number_test"))
    return tests[written]


def _read_bounds(key: str, written: object) -> Bounds:
    try:
        bounds = convert(written, Bounds)
    except BadKey as error:
        raise BadKey(f"{key}.{error.key}" if error.key else key, error.cause) from None
    bounds.check(key)
    return bounds
