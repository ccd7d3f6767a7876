"""What a rule's `if` asks of the yard. All that it names must hold.

if = "hen"                          a hen is sitting
if = ["dog", "egg"]                 a dog is waiting, and there is a free egg
if = { egg = { at_least = 3 } }     there are three free eggs or more
if = { count = { exactly = 4 } }    the count is four
"""

from collections.abc import Collection, Sequence
from functools import partial
from math import inf
from operator import mul
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant.bounds import Bounds
from cluck.games.chicken.parts.moves import CounterId, Places, check_counter
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.chicken.text.counters import CounterWords

COUNT = "count"
"""It is tested like a counter, unless a variant has a counter of that id."""
SOME = Bounds(at_least=1)

Tests = dict[CounterId, Bounds]
Written = CounterId | Tests | Annotated[tuple[CounterId | Tests, ...], Meta(max_length=12)] | None


def _tests_in(written: Written) -> list[tuple[CounterId, Bounds]]:
    if written is None:
        return []
    if isinstance(written, str):
        return [(written, SOME)]
    if isinstance(written, dict):
        return list(written.items())
    return [test for entry in written for test in _tests_in(entry)]


def check_condition(key: str, written: Written, counters: Collection[CounterId]) -> None:
    named = set()
    for name, bounds in _tests_in(written):
        check_counter(key, name, [*counters, COUNT])
        if name in named:
            raise BadKey(key, Phrase("fault.named_twice", name=quote(name)))
        named.add(name)
        bounds.check(f"{key}.{name}")


class Condition(Struct, frozen=True):
    """With no tests, it always holds."""

    tests: Tests

    @classmethod
    def of(cls, written: Written) -> "Condition":
        return cls(dict(_tests_in(written)))

    def holds(self, yard: Sequence[int], places: Places, worths: Sequence[int]) -> bool:
        for name, bounds in self.tests.items():
            number = yard[places[name]] if name in places else sum(map(mul, yard, worths))
            if not bounds.allows(number):
                return False
        return True

    # What can be known of it beforehand

    @property
    def only_counter(self) -> CounterId | None:
        """The counter, if all that it asks is whether there is something on that."""
        if list(self.tests.values()) == [SOME]:
            return next(iter(self.tests))
        return None

    def lacking(self, empty: Collection[CounterId]) -> list[CounterId]:
        """Those of these counters that it needs something on."""
        return [name for name, bounds in self.tests.items() if name in empty and bounds.least]

    def follows_from(self, other: "Condition") -> bool:
        """Whether it is sure to hold whenever the other does."""
        for name, bounds in self.tests.items():
            if name not in other.tests:
                return False
            lowest, highest = _ends(bounds)
            other_lowest, other_highest = _ends(other.tests[name])
            if other_lowest < lowest or other_highest > highest:
                return False
        return True

    # Its words

    def words(self, counters: "CounterWords") -> str:
        """Such as "the yard has a dog and at least three free eggs"."""
        say = counters.say
        only = self.only_counter
        if only and only in counters:
            return counters.phrase(only, "if")
        present = []
        further = []
        for name, bounds in self.tests.items():
            if name not in counters:
                further.append(say("variant.if.count", bounds=bounds.words(say, say.number)))
            elif bounds.most == 0:
                further.append(counters.phrase(name, "none"))
            elif bounds == SOME:
                present.append(counters.one_held(name))
            elif counters.is_renamed(name):
                further.append(counters.so_often(name, bounds))
            else:
                present.append(bounds.words(say, partial(counters.held, name)))
        yard_has = [say("variant.if.yard", things=say.listed(present))] if present else []
        return say.listed(yard_has + further)


def _ends(bounds: Bounds) -> tuple[float, float]:
    """The count may be below zero, so `at_most` alone has no lower end."""
    has_lower_end = bounds.at_least is not None or bounds.exactly is not None
    return (bounds.least if has_lower_end else -inf, inf if bounds.most is None else bounds.most)
