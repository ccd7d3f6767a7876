"""What a seat can tell, for certain, of each card that has been in somebody's hand.

The events are read from the view backwards, for as long as they lead to it. So it does no harm if the early
ones are missing, or the seat's own deals, as they are after a lost connection.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events, rules
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects import carry_out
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


class Holdings:
    def __init__(self, view: KitchenView, settings: Settings, heard: Sequence[Event]) -> None:
        self.hands = [Holding(card=player.card) for player in view.players]
        """What each seat holds now."""
        self.all = list(self.hands)
        self.start_used = False
        """Whether this turn's rule for starting has been carried out."""
        self.landed_with = self.hands[view.turn]
        """What the player whose turn it is held as their last move ended."""

        self._view, self._settings, self._book = view, settings, settings.rulebook
        self._held, self._turn, self._turns = list(self.hands), view.turn, view.turns
        self._answered_with = list(self.hands)
        """What each seat held at the following event. Only `new_card` makes it differ from what it holds."""
        self._spaces = [player.space for player in view.players]
        self._eggs = [player.eggs for player in view.players]
        # A shuffle lasts for as many draws as there are cards outside the others' hands.
        self._period = len(self._book.deck) - len(view.players) + 1
        self._draws = self._period - 1 - view.cards_left
        self._read(_since_the_last_gap(heard, view.turns))
        for holding in self._held:
            holding.first = self._draws // self._period

    def _read(self, heard: Sequence[Event]) -> None:
        following: Event | None = None
        for event in reversed(heard):
            if not self._take_back(event, following):
                return
            if not isinstance(event, events.Dealt | events.Reshuffled | events.NewCard):
                following, self._answered_with = event, list(self._held)
        # Where the settings name the seat that starts, no event announces the first turn.
        untouched = not any(self._spaces) and set(self._eggs) == {self._book.start_eggs}
        if self._turns == 1 and untouched and (heard or self._view.seat is None):
            self._note_unused("start", following)

    def _take_back(self, event: Event, following: Event | None) -> bool:
        """False if it cannot have come just before."""
        match event:
            case events.Dealt():
                return self._see(event.seat, event.card)
            case events.TurnBegan():
                self._turn, self._turns = event.seat, event.number - 1
                self._note_unused("start", following)
            case events.Moved():
                if self._spaces[event.seat] != event.end:
                    return False
                self._turn = event.seat
                self._note_unused("land", following)
                self._spaces[event.seat] = event.start
                return self._undo(event.changes)
            case events.Used():
                self._turn = event.seat
                self.start_used |= event.when == "start" and self._turns == self._view.turns
                if not self._undo(event.changes):
                    return False
                if not event.resumed:
                    self._note(self._book.rooms[event.room].rule(event.when), applied=True)
            case events.Accused():
                return self._undo(event.changes)
            case events.Declined() if event.room and not self._book.rooms[event.room].land.may:
                self._turn = event.seat
                self._note(self._book.rooms[event.room].land, applied=False)
            case events.NewCard():
                self._undo(event.changes)
                if following is None:
                    self.landed_with = self._held[self._turn]
        return True

    def _undo(self, changes: Sequence[events.Change]) -> bool:
        swapped: Seat | None = None
        spaces = self._spaces
        for change in reversed(changes):
            seat = change.seat
            match change:
                case events.Eggs():
                    self._eggs[seat] -= change.n
                case events.Shown() if not self._see(seat, change.card):
                    return False
                case events.Discarded():
                    self._held[seat].first = self._draws // self._period
                    self._draws -= 1
                    self._held[seat] = Holding(last=self._draws // self._period)
                    self.all.append(self._held[seat])
                case events.Placed() if change.steps:
                    spaces[seat] = (spaces[seat] - change.steps) % len(self._book.board)
                case events.Placed() if swapped is None:
                    swapped = seat
                case events.Placed() if swapped is not None:
                    spaces[seat], spaces[swapped], swapped = spaces[swapped], spaces[seat], None
        return True

    def _see(self, seat: Seat, card: Card) -> bool:
        holding = self._held[seat]
        holding.card = holding.card or card
        return holding.card == card

    def _note_unused(self, when: When, following: Event | None) -> None:
        """A rule that cannot be declined, and would have been seen to work, did not apply."""
        rule = self._book.spaces[self._spaces[self._turn]].rule(when)
        if not rule.only or rule.may or isinstance(following, events.Used | events.Won):
            return
        players = (Player(*each, self._book.deck[0]) for each in zip(self._spaces, self._eggs, strict=True))
        state = State(self._settings, tuple(players), (), turn=self._turn)
        if rule.pick:
            if rules.pickable(state, rule):
                self._note_unpicked(rule, when, following)
        elif rule.does("roll"):
            self._note(rule, applied=isinstance(following, events.Moved))
        elif carry_out(state, rule.effects, None).changes:
            self._note(rule, applied=False)

    def _note_unpicked(self, rule: Rule, when: When, following: Event | None) -> None:
        """A turn begins with its question for anyone, but a move ends with one only if the rule applies."""
        if when == "land":
            still_asking = following is None and self._view.phase == "room"
            declined = isinstance(following, events.Declined) and bool(following.room)
            self._note(rule, applied=still_asking or declined)
        elif following is not None or self._view.phase != "roll":
            self._answered_with[self._turn].chicken = not rule.applies_to(True)

    def _note(self, rule: Rule, *, applied: bool) -> None:
        if rule.only:
            self._held[self._turn].chicken = rule.applies_to(True) == applied


def _since_the_last_gap(heard: Sequence[Event], turns: int) -> Sequence[Event]:
    """Turns are numbered, so one that is missing shows."""
    whole_from = len(heard)
    for at in reversed(range(len(heard))):
        if isinstance(event := heard[at], events.TurnBegan):
            if event.number != turns:
                return heard[whole_from:]
            whole_from, turns = at, turns - 1
    return heard if turns <= 1 else heard[whole_from:]
