"""The `GameSpec`: all that the rest of Cluck knows of a game.

What a table needs is in the spec itself. Everything else is a `Part`, which is imported when first needed.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from msgspec import Struct

from cluck.engine.bot import Bot
from cluck.engine.description import Description
from cluck.engine.match import Match
from cluck.engine.pacing import Pace, Pacing, TableContext
from cluck.engine.playtest import Tally
from cluck.engine.rules import Drawn, Event, JsonObject, Rules, Seat, State, View

if TYPE_CHECKING:
    from cluck.cli.game_options import Commands
    from cluck.cli.narration import Narrator
    from cluck.engine.editor import Editor
    from cluck.lab.play_outs import PlayOuts
    from cluck.lab.report.game_report import Report
    from cluck.lab.run import Run
    from cluck.printing.kit import KitDesign
    from cluck.rl.environment import Environment
    from cluck.routes.route import Route

T = TypeVar("T", covariant=True)


@dataclass(frozen=True)
class Part(Generic[T]):
    """An optional part of a game. It is named, not imported, so that only those who use it wait for it."""

    name: str
    """A module and something in it, as in `"package.module:NAME"`."""

    def load(self) -> T:
        return cast(T, resolve_name(self.name))


class Fact(Struct, frozen=True):
    """Something worth telling about a finished game, such as its quickest slap."""

    kind: str
    seat: Seat
    value: int


def leader(kind: str, counts: Mapping[Seat, int]) -> list[Fact]:
    """A fact about the seat with the highest count, if one stands alone above zero."""
    best = max(counts.values(), default=0)
    seats = [seat for seat, count in counts.items() if count == best]
    return [Fact(kind, seats[0], best)] if best > 0 and len(seats) == 1 else []


@dataclass(frozen=True)
class Lesson(Generic[State]):
    """An ordinary game for one learner, in seat 0, with scripted chance and a coach."""

    settings: Struct
    opponent: type[Bot] | None = None
    chance: Callable[[State], Drawn | None] = lambda state: None
    """The outcome that this state should get. None, or an impossible one, leaves it to chance."""
    coach: Callable[[State], str | None] = lambda state: None
    """The catalogue key of what to tell the learner in this state."""
    with_aid: bool = False
    """Whether the learner has the game's memory aid."""
    pacing: Callable[[Match[State], TableContext], Pacing[State]] | None = None
    """In place of the game's own."""


@dataclass(frozen=True)
class GameSpec(Generic[State]):
    folder: Path
    """The game's own folder, with its `web/`, its art, its texts and its example `variants/`."""
    rules: Rules[State]
    pacing: Callable[[Match[State], TableContext], Pacing[State]]
    view_type: type[View]
    pace_type: type[Pace]
    event_types: tuple[type[Event], ...]
    describe: Callable[[Any, str], Description]
    """The game with these settings, in words of that language."""
    stand_in: type[Bot]
    """Plays for someone who is away."""
    stand_ins_finish: bool = False
    """Whether stand-ins alone would bring a game to its end. If not, it waits for a player."""
    bots: Mapping[str, type[Bot]] = field(default_factory=dict)
    """By name, weakest first."""
    default_bot: str = ""
    adviser: type[Bot] | None = None
    """Gives hints."""
    races: bool = False
    """Whether reaction times count, so that round trips must be watched closely."""
    facts: Callable[[Match[State]], list[Fact]] = lambda match: []
    tally: Callable[[Match[State]], Tally] | None = None
    essentials: Callable[[Any], object] = lambda settings: settings
    """What is equal for games by the same rules: no names, pictures or clocks, and nothing out of play."""
    reseat: Callable[[Any, Mapping[Seat, Seat]], Struct] = lambda settings, moved: settings
    """The settings after seats have left. `moved` gives the new number of each seat that stays."""
    apart_from_variant: Callable[[JsonObject], JsonObject] = lambda settings: settings
    """The settings that stay for another variant. What was chosen on top of the last one goes with it."""
    presets: Mapping[str, Struct] = field(default_factory=dict)
    lesson: Lesson[State] | None = None

    # The optional parts. Their types are quoted, and imported under TYPE_CHECKING.
    commands: "Part[Commands] | None" = None
    """Its options of the shared commands."""
    narration: "Part[type[Narrator]] | None" = None
    """Its words for `cluck replay`."""
    routes: "Part[tuple[Route, ...]] | None" = None
    """Requests of its own, beside the shared ones."""
    environment: "Part[type[Environment[Any, Any]]] | None" = None
    """For reinforcement learning."""
    simulation: "Part[type[Run[Any]]] | None" = None
    """How bots play it in the lab. Without this, they play it on its plain rules."""
    play_outs: "Part[PlayOuts] | None" = None
    """For `cluck.play_out`."""
    report: "Part[Report] | None" = None
    """What the lab measures and says of a variant."""
    editor: "Part[Editor[Any]] | None" = None
    """What the workshop needs to edit its variants."""
    kit: "Part[KitDesign] | None" = None
    """What `cluck print` makes of it."""

    @property
    def parts(self) -> dict[str, Part[object]]:
        """The optional parts that this game has, by the name of their field."""
        return {name: part for name, part in vars(self).items() if isinstance(part, Part)}

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def has_variants(self) -> bool:
        return "variant" in self.rules.settings.__struct_fields__

    @property
    def multiplayer(self) -> bool:
        """A game for one is opened only as a lesson."""
        return self.rules.players[-1] > 1
