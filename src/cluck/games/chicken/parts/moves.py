"""What a rule can do to the yard. A move's limits, its effect and its sentence stand here together.

A move takes things from one counter and puts them on another. Which ends it names decides what it is:

    { to = "egg" }                adds an egg, from an endless supply
    { from = "dog" }              takes a dog away
    { from = "egg", to = "hen" }  turns an egg into a sitting hen
"""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct, field

from cluck.engine.input.plain_data import BadKey, check_known
from cluck.locales.phrase import Phrase

if TYPE_CHECKING:
    from cluck.games.chicken.text.counters import CounterWords

CounterId = str
Places = Mapping[CounterId, int]
"""Where each counter stands in a yard."""
Worth = dict[CounterId | None, int]
"""What one thing on each counter is worth. None is outside the yard, where it is worth nothing."""


class Move(Struct, frozen=True, forbid_unknown_fields=True):
    """Takes `n` from a counter, or as many as it has. No `from` is an endless supply, and no `to` is away."""

    source: CounterId | None = field(default=None, name="from")
    to: CounterId | None = None
    n: Annotated[int, Meta(ge=1, le=5)] | Literal["all"] = 1

    # Its limits

    def check(self, key: str, counters: Collection[CounterId]) -> None:
        """Raises `BadKey`. `key` is where the move stands in its variant."""
        if self.source is not None:
            check_counter(f"{key}.from", self.source, counters)
        if self.to is not None:
            check_counter(f"{key}.to", self.to, counters)
        if self.source is None and self.to is None:
            raise BadKey(key, Phrase("fault.empty_move"))
        if self.source is None and self.n == "all":
            raise BadKey(f"{key}.n", Phrase("fault.all_of_supply"))

    # What it does

    def carry_out(self, yard: list[int], places: Places) -> int:
        """Changes the yard, and gives how many things were moved."""
        if self.source is None:
            moved = int(self.n)
        else:
            there = yard[places[self.source]]
            moved = there if self.n == "all" else min(self.n, there)
            yard[places[self.source]] -= moved
        if self.to is not None:
            yard[places[self.to]] += moved
        return moved

    @property
    def supplied(self) -> int:
        """How many new things it brings into the yard."""
        return int(self.n) if self.source is None else 0

    @property
    def clears(self) -> bool:
        """Whether it takes all that is on its counter out of the yard."""
        return self.n == "all" and self.to is None

    def gain(self, worth: Worth) -> int:
        """How much the count rises for each thing that is moved."""
        return worth[self.to] - worth[self.source]

    # Its sentence

    def clause(self, words: "CounterWords", is_sure: bool = False) -> str:
        """Such as "add two eggs". It `is_sure` where its counter is known to have enough."""
        if self.source is None:
            assert self.to is not None
            key = "variant.move.wait" if words.waits(self.to) else "variant.move.add"
            return words.say(key, what=words.amount(self.to, self.n))
        if self.to is None:
            clause = words.say("variant.move.take", what=words.amount(self.source, self.n))
        else:
            clause = self._turning_clause(words, self.source, self.to)
        if is_sure or self.n == "all":
            return clause
        return words.say("variant.move.if_any" if self.n == 1 else "variant.move.at_most", move=clause)

    def _turning_clause(self, words: "CounterWords", source: CounterId, to: CounterId) -> str:
        # Some pairs of printed counters have words of their own, such as "sit a hen on an egg".
        idiom = f"variant.idiom.{source}.{to}"
        renamed = words.is_renamed(source) or words.is_renamed(to)
        if words.say.has(idiom) and not renamed:
            if self.n == "all":
                return words.say(f"{idiom}.all")
            return words.say(idiom, count=self.n)
        result = words.amount(to, 1) if self.n == 1 else words.phrase(to, "many")
        return words.say("variant.move.turn", what=words.amount(source, self.n), result=result)


def check_counter(key: str, counter: CounterId, counters: Collection[CounterId]) -> None:
    check_known(key, counter, counters, Phrase("fault.noun.counter"))


def best_worth(worth: Worth, moves: Collection[Move]) -> Worth:
    """The most that one thing on each counter could come to be worth, through any run of these moves."""
    best = dict(worth)
    # A run that visits no counter twice is no longer than this.
    for _ in worth:
        for move in moves:
            if move.source is not None:
                best[move.source] = max(best[move.source], best[move.to])
    return best
