"""The rules, as pure functions over an immutable state."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from cluck.engine.rules import Action, Chance, Event, Outcome, Rules, Seat, Step, View


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    grains_to_win: Annotated[int, Meta(ge=1, le=50)] = 10


class State(Struct, frozen=True):
    settings: Settings
    grains: tuple[int, ...]
    turn: Seat = 0
    scratching: bool = False


class Found(Event, frozen=True, tag="found"):
    seat: Seat
    grains: int


class PeckView(View, frozen=True, kw_only=True, tag="third_game"):
    grains: tuple[int, ...]
    grains_to_win: int
    turn: Seat


def start(settings: Settings, players: int) -> State:
    return State(settings, grains=(0,) * players)


def legal(state: State, seat: Seat | None) -> tuple[Action, ...]:
    if seat != state.turn or state.scratching or outcome(state):
        return ()
    return ("peck", "scratch")


def act(state: State, seat: Seat, action: Action) -> Step[State]:
    if action == "scratch":
        return Step(replace(state, scratching=True))
    return find(state, 1)


def chance(state: State) -> Chance | None:
    return Chance("grains", (0, 1, 2, 3)) if state.scratching else None


def find(state: State, found: int) -> Step[State]:
    """The player takes what they found, and the turn passes."""
    grains = list(state.grains)
    grains[state.turn] += found
    next_turn = (state.turn + 1) % len(grains)
    return Step(State(state.settings, tuple(grains), next_turn), (Found(state.turn, found),))


def view(state: State, seat: Seat | None) -> PeckView:
    return PeckView(
        seat=seat,
        legal=legal(state, seat),
        grains=state.grains,
        grains_to_win=state.settings.grains_to_win,
        turn=state.turn,
    )


def outcome(state: State) -> Outcome | None:
    most = max(state.grains)
    if most < state.settings.grains_to_win:
        return None
    return Outcome(winners=(state.grains.index(most),), reason="enough_grains", scores=state.grains)


RULES = Rules(
    name="third_game",
    version=1,
    players=range(2, 5),
    settings=Settings,
    start=start,
    legal=legal,
    act=act,
    chance=chance,
    draw=find,
    # The table never steps in, as it would with a clock.
    calls=lambda state: (),
    call=lambda state, action: Step(state),
    view=view,
    # Nothing is secret, so a replay shows what a watcher saw.
    reveal=lambda state: view(state, None),
    outcome=outcome,
)
