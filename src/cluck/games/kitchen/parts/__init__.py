"""Rules made of parts: who holds a rule, when it comes up, if it applies, who meets it, and what it does.

A `Rulebook` has the rules as they were written, short spellings and all. `reading.py` checks them, and is the
one place that spells them out as the `Parts` of this file. Whatever plays the game goes by these.

    conditions.py   what an `if`, a `pick`, a `who` or a `to` can ask
    reading.py      from a rulebook to its parts
    playable.py     the checks of the whole: somebody can win, and no turn goes round in circles
    chains.py       which rule sets off which, and how long that can go on
    circles.py      the chains that never end
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition

if TYPE_CHECKING:
    from cluck.games.kitchen.state import State

When = Literal[
    "start", "roll", "pass", "pass_back", "land", "after_move", "accuse", "right", "wrong", "end", "drawn"
]
"""In the order of a turn. A surprise may be `drawn` at any point of it."""
IN_ACCUSATION: tuple[When, ...] = ("accuse", "right", "wrong")
Who = Literal["me", "them", "others", "everyone"]
RuleId = str
"""Such as `rooms.kitchen.start`, `cards.king.1` or `rules.2`."""

ACCUSE: RuleId = "accuse"
"""The rule that offers an accusation. Its id is its action."""
REPLACE_CARD: RuleId = "accusation.replace_card"
"""The rule that ends an accusation."""


class FullRule(Struct, frozen=True, kw_only=True, dict=True):
    """A rule with every part spelled out. It has three names, each for a reader of its own:

                 is for                        the Kitchen's rule     a king's first rule
    id           events, tasks and texts       rooms.kitchen.start    cards.king.1
    written_at   messages about a variant      rooms.kitchen.start    cards.king.rules[1]
    action       the player who uses it        redraw                 cards.king.1
    """

    id: RuleId
    written_at: str
    """The key under which a variant's file has it."""
    when: When
    effects: tuple[FullEffect, ...]
    otherwise: tuple[FullEffect, ...] = ()
    """For when the effects do not happen: the rule does not apply, or is declined."""
    action: str = ""
    """A rule with a `pick` has the seat added: `swap:2`."""
    name: str = ""
    """What the variant has players call it, if anything."""
    # Who holds it. With none of these, the game does.
    room: RoomId = ""
    card: str = ""
    surprise: str = ""

    who: Who = "me"
    condition: Condition = ALWAYS
    """On the player who meets it. It includes holding the card whose rule it is."""
    their_condition: Condition = ALWAYS
    """On the other player. If it fails on their secret card, `otherwise` happens."""
    may: bool = False
    """Whether the player can decline it."""
    pick: Condition | None = None
    """Who can be picked as the other player. None if nobody is picked."""
    is_verdict: bool = False
    """Whether it settles an accusation."""

    def does(self, verb: Verb) -> bool:
        """Among its effects, or its `otherwise`."""
        return any(effect.do == verb for effect in self.effects + self.otherwise)

    @cached_property
    def shows_card_itself(self) -> bool:
        """Whether its effects are sure to show the card with which it is used."""
        if self.their_condition != ALWAYS:
            return False
        for effect in self.effects:
            if effect.do == "show" and effect.who == "me":
                return True
            if effect.definition.stake == "card":
                break
        return False

    @cached_property
    def only_pays(self) -> bool:
        """Whether it can only change the player's own eggs, unasked. A pawn need not pause for that."""
        asks = self.may or self.pick is not None
        is_about_others = self.who != "me" or self.their_condition != ALWAYS
        if asks or is_about_others or self.condition.cards is not None:
            return False
        return all(effect.do == "eggs" and effect.who == "me" for effect in self.effects + self.otherwise)


@dataclass(frozen=True, slots=True, eq=False)
class Parts:
    """It is equal only to itself, and so is quick to look up."""

    rules: Mapping[RuleId, FullRule]
    at: Mapping[When, Mapping[RoomId, tuple[FullRule, ...]]]
    """The rules that come up at a moment in a room, in their order."""
    moments: frozenset[When]
    """Those at which any rule comes up."""
    verdicts: Mapping[RoomId, FullRule]
    """What settles an accusation of somebody in each room. It is right if `their_condition` holds."""
    goal: Condition | None
    """Whoever meets this wins at once. None where winning has a moment of its own."""
    goal_eggs: int
    """The goal's `fewest_eggs`. It spares asking the rest after every rule."""

    def winner(self, state: "State") -> Seat | None:
        """Whoever has won, or meets the goal. Of several, the first from the player whose turn it is."""
        if state.won_by is not None or self.goal is None:
            return state.won_by
        for player in state.players:
            if player.eggs >= self.goal_eggs:
                return _first_to_meet(self.goal, state)
        return None


def _first_to_meet(goal: Condition, state: "State") -> Seat | None:
    for seat in state.seats_from(state.turn):
        if goal.may_hold(state, seat, seat):
            return seat
    return None
