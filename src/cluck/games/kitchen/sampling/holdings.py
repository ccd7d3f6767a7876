"""What a seat can tell, for certain, of each card that has been in somebody's hand.

The events are read from the view backwards, for as long as they lead to it. So it does no harm if the early
ones are missing, or the seat's own deals, as they are after a lost connection.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Change, Discarded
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
    replaces: "Holding | None" = None
    """The card that the table took away for it. Not even a reshuffle deals that straight back."""
    is_replaced: bool = False

    @property
    def sets(self) -> list[Hashable]:
        """Holdings that share one of these have different cards."""
        sets: list[Hashable] = [*range(self.first, self.last + 1)]
        if self.replaces:
            sets.append(self.replaces)
        if self.is_replaced:
            sets.append(self)
        return sets


@dataclass(slots=True)
class _Redraw:
    """Some seats discard all at once, and are then dealt new cards."""

    seats: list[Seat]
    """In the order of the deal."""
    cards_left: int | None
    """In the deck, before the deal. None where the events do not tell."""
    reshuffles: bool = False


class _Mismatch(Exception):
    """An event cannot have come just before the one after it."""


class _Past:
    """The table at some moment before the view. Undoing a change takes it further back."""

    def __init__(self, view: KitchenView, full_deck: int) -> None:
        self.lap = len(view.board)
        self.spaces = [player.space for player in view.players]
        self.half_swapped: Seat | None = None
        self.held = [Holding(card=player.card) for player in view.players]
        self.holdings = list(self.held)
        """All that have been met so far."""
        self.shuffle = 0
        self._full_deck = full_deck
        self._cards_left = view.cards_left

    def saw(self, seat: Seat, card: Card) -> None:
        holding = self.held[seat]
        if holding.card not in (None, card):
            raise _Mismatch
        holding.card = card

    def take_back_deal(self, redraw: _Redraw) -> None:
        for seat in redraw.seats:
            self.held[seat].first = self.shuffle
        self._cards_left += len(redraw.seats)
        # The count shows a reshuffle even if its event was missed.
        if redraw.reshuffles or self._cards_left > self._full_deck:
            self.shuffle -= 1
            self._cards_left = 0
            if redraw.cards_left is not None and redraw.cards_left < len(redraw.seats):
                self._cards_left = redraw.cards_left
            for seat in redraw.seats[: self._cards_left]:
                self.held[seat].first = self.shuffle

    def discarded(self, seat: Seat) -> None:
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
        full_deck = len(settings.rulebook.deck) - len(view.players)
        believed = _since_the_last_gap(heard, view.turns)
        is_whole = len(believed) == len(heard) and _first_turn(heard, view.turns) <= 2
        redraws = _redraws(believed, full_deck, full_deck if is_whole else None)

        self._past = _Past(view, full_deck)
        self.hands: list[Holding | None] = [*self._past.held]
        """What each seat holds now. A game may end while a seat is owed a card."""
        self.all = self._past.holdings
        for seat in _take_undealt(view, redraws):
            self.all.remove(self._past.held[seat])
            self.hands[seat] = None
        with suppress(_Mismatch):
            for at in reversed(range(len(believed))):
                if at in redraws:
                    self._past.take_back_deal(redraws[at])
                self._take_back(believed[at])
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
            case events.Used() | events.Accused():
                past.undo(event.changes)
            case events.NewCard():
                new = past.held[event.seat]
                past.undo(event.changes)
                old = past.held[event.seat]
                if old.last < new.first:
                    new.replaces = old
                    old.is_replaced = True


def _redraws(heard: Sequence[Event], full_deck: int, cards_left: int | None) -> dict[int, _Redraw]:
    """By the place of the event that tells of the discards.

    Other seats' deals are secret, so only a count of the deck tells who got its last cards.
    """
    redraws = {}
    latest = None
    for at, event in enumerate(heard):
        if isinstance(event, events.Reshuffled):
            cards_left = full_deck
            if latest:
                latest.reshuffles = True
        elif isinstance(event, events.Used | events.Accused | events.NewCard):
            seats = sorted(change.seat for change in event.changes if isinstance(change, Discarded))
            if seats:
                latest = redraws[at] = _Redraw(seats, cards_left)
                if cards_left is not None:
                    cards_left = cards_left - len(seats) if cards_left >= len(seats) else None
    return redraws


def _take_undealt(view: KitchenView, redraws: dict[int, _Redraw]) -> list[Seat]:
    """The seats that were still owed a card as the game ended. Their redraw is taken out of `redraws`."""
    if view.phase != "over":
        return []
    mine = [] if view.seat is None or view.players[view.seat].card else [view.seat]
    if not redraws:
        return mine
    at = max(redraws)
    last = redraws[at]
    drew_nothing = last.cards_left == view.cards_left and not last.reshuffles
    if any(view.players[seat].card for seat in last.seats) or not (drew_nothing or view.seat in last.seats):
        return mine
    del redraws[at]
    return sorted({*last.seats, *mine})


def _first_turn(heard: Sequence[Event], turns: int) -> int:
    """The first whose beginning was heard. The game's very first may begin before there are events."""
    numbers = (event.number for event in heard if isinstance(event, events.TurnBegan))
    return next(numbers, turns + 1)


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
