"""What a seat knows in Chicken Chicken: the card on top, and never the count."""

from msgspec.structs import replace

from cluck.core.rules import Action, Seat, View
from cluck.games.chicken import rules
from cluck.games.chicken.cards import Bonus, Card
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.settings import HouseRule
from cluck.games.chicken.state import Phase, Result, State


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
    )


def last_beat(state: State) -> Beat | None:
    return beats(state.pile, state.settings.house_rules)[-1] if state.pile else None


def reveal(state: State) -> ChickenView:
    return replace(view(state, None), help=last_beat(state))
