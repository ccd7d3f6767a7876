"""What a seat knows in Chicken in the Kitchen."""

from collections.abc import Container

from msgspec import Struct

from cluck.core.rules import Seat, View
from cluck.games.kitchen import rules
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.state import Phase, State


class PlayerView(Struct, frozen=True, gc=False):
    space: int
    eggs: int
    shown: bool
    """Whether the whole table has seen this player's card."""
    card: Card | None
    """Set for your own card and for a shown one, as is `chicken`."""
    chicken: bool | None


class KitchenView(View, frozen=True, tag="kitchen"):
    phase: Phase
    turn: Seat
    turns: int
    players: tuple[PlayerView, ...]
    cards_left: int
    board: Board
    eggs_to_win: int
    bathroom_redraw: bool


def view(state: State, seat: Seat | None) -> KitchenView:
    return _view(state, seat, (seat,))


def reveal(state: State) -> KitchenView:
    return _view(state, None, range(len(state.players)))


def _view(state: State, seat: Seat | None, open_hands: Container[Seat | None]) -> KitchenView:
    settings = state.settings
    players = [
        PlayerView(player.space, player.eggs, player.shown, player.card, is_chicken(player.card))
        if player.shown or holder in open_hands
        else PlayerView(player.space, player.eggs, False, None, None)
        for holder, player in enumerate(state.players)
    ]
    return KitchenView(
        seat=seat,
        legal=() if seat is None else rules.legal(state, seat),
        phase=state.phase,
        turn=state.turn,
        turns=state.turns,
        players=tuple(players),
        cards_left=len(state.deck),
        board=settings.board,
        eggs_to_win=settings.eggs_to_win,
        bathroom_redraw=settings.bathroom_redraw,
    )
