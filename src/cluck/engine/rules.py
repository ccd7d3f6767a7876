"""What a game's rules are: pure functions over an immutable state.

A state waits for chance, or for some seats and the table's clock. Nothing here knows the time or
holds a random generator: whoever runs the game supplies both, as inputs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct, json

JsonObject = dict[str, Any]
Seat = int
Action = str
"""A word, with a number after a colon where one is needed: `roll`, `accuse:2`, `say:4`."""
Drawn = int | str
"""What chance decided: a die's face, a card, or a seat drawn by lot."""

AT_CHANCE = "This view is of a game that has stopped at chance. Draw first, and take the view then."


def split_action(action: Action) -> tuple[str, int]:
    """An action's word and its number, which is -1 where it has none."""
    word, _, number = action.partition(":")
    if not number:
        return word, -1
    return word, int(number)


class Chance(Struct, frozen=True):
    """One of `options` is to be drawn. Each entry is as likely as any other, and entries may repeat."""

    kind: str
    options: Sequence[Drawn]


class Event(Struct, frozen=True, tag_field="type", gc=False):
    """Something that happened. Everyone may see it, unless it is a `Secret`."""

    @property
    def type(self) -> str:
        """Its name, as on the wire: `turned`, `accused`."""
        return str(self.__struct_config__.tag)

    def to_dict(self) -> JsonObject:
        """As on the wire: plain dicts, lists, texts and numbers."""
        return json.decode(json.encode(self), type=JsonObject)


class Secret(Event, frozen=True):
    """An event that only one seat may see."""

    seat: Seat


def seen_by(events: Sequence[Event], seats: Sequence[Seat]) -> list[Event]:
    """The events that someone holding these seats may see. A watcher holds none."""
    return [event for event in events if not isinstance(event, Secret) or event.seat in seats]


class View(Struct, frozen=True, kw_only=True, tag_field="game"):
    """What one seat knows, and what it may do now. A watcher's `seat` is None."""

    seat: Seat | None
    legal: tuple[Action, ...]
    variant: JsonObject | None = None
    """The game's setting. It is left out on the wire and in replays, which give the settings once."""

    def to_dict(self) -> JsonObject:
        """As on the wire: plain dicts, lists, texts and numbers."""
        return json.decode(json.encode(self), type=JsonObject)


class Outcome(Struct, frozen=True):
    """How a game ended: who won, why, and every seat's score."""

    winners: tuple[Seat, ...]
    reason: str
    scores: tuple[int, ...]


State = TypeVar("State")


class Step(Struct, Generic[State], gc=False):
    """The state after an input, and what happened on the way."""

    state: State
    events: tuple[Event, ...] = ()

    def after(self, *earlier: Event) -> "Step[State]":
        """The same step, with these events before its own."""
        return Step(self.state, earlier + self.events)


class Position(NamedTuple, Generic[State]):
    """A game under way, with no record of how it came about."""

    settings: Struct
    players: int
    state: State


@dataclass(frozen=True)
class Rules(Generic[State]):
    """One game's rules. `act`, `call` and `draw` trust their input: `Match` checks it first."""

    name: str
    version: int
    """Goes up when a record of the version before would play out differently."""
    players: range
    settings: type[Struct]
    start: Callable[[Any, int], State]
    """The first state, from the settings and the number of players."""
    chance: Callable[[State], Chance | None]
    """What must be drawn before anyone can act, if anything."""
    legal: Callable[[State, Seat], tuple[Action, ...]]
    """What a seat may do now."""
    calls: Callable[[State], tuple[Action, ...]]
    """What the table itself may do now, such as a timeout or a redeal."""
    draw: Callable[[State, Any], Step[State]]
    """Takes one of the options of `chance`."""
    act: Callable[[State, Seat, Action], Step[State]]
    """Takes one of a seat's `legal` actions."""
    call: Callable[[State, Action], Step[State]]
    """Takes one of the table's `calls`."""
    view: Callable[[State, Seat | None], View]
    reveal: Callable[[State], View]
    """A view with every secret in it, for replays of finished games."""
    outcome: Callable[[State], Outcome | None]
    sample: Callable[[Any, Sequence[Event], Random], Position[State]] | None = None
    """Draws a position that fits a seat's view and events. It is for programs that search."""
    earlier: "Rules[State] | None" = None
    """The version before, by which its records still replay."""
