"""A position in Chicken in the Kitchen."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.rulebook import Room, When
from cluck.games.kitchen.settings import Settings

Phase = Literal["lot", "starting", "roll", "rolling", "land", "using", "accuse", "over"]
"""`roll`, `land` and `accuse` wait for a player. `starting` and `using` wait for a card that a rule needs."""


class Player(Struct, frozen=True, gc=False):
    space: int = 0
    eggs: int = 0
    card: Card | None = None
    """None while the player waits to draw."""
    shown: bool = False
    misses_turn: bool = False


class Use(Struct, frozen=True):
    """A room's rule, being carried out."""

    room: RoomId
    when: When
    them: Seat | None
    effects: tuple[Effect, ...]
    """Those still to come."""


class State(Struct, frozen=True):
    settings: Settings
    players: tuple[Player, ...]
    deck: tuple[Card, ...]
    """Which cards are left, in no order that means anything."""
    discards: tuple[Card, ...] = ()
    phase: Phase = "lot"
    turn: Seat = 0
    turns: int = 0
    """How many turns have begun. A turn is one player's go, and a missed one is none."""
    start_offered: bool = False
    """Whether the room's rule for starting a turn waits for an answer."""
    rolled: tuple[int, ...] = ()
    """The first of two dice."""
    using: Use | None = None
    withheld: Card | None = None
    """The card that the table has just taken from a seat. Not even a reshuffle deals it straight back."""

    def room_id(self, seat: Seat) -> RoomId:
        return self.settings.board[self.players[seat].space]

    def room(self, seat: Seat) -> Room:
        return self.settings.rulebook.spaces[self.players[seat].space]

    def change(self, seat: Seat, **changes: object) -> "State":
        """The same position, with some of one player's fields changed."""
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(self, players=tuple(players))

    def hand(self, seat: Seat) -> Card:
        card = self.players[seat].card
        assert card is not None, "nobody acts while a card is still to be drawn"
        return card

    @property
    def drawing(self) -> Seat | None:
        """The seat that is owed a card."""
        for player in self.players:
            if player.card is None:
                return self.players.index(player)
        return None

    @property
    def winner(self) -> Seat | None:
        """Whoever has enough eggs. The player whose turn it is goes before any other."""
        goal = self.settings.eggs_to_win
        if self.players[self.turn].eggs >= goal:
            return self.turn
        for seat, player in enumerate(self.players):
            if player.eggs >= goal:
                return seat
        return None
