"""What a seat knows in Chicken Chicken: the card on top, and never the count."""

from typing import Literal

from msgspec.structs import replace

from cluck.core.pacing import Pace
from cluck.core.record import Reaction
from cluck.core.rules import Action, Seat, View
from cluck.games.chicken import rules
from cluck.games.chicken.cards import Bonus, Card
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.settings import HouseRule
from cluck.games.chicken.state import Phase, Result, State

Stage = Literal["ready", "countdown", "turning", "saying", "challenging", "replay", "result", "over"]


class ChickenView(View, frozen=True, tag="chicken"):
    phase: Phase
    round: int
    farmer: Seat
    scores: tuple[int, ...]
    top: Card | None
    number: int
    """How many cards are in the pile."""
    cards_left: int
    quacks: int
    """How often this seat has quacked at the duck on top."""
    sealed: Action | None
    """This seat's own sealed choice."""
    slapper: Seat | None
    said: int | None
    result: Result | None
    bonus: tuple[Bonus, ...]
    house_rules: tuple[HouseRule, ...]
    help: Beat | None = None
    """The yard after the card on top, for a seat that the host has granted it."""
    tempo_ms: int | None = None
    """How fast the cards are coming, at a table with a clock."""
    quacks_due: int = 0
    """How many quacks the card on top asks of each player."""
    lot: tuple[Seat, ...] = ()
    """Everyone who slapped, where several did in calm mode and `slapper` was drawn."""


class ChickenPace(Pace, frozen=True):
    """What everyone is told of the timing.

    In `replay` and `result` the rules are already at the next round, and the view's `result` is on show.

    Whoever controls the replay is offered `replay_pause` or `replay_play`, `replay_back`, `replay_next`
    and `replay_skip` among the view's legal actions.
    """

    stage: Stage
    replay_at: int = 0
    """How many of the result's cards the replay has shown."""
    replay_paused: bool = False
    photo_finish: tuple[Reaction, ...] = ()
    """Everyone who slapped in a close race, the winner first. Empty until the round is scored."""
    waiting_for: tuple[Seat, ...] = ()
    """Who has yet to answer in calm mode with no clock. Under a clock, silence is itself a secret."""


def view(state: State, seat: Seat | None) -> ChickenView:
    return ChickenView(
        seat=seat,
        legal=() if seat is None else rules.legal(state, seat),
        phase=state.phase,
        round=state.round,
        farmer=state.farmer,
        scores=state.scores,
        top=state.top,
        number=len(state.pile),
        cards_left=len(state.deck),
        quacks=state.quacks.count(seat),
        sealed=next((action for owner, action in state.sealed if owner == seat), None),
        slapper=state.slapper,
        said=state.said,
        result=state.result,
        bonus=state.settings.bonus,
        house_rules=state.settings.house_rules,
        quacks_due=state.quacks_due,
        lot=state.lot,
    )


def last_beat(state: State) -> Beat | None:
    return beats(state.pile, state.settings.house_rules)[-1] if state.pile else None


def reveal(state: State) -> ChickenView:
    return replace(view(state, None), help=last_beat(state))
