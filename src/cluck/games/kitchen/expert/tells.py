"""What public events give away: each player's habits, their card, and what is left in the deck."""

from collections.abc import Iterable

from cluck.core.rules import Event, Seat
from cluck.games.kitchen import events
from cluck.games.kitchen.board import Board
from cluck.games.kitchen.cards import DECK, is_chicken
from cluck.games.kitchen.expert.habits import HABITS, PASSED, SHOWN, UNKNOWN

RED_CARDS = sum(map(is_chicken, DECK))


class Suspect:
    """One player. `red[h]` is the chance that they have habit h and a red card, and `black[h]` likewise."""

    def __init__(self) -> None:
        self.space = 0
        self.look = UNKNOWN
        self.red = self.black = [habit.prior / 2 for habit in HABITS]

    @property
    def chicken(self) -> float:
        return sum(self.red)

    @property
    def habits(self) -> list[float]:
        return [red + black for red, black in zip(self.red, self.black, strict=True)]

    def weigh(self, if_red: Iterable[float], if_black: Iterable[float]) -> None:
        """Bayes' rule, given how likely each habit made what just happened."""
        red = [belief * likely for belief, likely in zip(self.red, if_red, strict=True)]
        black = [belief * likely for belief, likely in zip(self.black, if_black, strict=True)]
        # Nothing is left only if events were missed, and then the old belief is the best there is.
        if total := sum(red) + sum(black):
            self.red = [belief / total for belief in red]
            self.black = [belief / total for belief in black]

    def chose(self, did: bool, if_red: list[float], if_black: list[float]) -> None:
        """They did something or declined to, and these are the chances of doing it."""
        if did:
            self.weigh(if_red, if_black)
        else:
            self.weigh([1 - chance for chance in if_red], [1 - chance for chance in if_black])

    def revealed(self, chicken: bool) -> None:
        self.weigh([chicken] * len(HABITS), [not chicken] * len(HABITS))

    def drew(self, chance_of_red: float) -> None:
        habits = self.habits
        self.look = UNKNOWN
        self.red = [belief * chance_of_red for belief in habits]
        self.black = [belief * (1 - chance_of_red) for belief in habits]


class Tells:
    def __init__(self, board: Board, players: int) -> None:
        self.board = board
        self.suspects = [Suspect() for _ in range(players)]
        self._discards = 0
        self._red_discards = 0.0
        self._may_redraw = False

    @property
    def next_red(self) -> float:
        """The chance that the next card is red. Unseen cards are guesswork, so it is never 0 or 1."""
        left = max(0, len(DECK) - self._discards - len(self.suspects))
        red = RED_CARDS - self._red_discards - sum(suspect.chicken for suspect in self.suspects)
        return (min(max(red, 0), left) + 1) / (left + 2)

    def observe(self, event: Event) -> None:
        match event:
            case events.TurnBegan():
                self._may_redraw = self.board[self.suspects[event.seat].space] == "kitchen"
            case events.Moved():
                if self._may_redraw:
                    self._redrew(event.seat, False)
                self.suspects[event.seat].space = event.end
            case events.Declined(phase="bathroom"):
                self._showed(event.seat, False)
            case events.Declined(phase="accuse"):
                self._accused(event.seat, False)
            case events.Declined():
                self._swapped(event.seat, None)
            case events.Accused():
                self._accused(event.by, True)
                self.suspects[event.seat].revealed(event.chicken)
                self._discard(event.seat)
            case events.Showed():
                self._showed(event.seat, True)
                if event.discarded:
                    self._discard(event.seat)
            case events.Redrew():
                self._redrew(event.seat, True)
                self._discard(event.seat)
            case events.Swapped():
                self._swapped(event.seat, self.suspects[event.other])
            case events.Dealt():
                self.suspects[event.seat].revealed(is_chicken(event.card))
            case events.Reshuffled():
                self._discards, self._red_discards = 0, 0.0

    def _redrew(self, seat: Seat, did: bool) -> None:
        self._may_redraw = False
        self.suspects[seat].chose(did, [h.redraws_red for h in HABITS], [h.redraws_black for h in HABITS])

    def _showed(self, seat: Seat, did: bool) -> None:
        suspect = self.suspects[seat]
        suspect.chose(did, [habit.shows for habit in HABITS], [0.0] * len(HABITS))
        suspect.look = max(suspect.look, SHOWN if did else PASSED)

    def _accused(self, seat: Seat, did: bool) -> None:
        looks = [other.look for other in self._others_in("kitchen", seat)]
        chances = [max((habit.accuses[look] for look in looks), default=0.5) for habit in HABITS]
        self.suspects[seat].chose(did, chances, chances)

    def _swapped(self, seat: Seat, other: Suspect | None) -> None:
        suspect = self.suspects[seat]
        if other is None:
            well = all(rival.space <= suspect.space for rival in self._others_in("living_room", seat))
        else:
            well = other.space > suspect.space
            suspect.space, other.space = other.space, suspect.space
        chances = [habit.swaps_well for habit in HABITS]
        suspect.chose(well, chances, chances)

    def _discard(self, seat: Seat) -> None:
        suspect, next_red = self.suspects[seat], self.next_red
        self._discards += 1
        self._red_discards += suspect.chicken
        suspect.drew(next_red)

    def _others_in(self, room: str, seat: Seat) -> list[Suspect]:
        return [
            other for s, other in enumerate(self.suspects) if s != seat and self.board[other.space] == room
        ]
