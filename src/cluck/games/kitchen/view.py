"""What a seat knows in Chicken in the Kitchen."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Action, Seat, View
from cluck.engine.variant import Variant
from cluck.games.kitchen import rules
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.cards import Card, is_chicken
from cluck.games.kitchen.rulebook import Rulebook, rulebook
from cluck.games.kitchen.state import Player, State

ViewPhase = Literal["lot", "roll", "rolling", "room", "accuse", "over"]
"""`roll`, `room` and `accuse` ask a player. `room` is the question of whichever room they have landed in."""


class PlayerView(Struct, frozen=True, gc=False):
    space: int
    eggs: int
    shown: bool
    """Whether the whole table has seen this player's card."""
    card: Card | None
    """Set for your own card and for a shown one, as is `chicken`."""
    chicken: bool | None
    misses_turn: bool = False


class KitchenView(View, frozen=True, tag="kitchen"):
    phase: ViewPhase
    turn: Seat
    turns: int
    players: tuple[PlayerView, ...]
    cards_left: int
    board: Board
    eggs_to_win: int
    bathroom_redraw: bool

    @property
    def rulebook(self) -> Rulebook:
        return rulebook(Variant.of(self.variant), self.board, self.eggs_to_win, self.bathroom_redraw)


def view(state: State, seat: Seat | None) -> KitchenView:
    players = _as_all_see(state.players)
    if seat is None:
        return _view(state, None, (), players)
    players = (*players[:seat], _face_up(state.players[seat]), *players[seat + 1 :])
    return _view(state, seat, rules.legal(state, seat), players)


def reveal(state: State) -> KitchenView:
    players = tuple(_face_up(player) for player in state.players)
    return _view(state, None, (), players)


def view_phase(state: State) -> ViewPhase:
    match state.phase:
        case "land" | "starting" | "using":
            return "room"
        case other:
            return other


@lru_cache(maxsize=1)  # A table asks for each seat's view of the same position in turn.
def _as_all_see(players: tuple[Player, ...]) -> tuple[PlayerView, ...]:
    seen = []
    for player in players:
        if player.shown:
            seen.append(_face_up(player))
        else:
            seen.append(PlayerView(player.space, player.eggs, False, None, None, player.misses_turn))
    return tuple(seen)


def _face_up(player: Player) -> PlayerView:
    chicken = is_chicken(player.card)
    return PlayerView(player.space, player.eggs, player.shown, player.card, chicken, player.misses_turn)


def _view(
    state: State, seat: Seat | None, legal: tuple[Action, ...], players: tuple[PlayerView, ...]
) -> KitchenView:
    settings = state.settings
    return KitchenView(
        seat=seat,
        legal=legal,
        phase=view_phase(state),
        turn=state.turn,
        turns=state.turns,
        players=players,
        cards_left=len(state.deck),
        board=settings.board,
        eggs_to_win=settings.eggs_to_win,
        bathroom_redraw=settings.bathroom_redraw,
        variant=settings.variant,
    )
