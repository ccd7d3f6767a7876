"""What events give away: each player's habits, their card, and what is left in the deck."""

from collections.abc import Sequence
from copy import copy
from operator import mul

from msgspec.structs import replace

from cluck.engine.rules import Event, Seat
from cluck.games.kitchen import events, rules
from cluck.games.kitchen.bots.expert.habits import (
    ATTENTIVE,
    EVEN,
    HABITS,
    Appearance,
    after_declining,
    is_doubtful,
    plain_gain,
    suspicion,
)
from cluck.games.kitchen.bots.expert.study import Notes
from cluck.games.kitchen.cards import Card
from cluck.games.kitchen.effects.changes import Change, Discarded, Eggs, Placed, Shown, Tokens, Traded
from cluck.games.kitchen.parts import ACCUSE, FullRule
from cluck.games.kitchen.progress import Meet, Progress
from cluck.games.kitchen.questions import Option, has_lapsed, ways_to_use

PULL_TO_THE_USUAL = 2
"""In cards. Unseen cards are guesswork, so a count of the deck leans this much to the deck's own shares."""

BySortAndHabit = list[list[float]]


class Suspect:
    """One player. Its lists are replaced and never changed, so that a shallow copy is enough."""

    def __init__(self, sorts: Sequence[float]) -> None:
        self.habits = [habit.prior for habit in HABITS]
        """The chance of each habit."""
        self.takes(sorts, "unknown")

    def takes(self, sorts: Sequence[float], appearance: Appearance) -> None:
        """They have another card, which is of each sort with these chances."""
        self.sorts = list(sorts)
        self.appearance = appearance
        self._beliefs = [[sort * habit for habit in self.habits] for sort in sorts]

    def did(self, chances: BySortAndHabit) -> None:
        """Bayes' rule. These were the chances that they would do what they did."""
        weighed = [list(map(mul, *rows)) for rows in zip(self._beliefs, chances, strict=True)]
        total = sum(map(sum, weighed))
        # Nothing is left only if events were missed, and then the old belief is the best there is.
        if total:
            self._beliefs = [[belief / total for belief in row] for row in weighed]
            self.sorts = [sum(row) for row in self._beliefs]
            self.habits = [sum(column) for column in zip(*self._beliefs, strict=True)]

    def holds(self, sort: int) -> None:
        certain = [float(each == sort) for each in range(len(self.sorts))]
        self.did([[chance] * len(HABITS) for chance in certain])
        self.takes(certain, self.appearance)


class Tells:
    """Follows a game's events, and keeps a `Suspect` for each seat."""

    def __init__(self, notes: Notes) -> None:
        standings = notes.standings
        self._standings = standings
        self._outlook = notes.outlooks[ATTENTIVE]
        self._book = standings.settings.rulebook
        self._usual = [sort.share for sort in standings.sorts]
        self.suspects = [Suspect(self._usual) for _ in range(standings.players)]
        self._state = rules.start(replace(standings.settings, first=None), standings.players)
        """As far as rules ask about it, and all can see it."""
        self._discards = [0.0] * len(self._usual)
        self._with_the_roll = self._offers_at_the_start()
        """To roll is to decline these, and no event says so."""

    def copy(self) -> "Tells":
        other = copy(self)
        other.suspects = [copy(suspect) for suspect in self.suspects]
        return other

    def next_card(self) -> list[float]:
        """The chance that it is of each sort."""
        cards = len(self._book.deck)
        left = []
        for sort, share in enumerate(self._usual):
            in_hands = sum(suspect.sorts[sort] for suspect in self.suspects)
            left.append(max(0, share * cards - self._discards[sort] - in_hands) + PULL_TO_THE_USUAL * share)
        total = sum(left)
        return [count / total for count in left]

    def observe(self, event: Event) -> None:
        match event:
            case events.Moved():
                self._rolled(event.seat, event.dice, steps=0)
                self._state = self._state.change(event.seat, space=event.end)
                self._follow(event.changes)
            case events.Rolled():
                self._rolled(event.seat, event.dice, steps=sum(event.dice))
            case events.TurnBegan():
                self._state = replace(self._state, turn=event.seat)
                self._with_the_roll = self._offers_at_the_start()
            case events.Declined():
                for id in event.rules:
                    self._declined(event.seat, self._book.parts.rules[id])
            case events.Used():
                if not event.resumed and not event.otherwise:
                    self._used(event.seat, self._book.parts.rules[event.rule], event.other)
                self._follow(event.changes)
            case events.Accused():
                self.suspects[event.by].did(self._chances_of_accusing(event.by))
                self._follow(event.changes)
            case events.NewCard():
                self._follow(event.changes)
            case events.Dealt():
                self._saw(event.seat, event.card)
            case events.Saw():
                self._saw(event.holder, event.card)
            case events.Surprised():
                self._state = replace(self._state, surprise=event.surprise)
            case events.Reshuffled():
                self._discards = [0.0] * len(self._usual)

    # Choices

    def _offers_at_the_start(self) -> list[FullRule]:
        state = self._state
        offers = []
        for rule in self._book.parts.at["start"][state.room_id(state.turn)]:
            if rule.may and rule.who in ("me", "everyone") and rule.surprise in ("", state.surprise):
                offers.append(rule)
        return offers

    def _rolled(self, seat: Seat, dice: tuple[int, ...], steps: int) -> None:
        for rule in self._with_the_roll:
            if not has_lapsed(self._state, rule, Meet(rule.id, seat, seat)) and self._ways(seat, rule):
                self._declined(seat, rule)
        self._with_the_roll = []
        progress = Progress("roll" if steps else "land", dice=dice, steps=steps)
        self._state = replace(self._state, turn=seat, progress=progress)

    def _used(self, seat: Seat, rule: FullRule, them: Seat | None) -> None:
        if not rule.may or rule.id == ACCUSE:
            return
        self._answered(seat, rule)
        if rule.card and seat == self._state.turn:
            self._with_the_roll = [other for other in self._with_the_roll if not other.card]
        gain = plain_gain(self._state, rule, seat, them)
        self.suspects[seat].did(self._chances_of_using(seat, rule, gain))

    def _declined(self, seat: Seat, rule: FullRule) -> None:
        self._answered(seat, rule)
        if rule.id == ACCUSE:
            chances = self._chances_of_accusing(seat)
        else:
            gains = [plain_gain(self._state, rule, seat, way.them) for way in self._ways(seat, rule)]
            chances = self._chances_of_using(seat, rule, max(gains, default=0))
        suspect = self.suspects[seat]
        suspect.did([[1 - chance for chance in row] for row in chances])
        suspect.appearance = after_declining(suspect.appearance, rule, self._book)

    def _answered(self, seat: Seat, rule: FullRule) -> None:
        if seat == self._state.turn:
            self._with_the_roll = [other for other in self._with_the_roll if other is not rule]

    def _ways(self, seat: Seat, rule: FullRule) -> list[Option]:
        turn = self._state.turn
        return ways_to_use(self._state, rule, Meet(rule.id, seat, turn, None if seat == turn else turn))

    def _chances_of_using(self, seat: Seat, rule: FullRule, gain: int) -> BySortAndHabit:
        is_for_a_new_card = not gain and any(
            effect.do in ("redraw", "trade") and effect.who == "me" for effect in rule.effects
        )
        by_habit = [habit.uses(gain, is_doubtful=is_doubtful(rule)) for habit in HABITS]
        chances = []
        for number, sort in enumerate(self._standings.sorts):
            if not rule.condition.allows(sort.card):
                chances.append([0.0] * len(HABITS))
            elif is_for_a_new_card:
                is_wise = self._is_a_new_card_better(seat, number)
                chances.append(
                    [habit.takes_a_new_card(is_chicken=sort.chicken, is_wise=is_wise) for habit in HABITS]
                )
            else:
                chances.append(by_habit)
        return chances

    def _is_a_new_card_better(self, seat: Seat, sort: int) -> bool:
        """Than one of this sort, by the study."""
        standings = self._standings
        players = self._state.players
        rivals_eggs = max(player.eggs for other, player in enumerate(players) if other != seat)
        counts = standings.counts_number(self._state, seat, rivals_eggs)
        chances = self._outlook.rolling[players[seat].space]
        with_it = chances[standings.first_with(sort, self.suspects[seat].appearance) + counts]
        with_each = [
            chances[standings.first_with(each, "unknown") + counts] for each in range(len(self._usual))
        ]
        return sum(map(mul, self._usual, with_each)) > with_it

    def _chances_of_accusing(self, seat: Seat) -> BySortAndHabit:
        parts = self._book.parts
        suspicions = []
        for way in self._ways(seat, parts.rules[ACCUSE]):
            assert way.them is not None
            charge = parts.verdicts[self._state.room_id(way.them)].their_condition
            card = self._state.players[way.them].card or ""
            suspicions.append(suspicion(self.suspects[way.them].appearance, card, charge, self._book))
        by_habit = [max(map(habit.accuses.__getitem__, suspicions), default=EVEN) for habit in HABITS]
        return [by_habit] * len(self._usual)

    # What came of them

    def _saw(self, seat: Seat, card: Card) -> None:
        self.suspects[seat].holds(self._standings.sort_of[card])

    def _follow(self, changes: Sequence[Change]) -> None:
        for change in changes:
            state = self._state
            seat = change.seat
            match change:
                case Eggs():
                    self._state = state.change(seat, eggs=max(0, state.players[seat].eggs + change.n))
                case Shown():
                    self._saw(seat, change.card)
                    self.suspects[seat].appearance = "shown"
                    self._state = state.change(seat, card=change.card, shown=True)
                case Discarded():
                    self._discarded(seat)
                case Placed():
                    self._state = state.change(seat, space=change.space)
                case Traded():
                    self._traded(change.seats)
                case Tokens():
                    tokens = [list(piles) for piles in state.tokens]
                    tokens[self._book.token_numbers[change.token]][change.pile] += change.n
                    self._state = replace(state, tokens=tuple(map(tuple, tokens)))

    def _discarded(self, seat: Seat) -> None:
        suspect = self.suspects[seat]
        next_card = self.next_card()
        self._discards = [gone + chance for gone, chance in zip(self._discards, suspect.sorts, strict=True)]
        suspect.takes(next_card, "unknown")
        self._state = self._state.change(seat, card=None, shown=False)

    def _traded(self, seats: tuple[Seat, ...]) -> None:
        givers = [(copy(self.suspects[seat]), self._state.players[seat]) for seat in seats]
        for (suspect, player), taker in zip(givers, (*seats[1:], seats[0]), strict=True):
            self.suspects[taker].takes(suspect.sorts, suspect.appearance)
            self._state = self._state.change(taker, card=player.card, shown=player.shown)
