"""Cards and counters, as a variant writes them."""

from typing import Annotated

from msgspec import Meta

from cluck.engine.variant import Thing
from cluck.games.chicken.parts.deeds import Ritual, Word
from cluck.games.chicken.parts.rule import Case, Chain, Rules

CardId = str

MOST_CARDS = 120


class Counter(Thing, frozen=True, kw_only=True):
    """One kind of thing in the yard."""

    worth: Annotated[int, Meta(ge=-5, le=5)] = 0
    raises_target: Annotated[int, Meta(ge=-5, le=5)] = 0
    """How many more eggs a slap needs for each one."""


class Card(Thing, frozen=True, kw_only=True):
    """`cases`, `ritual` and `say` are short spellings of rules for when it is turned."""

    copies: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 1
    cases: Annotated[tuple[Case, ...], Meta(max_length=4)] = ()
    ritual: Ritual = "none"
    say: Word = ""
    rules: Rules = ()

    @property
    def call(self) -> Case:
        """What it always asks of the players."""
        return Case(ritual=self.ritual, say=self.say)

    def chains(self, id: CardId) -> tuple[Chain, ...]:
        """All that it holds, however that is spelled."""
        key = f"cards.{id}"
        chains = []
        if self.cases:
            case_keys = tuple(f"{key}.cases[{number}]" for number, _ in enumerate(self.cases, 1))
            chains.append(Chain(f"{key}.cases", "turned", id, self.cases, case_keys))
        if self.call.does_something:
            chains.append(Chain(key, "turned", id, (self.call,), (key,)))
        for number, rule in enumerate(self.rules, 1):
            chains.append(rule.chain(f"{key}.rules[{number}]", id))
        return tuple(chains)
