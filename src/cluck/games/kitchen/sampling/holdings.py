"""What a seat can tell, for certain, of each card that has been in somebody's hand.

The events are read from the view backwards, for as long as they lead to it. So it does no harm if the early
ones are missing, or the seat's own deals, as they are after a lost connection.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Change
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.view import KitchenView


@dataclass(slots=True, eq=False)
class Holding:
    """A card from its deal to its discard. Shuffles are numbered back from the present one, which is 0.

    It is out of the deck from shuffle `first` to shuffle `last`, so no other card of those can be the same.
    """

    first: int = 0
    last: int = 0
    card: Card | None = None
    chicken: bool | None = None
    """Its colour, where a rule with `if` has given that away."""

    @property
    def shuffles(self) -> range:
        return range(self.first, self.last + 1)


class _Mismatch(Exception):
    """An event cannot have come just before the one after it."""


class _Past:
    """The table at some moment before the view. Undoing a change takes it further back."""

    def __init__(self, view: KitchenView, cards: int) -> None:
        self.lap = len(view.board)
        self.spaces = [player.space for player in view.players]
        self.eggs = [player.eggs for player in view.players]
        self.half_swapped: Seat | None = None
        self.held = [Holding(card=player.card) for player in view.players]
        self.holdings = list(self.held)
        """All that have been met so far."""
        # A shuffle lasts for as many draws as there are cards outside the others' hands.
        self._draws_a_shuffle = cards - len(view.players) + 1
        self._draws = self._draws_a_shuffle - 1 - view.cards_left
        """Counted from the start of the present shuffle, so it goes below 0 in earlier ones."""

    @property
    def shuffle(self) -> int:
        return self._draws // self._draws_a_shuffle

    def saw(self, seat: Seat, card: Card) -> None:
        holding = self.held[seat]
        if holding.card not in (None, card):
            raise _Mismatch
        holding.card = card

    def discarded(self, seat: Seat) -> None:
        self.held[seat].first = self.shuffle
        self._draws -= 1
        self.held[seat] = Holding(last=self.shuffle)
        self.holdings.append(self.held[seat])

    def traded(self, seats: tuple[Seat, ...]) -> None:
        after = list(self.held)
        for giver, taker in zip(seats, (*seats[1:], seats[0]), strict=True):
            self.held[giver] = after[taker]

    def undo(self, changes: Sequence[Change]) -> None:
        for change in reversed(changes):
            change.undo(self)


class Holdings:
    def __init__(self, view: KitchenView, settings: Settings, heard: Sequence[Event]) -> None:
        self._past = _Past(view, len(settings.rulebook.deck))
        self.hands = list(self._past.held)
        """What each seat holds now."""
        self.all = self._past.holdings
        with suppress(_Mismatch):
            for event in reversed(_since_the_last_gap(heard, view.turns)):
                self._take_back(event)
        for holding in self._past.held:
            holding.first = self._past.shuffle

    def _take_back(self, event: Event) -> None:
        past = self._past
        match event:
            case events.Dealt():
                past.saw(event.seat, event.card)
            case events.Saw():
                past.saw(event.holder, event.card)
            case events.Moved():
                if past.spaces[event.seat] != event.end:
                    raise _Mismatch
                past.spaces[event.seat] = event.start
                past.undo(event.changes)
            case events.Used() | events.Accused() | events.NewCard():
                past.undo(event.changes)


def _since_the_last_gap(heard: Sequence[Event], turns: int) -> Sequence[Event]:
    """The latest events, as far back as no turn is missing. Turns are numbered, so a missing one shows."""
    whole_from = len(heard)
    expected = turns
    for at in reversed(range(len(heard))):
        event = heard[at]
        if isinstance(event, events.TurnBegan):
            if event.number != expected:
                return heard[whole_from:]
            whole_from = at
            expected -= 1
    return heard if expected <= 1 else heard[whole_from:]
