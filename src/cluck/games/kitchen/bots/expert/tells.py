"""What public events give away: each player's habits, their card, and what is left in the deck."""

from collections.abc import Iterable, Sequence
from copy import copy

from msgspec.structs import replace

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events
from cluck.games.kitchen.bots.expert.habits import HABITS, UNKNOWN, look_after, seems
from cluck.games.kitchen.bots.expert.study import Notes
from cluck.games.kitchen.bots.expert.trials import accusable, pickable
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.effects.changes import Change, Discarded, Placed, Shown
from cluck.games.kitchen.rulebook import Rule
from cluck.games.kitchen.state import Player, State

NOTICED = 0.9
"""How often a rule that cannot be declined is seen at work. One that changes nothing has no event."""


class Suspect:
    """One player. `red[h]` is the chance that they have habit h and a red card, and `black[h]` likewise."""

    def __init__(self, chance_of_red: float) -> None:
        self.red = [habit.prior / 2 for habit in HABITS]
        self.black = list(self.red)
        self.drew(chance_of_red)

    @property
    def chicken(self) -> float:
        """The chance that their card is red."""
        return min(sum(self.red), 1)

    @property
    def habits(self) -> list[float]:
        """The chance of each habit."""
        return [red + black for red, black in zip(self.red, self.black, strict=True)]

    def chose(self, did: bool, if_red: Iterable[float], if_black: Iterable[float]) -> None:
        """Bayes' rule. They did something or declined to, and these are each habit's chances of doing it."""
        red = _weighed(self.red, if_red, did)
        black = _weighed(self.black, if_black, did)
        total = sum(red) + sum(black)
        # Nothing is left only if events were missed, and then the old belief is the best there is.
        if total:
            self.red = [belief / total for belief in red]
            self.black = [belief / total for belief in black]

    def revealed(self, chicken: bool) -> None:
        self.chose(chicken, [1] * len(HABITS), [0] * len(HABITS))

    def drew(self, chance_of_red: float) -> None:
        habits = self.habits
        self.look = UNKNOWN
        self.red = [belief * chance_of_red for belief in habits]
        self.black = [belief * (1 - chance_of_red) for belief in habits]


def _weighed(beliefs: list[float], chances: Iterable[float], did: bool) -> list[float]:
    pairs = zip(beliefs, chances, strict=True)
    if did:
        return [belief * chance for belief, chance in pairs]
    return [belief * (1 - chance) for belief, chance in pairs]


class Tells:
    """Follows a game's events, and keeps a `Suspect` for each seat."""

    def __init__(self, notes: Notes) -> None:
        self._book = notes.settings.rulebook
        self._gains = notes.gains
        self._red_share = self._book.red_cards / len(self._book.deck)
        self.suspects = [Suspect(self._red_share) for _ in range(notes.players)]
        self._table = State(notes.settings, (Player(),) * notes.players, ())
        """Only its pawns and its turn are kept up."""
        self._offer = Rule()
        """The rule that the player has just met. The next event says whether they used it."""
        self._discards = 0
        self._red_discards = 0.0

    def copy(self) -> "Tells":
        other = copy(self)
        other.suspects = [copy(suspect) for suspect in self.suspects]
        return other

    @property
    def next_red(self) -> float:
        """The chance that the next card is red. Unseen cards are guesswork, so it leans to the usual."""
        if self._red_share in (0, 1):
            return self._red_share
        left = max(0, len(self._book.deck) - self._discards - len(self.suspects))
        red_in_hands = sum(suspect.chicken for suspect in self.suspects)
        red_left = self._book.red_cards - self._red_discards - red_in_hands
        red_left = min(max(red_left, 0), left)
        return (red_left + 2 * self._red_share) / (left + 2)

    def observe(self, event: Event) -> None:
        match event:
            case events.Moved():
                self._answered(self._offer.does("roll"))
                self._table = replace(self._table.change(event.seat, space=event.end), turn=event.seat)
                self._meet(self._table.room(event.seat).land)
            case events.TurnBegan():
                self._answered(False)
                self._table = replace(self._table, turn=event.seat)
                self._meet(self._table.room(event.seat).start)
            case events.Declined():
                self._answered(False)
                if event.phase == "accuse":
                    self._accused(event.seat, False)
            case events.Accused():
                self._answered(False)
                self._accused(event.by, True)
                self._follow(event.changes)
            case events.Used():
                self._answered(True, event.other)
                self._follow(event.changes)
            case events.NewCard():
                if event.seat == self._table.turn and not self._offer.may:
                    self._offer = Rule()  # Whether it was used may tell of either card.
                self._follow(event.changes)
            case events.Dealt():
                self.suspects[event.seat].revealed(is_chicken(event.card))
            case events.Reshuffled():
                self._discards = 0
                self._red_discards = 0.0

    def _meet(self, rule: Rule) -> None:
        if rule.pick is None or pickable(self._table, rule):
            self._offer = rule

    def _answered(self, used: bool, them: Seat | None = None) -> None:
        """The player used the rule that they had met, or did not."""
        rule = self._offer
        if not rule:
            return
        self._offer = Rule()
        suspect = self.suspects[self._table.turn]
        gain = self._gain(rule, them)
        suspect.chose(used, _chances_of_using(rule, gain, red=True), _chances_of_using(rule, gain, red=False))
        suspect.look = look_after(suspect.look, rule, used=used)

    def _gain(self, rule: Rule, them: Seat | None) -> float:
        """The study cannot know where a swap leads, but here the pawns are known."""
        gain = self._gains[rule]
        if gain or not rule.does("swap"):
            return gain
        table = self._table
        seats = pickable(table, rule) if them is None else [them]
        furthest = max(table.players[seat].space for seat in seats)
        return furthest - table.players[table.turn].space

    def _accused(self, seat: Seat, did: bool) -> None:
        exposed = accusable(replace(self._table, turn=seat))
        looks = [self.suspects[other].look for other in exposed]
        chances = []
        for habit in HABITS:
            chances.append(max((habit.accuses[look] for look in looks), default=0.5))
        self.suspects[seat].chose(did, chances, chances)

    def _follow(self, changes: Sequence[Change]) -> None:
        for change in changes:
            suspect = self.suspects[change.seat]
            match change:
                case Shown():
                    suspect.revealed(change.chicken)
                    suspect.look = seems(change.chicken)
                case Discarded():
                    next_red = self.next_red
                    self._discards += 1
                    self._red_discards += suspect.chicken
                    suspect.drew(next_red)
                case Placed():
                    self._table = self._table.change(change.seat, space=change.space)


def _chances_of_using(rule: Rule, gain: float, *, red: bool) -> list[float]:
    """For each habit, with a card of this colour."""
    if not rule.applies_to(red):
        return [0.0] * len(HABITS)
    if not rule.may:
        return [NOTICED] * len(HABITS)
    if not gain and Effect("redraw") in rule.effects:
        return [habit.redraws[red] for habit in HABITS]
    return [habit.uses(gain) for habit in HABITS]
