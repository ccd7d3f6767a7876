"""What a seat knows in Chicken in the Kitchen."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from cluck.engine.rules import Action, Seat, View
from cluck.engine.variant import Variant
from cluck.games.kitchen import rules
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.progress import Progress
from cluck.games.kitchen.rulebook import Rulebook, rulebook
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State

ViewPhase = Literal["lot", "roll", "rolling", "room", "accuse", "over"]
"""As `Phase`, but with `room` for all that a rule waits for, whether or not a room holds it."""


class PlayerView(Struct, frozen=True, gc=False):
    space: int
    eggs: int
    shown: bool
    """Whether the whole table has seen this player's card."""
    card: Card | None
    """Set for your own card, a shown one, and one that you have seen, as is `chicken`."""
    chicken: bool | None
    misses_turn: bool = False
    given_away: bool = False
    """Whether it is shown only because a rule would have told it anyway."""
    seen_by: tuple[Seat, ...] = ()
    """The others who know it."""
    plays_again: bool = False


class KitchenView(View, frozen=True, tag="kitchen"):
    phase: ViewPhase
    turn: Seat
    turns: int
    players: tuple[PlayerView, ...]
    cards_left: int
    board: Board
    eggs_to_win: int
    bathroom_redraw: bool
    asked: Seat
    """The player who is to answer. A rule may ask somebody whose turn it is not."""
    progress: Progress
    tokens: tuple[tuple[int, ...], ...]
    """The piles of each of the rulebook's tokens."""
    surprises: tuple[str, ...]
    """Those that are left in the open deck."""
    surprise: str | None
    """The one that lies face up."""
    winner: Seat | None

    @property
    def rulebook(self) -> Rulebook:
        return rulebook(Variant.of(self.variant), self.board, self.eggs_to_win, self.bathroom_redraw)


def view(state: State, seat: Seat | None) -> KitchenView:
    chickens = state.settings.rulebook.chickens
    players = _as_all_see(state.players, chickens)
    if seat is None:
        return _view(state, None, (), players)
    known = list(players)
    for holder, player in enumerate(state.players):
        if holder == seat or seat in player.seen_by:
            known[holder] = _with_card(player, player.card, player.card in chickens)
    return _view(state, seat, rules.legal(state, seat), tuple(known))


def reveal(state: State) -> KitchenView:
    chickens = state.settings.rulebook.chickens
    players = tuple(_with_card(player, player.card, player.card in chickens) for player in state.players)
    return _view(state, None, (), players)


def view_phase(state: State) -> ViewPhase:
    match state.phase:
        case "choose" | "using" | "surprise":
            return "room"
        case other:
            return other


def known_state(view: KitchenView) -> State:
    """The position as far as a view tells it: with no deck, and None for each card that is not known."""
    players = [
        Player(
            seen.space,
            seen.eggs,
            seen.card,
            seen.shown and not seen.given_away,
            seen.misses_turn,
            seen.given_away,
            seen.seen_by,
            seen.plays_again,
        )
        for seen in view.players
    ]
    return State(
        _settings(Variant.of(view.variant), view.board, view.eggs_to_win, view.bathroom_redraw),
        tuple(players),
        deck=(),
        phase="choose" if view.phase == "room" else view.phase,
        turn=view.turn,
        turns=view.turns,
        progress=view.progress,
        tokens=view.tokens,
        surprises=view.surprises,
        surprise=view.surprise,
        won_by=view.winner,
    )


@lru_cache(maxsize=16)
def _settings(variant: Variant | None, board: Board, eggs_to_win: int, bathroom_redraw: bool) -> Settings:
    return Settings(board, eggs_to_win, bathroom_redraw, variant=variant)


@lru_cache(maxsize=1)  # A table asks for each seat's view of the same position in turn.
def _as_all_see(players: tuple[Player, ...], chickens: frozenset[Card]) -> tuple[PlayerView, ...]:
    seen = []
    for player in players:
        if player.face_up:
            seen.append(_with_card(player, player.card, player.card in chickens))
        else:
            seen.append(_with_card(player, None, None))
    return tuple(seen)


def _with_card(player: Player, card: Card | None, chicken: bool | None) -> PlayerView:
    return PlayerView(
        player.space,
        player.eggs,
        player.shown or player.given_away,
        card,
        chicken,
        player.misses_turn,
        player.given_away,
        player.seen_by,
        player.plays_again,
    )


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
        asked=state.asked,
        progress=state.progress,
        tokens=state.tokens,
        surprises=state.surprises,
        surprise=state.surprise,
        winner=state.won_by,
    )
