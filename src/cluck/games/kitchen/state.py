"""A position in Chicken in the Kitchen."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.progress import Progress
from cluck.games.kitchen.rulebook import Room
from cluck.games.kitchen.settings import Settings

Phase = Literal["roll", "choose", "accuse", "lot", "rolling", "surprise", "using", "over"]
"""What a game waits for. In any phase but `over`, a card that is owed is dealt first.

    roll       a player, to roll or first to use a rule
    accuse     a player, to accuse or pass
    choose     a player, to answer any other rule
    lot        chance, to say who starts
    rolling    chance, for a die
    surprise   chance, for a card of the open deck
    using      nothing but that owed card, which the rule in use needs
"""


class Player(Struct, frozen=True, gc=False):
    space: int = 0
    eggs: int = 0
    card: Card | None = None
    """None while the player waits to draw."""
    shown: bool = False
    """Whether a `show` has had the whole table see the card."""
    misses_turn: bool = False
    given_away: bool = False
    """Whether the table saw it, instead, because what a rule did would have told it anyway."""
    seen_by: tuple[Seat, ...] = ()
    """The others who know it."""
    plays_again: bool = False

    @property
    def face_up(self) -> bool:
        return self.shown or self.given_away


class State(Struct, frozen=True, gc=False):
    settings: Settings
    players: tuple[Player, ...]
    deck: tuple[Card, ...]
    """Which cards are left, in no order that means anything."""
    discards: tuple[Card, ...] = ()
    phase: Phase = "lot"
    turn: Seat = 0
    turns: int = 0
    """How many turns have begun. A turn is one player's go, and a missed one is none."""
    progress: Progress = Progress()
    tokens: tuple[tuple[int, ...], ...] = ()
    """The piles of each token."""
    surprises: tuple[str, ...] = ()
    """Those that are left in the open deck."""
    surprise: str | None = None
    """The one that lies face up."""
    won_by: Seat | None = None
    withheld: Card | None = None
    """The card that the table has just taken from a seat. Not even a reshuffle deals it straight back."""

    def room_id(self, seat: Seat) -> RoomId:
        return self.settings.board[self.players[seat].space]

    def room(self, seat: Seat) -> Room:
        return self.settings.rulebook.spaces[self.players[seat].space]

    def change(self, seat: Seat, **changes: object) -> "State":
        """The same position, with some of one player's fields changed."""
        return self.with_player(seat, replace(self.players[seat], **changes))

    def with_player(self, seat: Seat, player: Player) -> "State":
        players = [*self.players]
        players[seat] = player
        return replace(self, players=tuple(players))

    def hand(self, seat: Seat) -> Card:
        card = self.players[seat].card
        assert card is not None, "nobody acts while a card is still to be drawn"
        return card

    def seats_from(self, first: Seat) -> list[Seat]:
        """All of them, in the order of play."""
        return [*range(first, len(self.players)), *range(first)]

    def count(self, what: str, seat: Seat) -> int:
        """A player's eggs, space or tokens, or this turn's roll."""
        if what == "eggs":
            return self.players[seat].eggs
        if what == "space":
            return self.players[seat].space
        if what == "roll":
            return sum(self.progress.dice)
        return self.piles(what)[self.pile_of(what, seat)]

    def piles(self, token: str) -> tuple[int, ...]:
        return self.tokens[self.settings.rulebook.token_numbers[token]]

    def pile_of(self, token: str, seat: Seat) -> int:
        """A player's own pile, or that on their space, or the table's."""
        on = self.settings.rulebook.tokens[token].on
        if on == "spaces":
            return self.players[seat].space
        return seat if on == "players" else 0

    @property
    def asked(self) -> Seat:
        """The player who is to answer. A rule may ask somebody whose turn it is not."""
        question = self.progress.question
        return question[0].me if question else self.turn

    @property
    def drawing(self) -> Seat | None:
        """The first seat that is owed a card."""
        for player in self.players:
            if player.card is None:
                return self.players.index(player)
        return None

    @property
    def winner(self) -> Seat | None:
        """Whoever has won, or meets the goal."""
        return self.settings.rulebook.parts.winner(self)
