"""Cards and counters, as a variant writes them.

A card is a list of cases. A case may need something to be in the yard, and has the moves that are then made.
"""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cluck.engine.variant import Thing
from cluck.games.chicken.parts.moves import CounterId, Move, Places, check_counter

CardId = str
Ritual = Literal["none", "quack", "say_count"]
"""What a card asks of the players. `say_count` also ends the round."""

MOST_CARDS = 120


class Counter(Thing, frozen=True, kw_only=True):
    """One kind of thing in the yard."""

    worth: Annotated[int, Meta(ge=0, le=5)] = 0


class Case(Struct, frozen=True, forbid_unknown_fields=True):
    needs: CounterId | None = field(default=None, name="if")
    moves: Annotated[tuple[Move, ...], Meta(max_length=4)] = ()

    def check(self, key: str, counters: Collection[CounterId]) -> None:
        if self.needs is not None:
            check_counter(f"{key}.if", self.needs, counters)
        for number, move in enumerate(self.moves, 1):
            move.check(f"{key}.moves[{number}]", counters)

    def applies(self, yard: Sequence[int], places: Places) -> bool:
        return self.needs is None or yard[places[self.needs]] > 0


class Card(Thing, frozen=True, kw_only=True):
    copies: Annotated[int, Meta(ge=0, le=MOST_CARDS)] = 1
    cases: Annotated[tuple[Case, ...], Meta(max_length=4)] = ()
    ritual: Ritual = "none"

    def check(self, key: str, counters: Collection[CounterId]) -> None:
        for number, case in enumerate(self.cases, 1):
            case.check(f"{key}.cases[{number}]", counters)

    def case_for(self, yard: Sequence[int], places: Places) -> Case | None:
        """The first case that applies is carried out, and no other."""
        for case in self.cases:
            if case.applies(yard, places):
                return case
        return None

    @property
    def moves(self) -> list[Move]:
        """Those of all its cases."""
        return [move for case in self.cases for move in case.moves]

    @property
    def cases_tried(self) -> tuple[Case, ...]:
        """Without the cases that an earlier one hides, by needing the same counter or none."""
        by_need: dict[CounterId | None, Case] = {}
        for case in self.cases:
            by_need.setdefault(case.needs, case)
            if case.needs is None:
                break
        return tuple(by_need.values())

    @property
    def moves_tried(self) -> list[Move]:
        return [move for case in self.cases_tried for move in case.moves]

    @property
    def counters_named(self) -> set[CounterId]:
        """Those that it needs, takes from or puts on."""
        named = {case.needs for case in self.cases}
        for move in self.moves:
            named |= {move.source, move.to}
        return _without_none(named)

    @property
    def counters_read(self) -> set[CounterId]:
        """Those on which it depends what the card does: it needs them, or takes from them."""
        needed = {case.needs for case in self.cases_tried}
        sources = {move.source for move in self.moves_tried}
        return _without_none(needed | sources)

    @property
    def counters_cleared(self) -> set[CounterId]:
        return _without_none({move.source for move in self.moves_tried if move.clears})


def _without_none(counters: set[CounterId | None]) -> set[CounterId]:
    return {counter for counter in counters if counter is not None}
