"""Effects are what a room's rule or an accusation does: give eggs, swap two pawns, and so on.

An `Effect` is one entry of a variant file, such as `{ do = "move", who = "them", n = -2 }`. All that is known
about each kind stands in its class in `definitions.py`. Carrying an effect out reports `changes.py`, which
are all that screens, bots and replays read, and each of which can be undone.

A new kind of effect is a class in `definitions.py`, a case in `lab/kernel.py`, and its sentences in every
language. The checks, the bots, the editor and the rules in words all ask the definition.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec import Struct

from cluck.engine.rules import Seat
from cluck.games.kitchen.effects.changes import Change
from cluck.games.kitchen.effects.definitions import DEFINITIONS, Definition, Verb

if TYPE_CHECKING:
    from cluck.games.kitchen.state import State

__all__ = ["EVERY_KIND", "Effect", "Progress", "Verb", "carry_out"]


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    do: Verb
    who: Literal["me", "them"] = "me"
    """`me` is the player whose turn it is. `them` is the one who was picked or accused."""
    n: int = 1

    @property
    def definition(self) -> Definition:
        return DEFINITIONS[self.do]

    @property
    def needs_them(self) -> bool:
        return self.who == "them" or self.definition.affects == "both"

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
        """The end of its texts' keys, which start with `variant.effect.do.` and `variant.effect.may.`."""
        word = self.definition.word(self)
        return f"{word}.{self.who}" if self.definition.affects == "either" else word

    @property
    def picture(self) -> str:
        return self.definition.picture(self)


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
"""One effect for each sentence that there is, the commonest first."""


class Progress(NamedTuple):
    state: "State"
    changes: tuple[Change, ...]
    left: tuple[Effect, ...]
    """The effects that must wait until a card has been dealt."""


def carry_out(state: "State", effects: Sequence[Effect], them: Seat | None) -> Progress:
    """Apply effects in order, for the player whose turn it is."""
    if them is None:
        them = state.turn
    changes: tuple[Change, ...] = ()
    for done, effect in enumerate(effects):
        if done:
            left = effects[done:]
            if state.drawing is not None:
                return Progress(state, changes, tuple(left))
            if _only_chance(left) and state.winner is not None:
                break  # Once the game is won, nobody draws or rolls for nothing.
        seat = them if effect.who == "them" else state.turn
        state, made = DEFINITIONS[effect.do].apply(state, effect.n, seat, them)
        changes += made
    return Progress(state, changes, ())


def _only_chance(effects: Sequence[Effect]) -> bool:
    return all(DEFINITIONS[effect.do].calls_on_chance for effect in effects)
