"""A position in Chicken in the Kitchen, and the small changes that the rules are made of."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from cluck.core.rules import Seat
from cluck.games.kitchen.board import HOUSE, Board, Room, check_board
from cluck.games.kitchen.cards import DECK, Card

Phase = Literal["lot", "roll", "rolling", "swap", "bathroom", "accuse", "over"]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    board: Board = HOUSE
    eggs_to_win: Annotated[int, Meta(ge=3, le=10)] = 5
    bathroom_redraw: bool = False
    first: Annotated[int, Meta(ge=0, le=7)] | None = 0
    """The seat that starts. None leaves it to chance."""
    turn_seconds: Annotated[int, Meta(ge=5, le=600)] | None = None
    """The clock on each decision at a live table."""

    def __post_init__(self) -> None:
        check_board(self.board)


class Player(Struct, frozen=True, gc=False):
    space: int = 0
    eggs: int = 0
    card: Card | None = None
    """None while the player waits to draw."""
    shown: bool = False


class State(Struct, frozen=True):
    settings: Settings
    players: tuple[Player, ...]
    phase: Phase
    turn: Seat = 0
    turns: int = 0
    """How many turns have begun. A turn is one player's go."""
    may_redraw: bool = False
    deck: tuple[Card, ...] = DECK
    """Which cards are left, in no order that means anything."""
    discards: tuple[Card, ...] = ()

    def room(self, seat: Seat) -> Room:
        return self.settings.board[self.players[seat].space]

    def others_in(self, room: Room) -> list[Seat]:
        board = self.settings.board
        return [s for s, player in enumerate(self.players) if board[player.space] == room and s != self.turn]

    def change(self, seat: Seat, **changes: object) -> "State":
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def gain_egg(self, seat: Seat) -> "State":
        return self.change(seat, eggs=self.players[seat].eggs + 1)

    def lose_egg(self, seat: Seat) -> "State":
        return self.change(seat, eggs=max(0, self.players[seat].eggs - 1))

    def discard(self, seat: Seat) -> "State":
        discards = (*self.discards, self.hand(seat))
        return replace(self.change(seat, card=None, shown=False), discards=discards)

    def hand(self, seat: Seat) -> Card:
        card = self.players[seat].card
        assert card is not None, "nobody acts while a card is still to be drawn"
        return card

    @property
    def drawing(self) -> Seat | None:
        """The seat that is owed a card."""
        for seat, player in enumerate(self.players):
            if player.card is None:
                return seat
        return None

    @property
    def won(self) -> bool:
        """Only the player whose turn it is ever gains an egg."""
        return self.players[self.turn].eggs >= self.settings.eggs_to_win
