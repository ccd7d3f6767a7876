"""How likely all is that a standing does not tell: where the others are, what they hold, and the dice."""

from itertools import product
from random import Random
from statistics import fmean

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.standings import A_FEW_TOKENS, ME, RIVAL, Standings, rules_in_play
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.parts import ACCUSE, REPLACE_CARD, FullRule, When
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, InRoom, Test
from cluck.games.kitchen.progress import Progress
from cluck.games.kitchen.state import Player, State

SAMPLES = 24
FACE_UP = 0.25
"""How often another player's card is known to all."""


class Surroundings:
    def __init__(self, standings: Standings) -> None:
        book = standings.settings.rulebook
        self._standings = standings
        self._book = book
        self._rules = _rules_by_moment(standings)
        self.accusations = _accusations(standings)
        """For each verdict, one rule that both accuses and settles."""

        self._throws = list(product(*(range(1, sides + 1) for sides in book.dice)))
        totals = [sum(throw) for throw in self._throws]
        self.rolls = {total: totals.count(total) / len(totals) for total in sorted(set(totals))}

        # In the long run a roll is as likely to end on one space as on any other.
        stops = [1 - self._rolls_again(space) for space in range(len(book.board))]
        self.turns_a_board = max(sum(stops), 1)
        """How many turns it takes to land once on every space."""
        self.stops = [stop / self.turns_a_board for stop in stops]
        """The chance that a player stands on each space."""

        rng = Random(0)
        self._samples = [self._sample(rng) for _ in range(SAMPLES)]
        self._known: dict[tuple[Test, bool, int, int | None], float] = {}

    def rules(self, when: When, space: int) -> list[FullRule]:
        """Those that may do something on a space, in their order."""
        return self._rules[when, self._book.board[space]]

    def space_of_accused(self, accusation: FullRule) -> int:
        """The first of those on which somebody can meet this one of the `accusations`."""
        pick = accusation.pick or ALWAYS
        return next(space for space, room in enumerate(self._book.board) if pick.may_hold_in(room))

    def on_top(self, rule: FullRule) -> float:
        """The chance that the surprise which holds a rule lies face up. It is 1 for any other rule."""
        if not rule.surprise:
            return 1.0
        return self._book.surprises[rule.surprise].copies / len(self._book.surprise_deck)

    def any_rival(self, share: float) -> float:
        """The chance that something holds for at least one rival, given its chance for each."""
        return 1 - (1 - share) ** (self._standings.players - 1)

    def chance(
        self, condition: Condition, seat: Seat, space: int, roll: int | None = None, *, is_there: bool = True
    ) -> float:
        """That all holds of a seat which the standing does not decide.

        The seat is on the space or, with `is_there` false, is anywhere and deals with the player who is.
        """
        chance = 1.0 if seat == ME else self._standings.share_allowed(condition)
        for test in condition.tests:
            if chance and not self._standings.decide(test, seat):
                key = (test, is_there, space, roll)
                if key not in self._known:
                    self._known[key] = self._measure(*key)
                chance *= self._known[key]
        return chance

    def _measure(self, test: Test, is_there: bool, space: int, roll: int | None) -> float:
        board = self._book.board
        if isinstance(test, InRoom):
            if is_there:
                return board[space] in test.rooms
            return sum(stop for stop, room in zip(self.stops, board, strict=True) if room in test.rooms)
        if Condition((test,)).needs_a_roll:
            throws = [throw for throw in self._throws if roll in (None, sum(throw))]
            rolled = [replace(self._samples[0], progress=Progress(dice=throw)) for throw in throws]
            return fmean(test.holds(state, 0, 0) for state in rolled)
        if roll is not None:
            return self.chance(Condition((test,)), RIVAL, space, is_there=is_there)
        held = 0
        for number, sample in enumerate(self._samples):
            other = 1 + number % (len(sample.players) - 1)
            seats = (0, other) if is_there else (other, 0)
            held += test.holds(sample.change(0, space=space), *seats)
        return held / SAMPLES

    def _rolls_again(self, space: int) -> float:
        chances = [0.0]
        for rule in self.rules("land", space):
            if not rule.condition.tests and any(effect.do == "roll" for effect in rule.effects):
                chances.append(self._standings.share_allowed(rule.condition) * self.on_top(rule))
        return max(chances)

    def _sample(self, rng: Random) -> State:
        """A position in the middle of some game."""
        book = self._book
        standings = self._standings
        players = []
        for _ in range(standings.players):
            space = rng.randrange(len(book.board))
            players.append(Player(space, 1, rng.choice(book.deck), shown=rng.random() < FACE_UP))
        tokens = []
        for id, token in book.tokens.items():
            most = standings.most_tokens.get(id, min(token.most, A_FEW_TOKENS))
            first = book.first_piles(id, standings.players)
            tokens.append(tuple(rng.choice([pile, rng.randint(0, most)]) for pile in first))
        return State(standings.settings, tuple(players), deck=(), tokens=tuple(tokens))


def _rules_by_moment(standings: Standings) -> dict[tuple[When, str], list[FullRule]]:
    """A goal that is more than a race for eggs becomes a rule at the end of a turn."""
    book = standings.settings.rulebook
    in_play = rules_in_play(book)
    found = {}
    for when, by_room in book.parts.at.items():
        for room in book.board:
            rules = [rule for rule in by_room[room] if rule.id in in_play and rule.id != ACCUSE]
            found[when, room] = [rule for rule in rules if _may_come_up_in(rule, room)]
    goal = book.parts.goal
    if goal is not None and not standings.is_a_race:
        win = FullRule(id="win", written_at="win", when="end", effects=(FullEffect("win"),), condition=goal)
        for room in set(book.board):
            found["end", room].insert(0, win)
    return found


def _may_come_up_in(rule: FullRule, room: str) -> bool:
    return rule.who != "me" or bool(rule.otherwise) or rule.condition.may_hold_in(room)


def _accusations(standings: Standings) -> list[FullRule]:
    book = standings.settings.rulebook
    parts = book.parts
    offer = parts.rules[ACCUSE]
    pick = offer.pick or ALWAYS
    other_tests = [test for test in pick.tests if not isinstance(test, InRoom)]
    exposed = [room for room in book.board if pick.may_hold_in(room)]
    replace_card = parts.rules[REPLACE_CARD].effects
    accusations = []
    for verdict in dict.fromkeys(parts.verdicts[room] for room in exposed):
        rooms = frozenset(room for room in exposed if parts.verdicts[room] is verdict)
        accusation = replace(
            verdict,
            condition=offer.condition,
            pick=Condition((InRoom(rooms), *other_tests)),
            effects=verdict.effects + replace_card,
            otherwise=verdict.otherwise + replace_card,
        )
        accusations.append(accusation)
    return accusations
