"""Effects are what a rule does: give eggs, swap two pawns, and so on.

An `Effect` is one entry of a variant file, such as `{ do = "move", who = "them", n = -2 }`. All that is known
about each kind stands in one class, which `definitions.py` lists. Carrying an effect out alters a `Scene`,
and reports `changes.py`, which are all that screens, bots and replays read.

A new kind of effect is such a class, a case in `lab/kernel/`, and its sentences in every language. The
checks, the bots, the editor and the rules in words all ask the definition.
"""

from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.definition import Definition, Situation
from cluck.games.kitchen.effects.definitions import DEFINITIONS, Verb

if TYPE_CHECKING:
    from cluck.games.kitchen.parts.conditions import Condition
    from cluck.games.kitchen.scene import Scene
    from cluck.games.kitchen.state import State

__all__ = ["EVERY_KIND", "Effect", "FullEffect", "Verb"]


class Effect(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    do: Verb
    who: Any = "me"
    """`me` meets the rule, and `them` is the other player. Or else `everyone`, or a condition."""
    n: int = 1
    per: str | None = None
    """Something that is counted for `me`, by which `n` is multiplied."""
    token: str | None = None
    to: Any = None
    """`me`, `them`, or a condition on a space."""
    way: Literal["forward", "back", "nearest"] = "forward"
    """Where to look for that space."""

    @cached_property
    def definition(self) -> Definition:
        return DEFINITIONS[self.do]

    @cached_property
    def needs_them(self) -> bool:
        is_between_us = self.who == "me" and self.definition.affects == "both"
        return is_between_us or "them" in (self.who, self.to)

    @property
    def is_nought(self) -> bool:
        """Whether it takes an amount, and that is 0."""
        return self.definition.amounts is not None and self.n == 0

    @property
    def gives_eggs(self) -> bool:
        """Whether it can leave somebody with more eggs."""
        return self.definition.stake == "eggs" and self.n > 0

    @property
    def sentence(self) -> str:
        """The end of its texts' keys, which start with `variant.effect.` and `do.`, `may.` or `they.`."""
        return self.definition.text_name(self)

    @property
    def picture(self) -> str:
        return self.definition.picture(self)


class FullEffect(Effect, frozen=True):
    """With its conditions read. `who` is then `me`, `them` or `group`, and `to` may be `place`."""

    group: "Condition | None" = None
    place: "Condition | None" = None

    @cached_property
    def is_simply_mine(self) -> bool:
        """Whether it happens to me alone, and by its own `n`, as most do."""
        return self.who == "me" and self.per is None and not self.needs_them

    def seats(self, state: "State", me: Seat, them: Seat | None) -> list[Seat]:
        """To whom it may happen, as far as the whole table can see, in the order of play from `me`."""
        if them is None and self.needs_them:
            return []
        needs_another = self.definition.affects == "both"
        if self.group is not None:
            seats = state.seats_from(me)[1:] if needs_another else state.seats_from(me)
            return [seat for seat in seats if self.group.may_hold(state, seat, me)]
        if them is not None and (needs_another or self.who == "them"):
            return [them]
        return [me]

    def amount(self, state: "State", me: Seat) -> int:
        return self.n if self.per is None else self.n * state.count(self.per, me)

    def carry_out(self, scene: "Scene") -> None:
        if self.is_simply_mine:
            self.definition.apply(scene, self, self.n, scene.me)
            return
        seats = self.seats(scene.state, scene.me, scene.them)
        if self.group is not None and self.group.cards is not None:
            for seat in seats:
                scene.give_away(seat)
            seats = [seat for seat in seats if self.group.allows(scene.state.hand(seat))]
        if seats:
            self.definition.apply_to_all(scene, self, self.amount(scene.state, scene.me), seats)

    def worth(self, situation: Situation) -> int:
        """What it gains `me` at once, in spaces. What helps another player counts against me."""
        definition = self.definition
        n = self.amount(situation.state, situation.me)
        seats = self.seats(situation.state, situation.me, situation.them)
        total = 0
        for seat in seats[:1] if definition.first_only else seats:
            gain = definition.worth(situation, self, n, seat)
            is_theirs = seat != situation.me and definition.affects == "either"
            total += -gain if is_theirs else gain
        return total


def _every_kind() -> tuple[Effect, ...]:
    for_me: list[Effect] = []
    for_them: list[Effect] = []
    for verb, definition in DEFINITIONS.items():
        goes_both_ways = definition.amounts is not None and -1 in definition.amounts
        signs = (1, -1) if goes_both_ways else (1,)
        for_me += [Effect(verb, "me", sign) for sign in signs]
        if definition.affects == "either":
            for_them += [Effect(verb, "them", sign) for sign in reversed(signs)]
    return (*for_me, *for_them)


EVERY_KIND = _every_kind()
"""One effect for each verb, sign and player, the commonest first. None has its `token` or `to` yet."""
