"""What the others do between my turns. They have no place on the board, and meet rules at average rates."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.habits import Habit, plain_gain
from cluck.games.kitchen.bots.expert.rule_outcomes import Answer, Place, RuleOutcome, RuleOutcomes
from cluck.games.kitchen.bots.expert.standings import BYSTANDER, ME, RIVAL, Standings
from cluck.games.kitchen.bots.expert.surroundings import Surroundings
from cluck.games.kitchen.parts import FullRule, When
from cluck.games.kitchen.parts.conditions import ALWAYS
from cluck.games.kitchen.progress import Progress

MOVES_IN_A_ROUND = 12
OFTEN = 0.2
"""Times in a round."""

Round = list[tuple[float, RuleOutcome]]
"""What may happen between my turns, each with its chance."""


class Move(NamedTuple):
    rate: float
    """How often in a round."""
    rule: FullRule
    answer: Answer
    by: Seat
    them: Seat


@dataclass
class _Occasions:
    """How often, in one player's turn, a rule comes up, and how often it can be used."""

    rule: FullRule
    met: float = 0
    usable: float = 0


class Rivals:
    def __init__(self, standings: Standings, surroundings: Surroundings) -> None:
        self._standings = standings
        self._surroundings = surroundings
        self._book = standings.settings.rulebook
        self._rivals = standings.players - 1
        self._crowd = 1 - 1 / self._rivals
        self._occasions: dict[str, _Occasions] = {}

        landings = 1 / surroundings.turns_a_board
        mean_roll = sum(total * share for total, share in surroundings.rolls.items())
        for space, stops in enumerate(surroundings.stops):
            rates: dict[When, float] = {
                "start": stops,
                "roll": landings,
                "pass": landings * mean_roll,
                "land": landings,
                "after_move": stops,
                "end": stops,
            }
            for when, rate in rates.items():
                for rule in surroundings.rules(when, space):
                    usable = self._count(rule, space, rate)
                    self._count_what_it_sets_off(rule, space, usable)

    def moves(self, habit: Habit) -> list[Move]:
        """The rarest come first."""
        moves = [*self._accusations(habit)]
        for occasions in self._occasions.values():
            moves += self._uses(occasions, habit)
        return sorted((move for move in moves if move.rate > 0), key=lambda move: move.rate)

    def _count(self, rule: FullRule, space: int, rate: float) -> float:
        """Returns how often it can be used there."""
        surroundings = self._surroundings
        met = rate * surroundings.on_top(rule)
        usable = met * surroundings.chance(rule.condition, RIVAL, space, is_there=rule.who == "me")
        if rule.pick:
            usable *= surroundings.any_rival(surroundings.chance(rule.pick, RIVAL, space, is_there=False))
        occasions = self._occasions.setdefault(rule.id, _Occasions(rule))
        occasions.met += met
        occasions.usable += usable
        return usable

    def _count_what_it_sets_off(self, rule: FullRule, space: int, rate: float) -> None:
        for effect in rule.effects:
            end = effect.definition.sure_space(effect, space, self._book)
            space = space if end is None else end
            if effect.do == "surprise":
                for drawn in self._surroundings.rules("drawn", space):
                    self._count(drawn, space, rate)
            elif effect.do == "act":
                for rooms_own in self._surroundings.rules("land", space):
                    if rooms_own.room:
                        self._count(rooms_own, space, rate)

    def _uses(self, occasions: _Occasions, habit: Habit) -> Iterator[Move]:
        rule = occasions.rule
        midway = self._standings.usual_position(len(self._book.board) // 2)
        roll = self._book.average_roll
        gain = plain_gain(replace(midway, progress=Progress(dice=(roll,), steps=roll)), rule, ME, RIVAL)
        used = occasions.usable * (habit.uses(gain) if rule.may else 1)
        for share, by, them in self._roles(rule, gain):
            works = self._surroundings.chance(rule.their_condition, them, 0, is_there=False)
            yield Move(share * used * works, rule, "used", by, them)
            if rule.otherwise:
                yield Move(share * (occasions.met - used * works), rule, "lapsed", by, them)

    def _roles(self, rule: FullRule, gain: int) -> Iterator[tuple[float, Seat, Seat]]:
        """Who uses it on whom, and how many times in a round for each time in a turn."""
        crowd = self._crowd
        if rule.who in ("others", "everyone"):
            yield self._rivals, ME, RIVAL
            yield self._rivals, RIVAL, ME
        if rule.who not in ("me", "everyone"):
            return
        # In a crowd the one to beat is whoever gets lucky, so the rival's gains count double. Without this
        # the expert plans for a longer game than it gets, and is no better than a table of bold bots.
        is_lucky = crowd > 0 and (gain > 0 or rule.only_pays)
        yield 1 - crowd, RIVAL, ME
        yield crowd + is_lucky, RIVAL, BYSTANDER
        if any(effect.group for effect in rule.effects):
            crowd = (self._rivals - 1) / 2
        elif not rule.pick:
            return
        yield crowd, BYSTANDER, ME
        yield crowd, BYSTANDER, RIVAL

    def _accusations(self, habit: Habit) -> Iterator[Move]:
        """Those of me are left to `duel.py`, which knows where I stand."""
        surroundings = self._surroundings
        for rule in surroundings.accusations:
            exposed = surroundings.chance(rule.pick or ALWAYS, RIVAL, 0, is_there=False)
            guilty = surroundings.chance(rule.their_condition, RIVAL, 0, is_there=False)
            keen = habit.accuses["unknown"] * surroundings.chance(rule.condition, RIVAL, 0, is_there=False)
            shares: dict[Answer, float] = {"used": guilty * keen, "missed": (1 - guilty) * keen}
            for answer, share in shares.items():
                by_the_rival = share * surroundings.any_rival(exposed) * self._crowd
                of_the_rival = 1 - (1 - share * exposed) ** (self._rivals - 1)
                yield Move(by_the_rival, rule, answer, RIVAL, BYSTANDER)
                yield Move(of_the_rival, rule, answer, BYSTANDER, RIVAL)


class RoundMaker:
    """Tries moves one at a time, and sums them up as a round."""

    def __init__(self, standings: Standings, outcomes: RuleOutcomes) -> None:
        self._standings = standings
        self._outcomes = outcomes
        self._rates: defaultdict[RuleOutcome, float] = defaultdict(float)
        self._turns_lost = 0.0
        """By me, less those lost by the rival, in a round."""

    def add(self, move: Move) -> None:
        outcome = self._outcomes.of(move.rule, move.answer, move.by, move.them, Place())
        self._turns_lost += move.rate * max((sequel.turns_lost for sequel in outcome.sequels), key=abs)
        if outcome.after != tuple(range(len(self._standings))):
            self._rates[outcome._replace(sequels=(), which=())] += move.rate

    def round(self, kinds: int) -> Round:
        """With at most so many kinds of move, so that a lap is short even where every room is different."""
        # A rival who misses turns does less between two of mine, and one who gains them does more.
        pace = 1 + self._turns_lost if self._turns_lost > 0 else 1 / (1 - self._turns_lost)
        rates = [(pace * rate, outcome) for rate, outcome in self._merge_rarest(kinds)]
        scale = MOVES_IN_A_ROUND / max(sum(rate for rate, _ in rates), MOVES_IN_A_ROUND)
        moves: Round = []
        for rate, outcome in rates:
            # With bystanders, two goes at half the rate let a rival have a lucky run.
            fewest_goes = 2 if rate > OFTEN and self._standings.players > 2 else 1
            goes = max(ceil(scale * rate), fewest_goes)
            moves += [(scale * rate / goes, outcome)] * goes
        return moves

    def _merge_rarest(self, kinds: int) -> Round:
        """The rarest kinds of move count as the kind that changes my chances most nearly as they do."""
        outcomes = list(self._rates)
        guess = self._standings.with_endings(self._standings.first_guess(), draws=True)
        shifts = [sum(map(guess.__getitem__, outcome.after)) for outcome in outcomes]
        rates = dict(enumerate(self._rates.values()))
        while len(rates) > kinds:
            rarest = min(rates, key=rates.__getitem__)
            rate = rates.pop(rarest)
            _, nearest = min((abs(shifts[number] - shifts[rarest]), number) for number in rates)
            rates[nearest] += rate
        return [(rate, outcomes[number]) for number, rate in rates.items()]
