"""What a seat can tell, for certain, of each card that has been in somebody's hand.

The events are read from the view backwards, for as long as they lead to it. So it does no harm if the early
ones are missing, or the seat's own deals, as they are after a lost connection.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events, rules
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects import carry_out
from cluck.games.kitchen.effects.changes import Change
from cluck.games.kitchen.rulebook import Rule, When
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.state import Player, State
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
        self.turn = view.turn
        self.turns = view.turns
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

    def undo(self, changes: Sequence[Change]) -> None:
        for change in reversed(changes):
            change.undo(self)


class Holdings:
    def __init__(self, view: KitchenView, settings: Settings, heard: Sequence[Event]) -> None:
        self._view = view
        self._settings = settings
        self._book = settings.rulebook
        self._past = _Past(view, len(self._book.deck))
        self._answered_with = list(self._past.held)
        """What each seat held at the following event. Only `new_card` makes it differ from what it holds."""

        self.hands = list(self._past.held)
        """What each seat holds now."""
        self.all = self._past.holdings
        self.start_used = False
        """Whether this turn's rule for starting has been carried out."""
        self.landed_with = self.hands[view.turn]
        """What the player whose turn it is held as their last move ended."""

        with suppress(_Mismatch):
            self._read(_since_the_last_gap(heard, view.turns))
        for holding in self._past.held:
            holding.first = self._past.shuffle

    def _read(self, heard: Sequence[Event]) -> None:
        past = self._past
        following: Event | None = None
        for event in reversed(heard):
            self._take_back(event, following)
            if not isinstance(event, events.Dealt | events.Reshuffled | events.NewCard):
                following = event
                self._answered_with = list(past.held)
        # Where the settings name the seat that starts, no event announces the first turn.
        untouched = not any(past.spaces) and set(past.eggs) == {self._book.start_eggs}
        if past.turns == 1 and untouched and (heard or self._view.seat is None):
            self._note_if_unused("start", following)

    def _take_back(self, event: Event, following: Event | None) -> None:
        past = self._past
        match event:
            case events.Dealt():
                past.saw(event.seat, event.card)
            case events.TurnBegan():
                past.turn = event.seat
                past.turns = event.number - 1
                self._note_if_unused("start", following)
            case events.Moved():
                if past.spaces[event.seat] != event.end:
                    raise _Mismatch
                past.turn = event.seat
                self._note_if_unused("land", following)
                past.spaces[event.seat] = event.start
                past.undo(event.changes)
            case events.Used():
                past.turn = event.seat
                if event.when == "start" and past.turns == self._view.turns:
                    self.start_used = True
                past.undo(event.changes)
                if not event.resumed:
                    self._note_colour(self._book.rooms[event.room].rule(event.when), applied=True)
            case events.Accused():
                past.undo(event.changes)
            case events.Declined() if event.room:
                rule = self._book.rooms[event.room].land
                if not rule.may:
                    past.turn = event.seat
                    self._note_colour(rule, applied=False)
            case events.NewCard():
                past.undo(event.changes)
                if following is None:
                    self.landed_with = past.held[past.turn]

    def _note_if_unused(self, when: When, following: Event | None) -> None:
        """A rule that cannot be declined, and would have been seen to work, did not apply."""
        past = self._past
        rule = self._book.spaces[past.spaces[past.turn]].rule(when)
        if not rule.only or rule.may or isinstance(following, events.Used | events.Won):
            return
        any_card = self._book.deck[0]
        players = [Player(space, eggs, any_card) for space, eggs in zip(past.spaces, past.eggs, strict=True)]
        state = State(self._settings, tuple(players), (), turn=past.turn)
        if rule.pick:
            if rules.pickable(state, rule):
                self._note_unpicked(rule, when, following)
        elif rule.does("roll"):
            self._note_colour(rule, applied=isinstance(following, events.Moved))
        elif carry_out(state, rule.effects, None).changes:
            self._note_colour(rule, applied=False)

    def _note_unpicked(self, rule: Rule, when: When, following: Event | None) -> None:
        """A turn begins with its question for anyone, but a move ends with one only if the rule applies."""
        if when == "land":
            still_asking = following is None and self._view.phase == "room"
            declined = isinstance(following, events.Declined) and bool(following.room)
            self._note_colour(rule, applied=still_asking or declined)
        elif following is not None or self._view.phase != "roll":
            self._answered_with[self._past.turn].chicken = not rule.applies_to(True)

    def _note_colour(self, rule: Rule, *, applied: bool) -> None:
        """Whether a rule for one colour applied tells the card of the player whose turn it was."""
        if rule.only:
            holding = self._past.held[self._past.turn]
            holding.chicken = rule.applies_to(True) == applied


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
