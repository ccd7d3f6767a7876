"""Conditions in words. Most tests are a verb, such as "you have", and what follows it."""

from collections.abc import Iterable
from typing import Literal

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.parts.conditions import (
    WORDS,
    Alone,
    Compared,
    Condition,
    Counted,
    Double,
    FaceUp,
    FaceUpCard,
    InRoom,
    Parity,
    Ranked,
    Seated,
    Test,
)
from cluck.games.kitchen.rulebook import Rulebook
from cluck.locales.wording import Wording

Person = Literal["you", "who"]
"""`you` gives "you are alone". `who` gives "is alone", which follows "who" or "that player"."""

_WORD_OF = {test: word for word, test in WORDS.items()}


class ConditionText:
    """It also has the names of rooms and of things that are counted, which effects need too."""

    def __init__(self, book: Rulebook, say: Wording) -> None:
        self.book = book
        self.say = say

    # Whole conditions

    def about_me(self, condition: Condition) -> list[str]:
        return [*self.about_player(condition, "you"), *self.about_nobody(condition)]

    def about_them(self, condition: Condition) -> list[str]:
        theirs = self.about_player(condition, "who")
        clauses = [self.say("variant.test.that_player", tests=self.say.listed(theirs))] if theirs else []
        return [*clauses, *self.about_nobody(condition)]

    def about_player(self, condition: Condition, person: Person) -> list[str]:
        tests = [test for test in _worth_telling(condition) if not self._is_about_nobody(test)]
        clauses = []
        for kinds in map(self._in_the_deck, condition.kinds):
            either = self.say.either(self._kind(kind, person) for kind in kinds)
            needs_brackets = len(kinds) > 1 and len(condition.kinds) + len(condition.tests) > 1
            clauses.append(f"({either})" if needs_brackets else either)
        clauses += [self._test(test, person) for test in tests]
        return list(dict.fromkeys(clauses))

    def about_nobody(self, condition: Condition) -> list[str]:
        """What it asks of the dice, and of the tokens on the table."""
        return [self._of_nobody(test) for test in _worth_telling(condition) if self._is_about_nobody(test)]

    def space(self, condition: Condition) -> str:
        """Such as "“Bathroom” space", with no article."""
        say = self.say
        tests = _worth_telling(condition)
        words = say("variant.space.any")
        if any(isinstance(test, InRoom) for test in tests):
            rooms = self._on_the_board(filter(condition.may_hold_in, self.book.rooms))
            if rooms:
                words = say("variant.space.room", rooms=say.one_of(map(self.room_name, rooms)))
        for test in tests:
            if not isinstance(test, Counted):
                continue
            if test.count == "space":
                words = say("variant.space.far", space=words, what=self._how_far(test, "you"))
            elif _is_none(test):
                words = say("variant.space.without", space=words, things=self._plural(test.count))
            else:
                words = say("variant.space.with", space=words, what=self._how_many(test, "you"))
        return words

    # Names

    def room_name(self, id: RoomId) -> str:
        return self.book.rooms[id].name or self.say(f"room.{id}")

    def place(self, *rooms: RoomId) -> str:
        """Such as "in a kitchen or in a bathroom"."""
        say = self.say
        places = []
        for id in self._on_the_board(id for id in self.book.rooms if id in rooms):
            name = self.book.rooms[id].name
            places.append(
                say("variant.place.named", name=say.quoted(name)) if name else say(f"variant.place.{id}")
            )
        return say.either(places)

    def so_many(self, count: str, n: int) -> str:
        """Of eggs, spaces or a token."""
        if count in self.book.tokens:
            return self.say("variant.so_many.token", count=n, name=self.token_name(count))
        return self.say(f"variant.so_many.{count}", count=n)

    def token_name(self, id: str) -> str:
        return self.say.quoted(self.book.tokens[id].name)

    def _plural(self, count: str) -> str:
        if count in self.book.tokens:
            return self.say("variant.plural.token", name=self.token_name(count))
        return self.say(f"variant.plural.{count}")

    def _on_the_board(self, rooms: Iterable[RoomId]) -> list[RoomId]:
        """If none of them is, the rule cannot apply, and is told as it was written."""
        rooms = list(rooms)
        return [id for id in rooms if id in self.book.board] or rooms

    def _in_the_deck(self, kinds: frozenset[str]) -> list[str]:
        ordered = [kind for kind in self.book.kinds if kind in kinds]
        return [kind for kind in ordered if self.book.kinds[kind]] or ordered

    # One test

    def _kind(self, kind: str, person: Person) -> str:
        say = self.say
        if kind in ("chicken", "not_chicken"):
            return say(f"variant.test.{person}.{kind}")
        if kind in self.book.cards:
            card = say("variant.what.kind", name=say.quoted(self.book.cards[kind].name))
        else:
            card = say(f"variant.what.{kind}")
        return say(f"variant.test.{person}.has", what=card)

    def _test(self, test: Test, person: Person) -> str:
        say = self.say
        match test:
            case InRoom(rooms=rooms):
                verb, what = "stands", self.place(*rooms)
            case Alone():
                verb, what = "stands", say(f"variant.what.{_WORD_OF[test]}")
            case FaceUp():
                verb, what = "has", say(f"variant.what.{_WORD_OF[test]}")
            case Seated():
                verb, what = "is", say(f"variant.what.{_WORD_OF[test]}", other=self._other(person))
            case Counted() | Parity() | Ranked() | Compared() if test.count == "space":
                verb, what = "stands", self._how_far(test, person)
            case Counted() | Parity() | Ranked() | Compared():
                verb = "has_here" if self._lies_on(test.count) == "spaces" else "has"
                verb += "_no" if _is_none(test) else ""
                what = self._how_many(test, person)
            case _:
                raise NotImplementedError(test)
        return say(f"variant.test.{person}.{verb}", what=what)

    def _is_about_nobody(self, test: Test) -> bool:
        if isinstance(test, Counted | Parity):
            return test.count == "roll" or self._lies_on(test.count) == "table"
        return isinstance(test, Double)

    def _of_nobody(self, test: Test) -> str:
        say = self.say
        match test:
            case Counted(count="roll", bounds=bounds):
                return say("variant.test.roll.is", what=bounds.words(say))
            case Parity(count="roll", odd=odd):
                return say("variant.test.roll.odd" if odd else "variant.test.roll.even")
            case Counted() | Parity():
                key = "variant.test.table.has_no" if _is_none(test) else "variant.test.table.has"
                return say(key, what=self._how_many(test, "you"))
        return say("variant.test.roll.double")

    def _lies_on(self, count: str) -> str:
        return self.book.tokens[count].on if count in self.book.tokens else "players"

    def _how_many(self, test: Counted | Parity | Ranked | Compared, person: Person) -> str:
        say = self.say
        things = self._plural(test.count)
        if isinstance(test, Parity):
            return say("variant.what.count.odd" if test.odd else "variant.what.count.even", things=things)
        if not isinstance(test, Counted):
            name, other = self._comparison(test, person)
            return say(f"variant.what.count.{name}", things=things, other=other)
        if _is_none(test):
            return things
        if test.count in self.book.tokens and (test.bounds.least, test.bounds.most) == (1, None):
            return say("variant.so_many.any_tokens", name=self.token_name(test.count))
        return test.bounds.words(say, lambda n: self.so_many(test.count, n))

    def _how_far(self, test: Counted | Parity | Ranked | Compared, person: Person) -> str:
        if isinstance(test, Ranked | Compared):
            name, other = self._comparison(test, person)
            return self.say(f"variant.what.space.{name}", other=other)
        if _is_none(test):
            return self.say("variant.what.on_start")
        return self.say("variant.what.past_start", what=self._how_many(test, person))

    def _comparison(self, test: Ranked | Compared, person: Person) -> tuple[str, str]:
        """What its text is called, and with whom it compares."""
        if isinstance(test, Compared):
            return test.comparison, self._other(person)
        name = {"most": "more", "fewest": "fewer"}.get(test.rank, test.rank)
        return name, self.say("variant.other.all")

    def _other(self, person: Person) -> str:
        return self.say("variant.other.them" if person == "you" else "variant.other.you")


def _is_none(test: Test) -> bool:
    return isinstance(test, Counted) and test.bounds.most == 0


def _worth_telling(condition: Condition) -> list[Test]:
    """A face-up card's kind is told with the other kinds, and "at least none" asks nothing."""
    tests = []
    for test in dict.fromkeys(condition.tests):
        asks_nothing = isinstance(test, Counted) and (test.bounds.least, test.bounds.most) == (0, None)
        if not asks_nothing and not isinstance(test, FaceUpCard):
            tests.append(test)
    return tests
