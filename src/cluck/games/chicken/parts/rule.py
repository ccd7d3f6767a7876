"""Cases and rules as a variant writes them, and the chain that either becomes."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct, field

from cluck.engine.variant import Unplayable
from cluck.games.chicken.parts.conditions import Condition, Written, check_condition
from cluck.games.chicken.parts.deeds import Deed
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF, Moment
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.locales.phrase import Phrase

MOST_RULES = 20
"""In all of a variant's lists together, with the five that score and win the printed game."""
MOST_REPEATS = 10


class Case(Deed, frozen=True, kw_only=True):
    """If the condition holds, the moves are made and the deed is done."""

    needs: Written = field(default=None, name="if")
    moves: Annotated[tuple[Move, ...], Meta(max_length=4)] = ()

    def check(self, key: str, counters: Collection[CounterId]) -> None:
        """Raises `BadKey`. `key` is where the case stands in its variant."""
        check_condition(f"{key}.if", self.needs, counters)
        for number, move in enumerate(self.moves, 1):
            move.check(f"{key}.moves[{number}]", counters)
        self.check_who(key)

    @cached_property
    def condition(self) -> Condition:
        return Condition.of(self.needs)

    @cached_property
    def deed(self) -> Deed | None:
        """None if it only moves things in the yard."""
        if not self.does_something:
            return None
        return Deed(**{name: getattr(self, name) for name in Deed.__struct_fields__})


class Rule(Case, frozen=True, kw_only=True):
    when: Moment
    repeat: bool = False
    """It is carried out again for as long as its `if` holds, up to `MOST_REPEATS` times."""
    otherwise: Case | None = None

    def chain(self, key: str, holder: str | None = None) -> "Chain":
        cases: dict[str, Case] = {key: self}
        if self.otherwise:
            cases[f"{key}.otherwise"] = self.otherwise
        times = MOST_REPEATS if self.repeat else 1
        return Chain(key, self.when, holder, tuple(cases.values()), tuple(cases), times)


Rules = Annotated[tuple[Rule, ...], Meta(max_length=MOST_RULES)]


class Chain(Struct, frozen=True):
    """At its moment, the first of its cases that applies is carried out, and no other."""

    key: str
    when: Moment
    holder: str | None
    """A card, or None for the game."""
    cases: tuple[Case, ...]
    case_keys: tuple[str, ...]
    """Where each case stands in the variant."""
    times: int = 1
    """How often its first case may be carried out in a row."""

    def keyed_cases(self) -> Iterator[tuple[str, Case]]:
        return zip(self.case_keys, self.cases, strict=True)

    @property
    def is_cards_job(self) -> bool:
        """Whether it is what one card does when it is turned."""
        return self.holder is not None and self.when == "turned"

    @property
    def moves(self) -> list[Move]:
        """Those of all its cases."""
        return [move for case in self.cases for move in case.moves]

    @property
    def counters_named(self) -> set[CounterId]:
        """Those that it tests, takes from or puts on."""
        return self.counters_read | {move.to for move in self.moves if move.to}

    @property
    def counters_read(self) -> set[CounterId]:
        """Those on which it depends what happens: it tests them, or takes from them."""
        tested = {name for case in self.cases for name in case.condition.tests}
        return tested | {move.source for move in self.moves if move.source}

    @property
    def steps(self) -> int:
        """How many tests and moves it has."""
        return sum(len(case.condition.tests) + len(case.moves) for case in self.cases)

    @property
    def used_up(self) -> list[CounterId]:
        """The counters that its first case needs and takes from, and puts nothing back on."""
        case = self.cases[0]
        taken = {move.source for move in case.moves if move.source}
        refilled = {move.to for move in case.moves}
        return case.condition.lacking(taken - refilled)

    def check_playable(self) -> None:
        """Its parts must fit its moment, and a rule that repeats must come to an end."""
        for key, case in self.keyed_cases():
            if case.moves and self.when in ENDINGS_OF:
                raise Unplayable(f"{key}.moves", Phrase("fault.moves_too_late"))
            if case.ritual != "none" and self.when not in CARD_MOMENTS:
                raise Unplayable(f"{key}.ritual", Phrase("fault.ritual_without_card"))
            if case.who in ("slapper", "challengers", "others") and self._acts_before_a_slap(case):
                raise Unplayable(f"{key}.who", Phrase("fault.no_slap_yet"))
        if self.times > 1 and not self.used_up:
            raise Unplayable(f"{self.key}.repeat", Phrase("fault.endless_repeat"))

    def _acts_before_a_slap(self, case: Case) -> bool:
        if self.when in ENDINGS_OF:
            return False
        return bool(case.say or case.dare) or (case.sits_out and self.when == "round_starts")
