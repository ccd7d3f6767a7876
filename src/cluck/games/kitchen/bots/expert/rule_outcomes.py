"""What a rule does in each standing, found by carrying out its effects on the real rules."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from cluck.engine.rules import Seat
from cluck.games.kitchen.bots.expert.habits import after_declining
from cluck.games.kitchen.bots.expert.standings import LOST, ME, RIVAL, WON, Hand, Standings
from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.effects.changes import Change, Discarded, Shown, Traded
from cluck.games.kitchen.effects.pawns import ChangeSteps
from cluck.games.kitchen.parts import FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, FaceUp, FaceUpCard
from cluck.games.kitchen.progress import Accuse, Act, Progress, TurnOver
from cluck.games.kitchen.scene import Scene
from cluck.games.kitchen.state import State

WORK_OF_AN_EFFECT = 150
"""Work is counted in steps of arithmetic on one standing, so that every machine makes the same study."""
MOST_WORK_A_RULE = 1_500_000
"""A rule that would take more to try is taken to do nothing."""
MOST_STEPS = 36

Answer = Literal["used", "missed", "declined", "lapsed"]
"""It is `missed` if the other player is not what it asks for, and `lapsed` if it does not apply."""
Fate = Literal["kept", "shown", "replaced"]
"""Of my card."""


class Place(NamedTuple):
    """Where my pawn is as a rule comes up."""

    space: int = 0
    steps: int = 0
    """That it has still to go."""
    roll: int | None = None


class Sequel(NamedTuple):
    """What a rule does to the rest of my turn, and to later ones."""

    moved: int = 0
    steps: int | None = None
    """None if it leaves them alone."""
    rolls_again: bool = False
    turns_lost: int = 0
    """By me, less those lost by the rival."""
    acts: bool = False
    turns_surprise: bool = False
    accuses: bool = False


class RuleOutcome(NamedTuple):
    after: tuple[int, ...]
    """For each standing, the next, as a place in `Standings.with_endings`."""
    draws: bool
    sequels: tuple[Sequel, ...]
    which: tuple[int, ...]
    """For each standing, its place in `sequels`."""


class _Result(NamedTuple):
    counts: int
    """Their number, or `WON` or `LOST`."""
    fate: Fate
    sequel: Sequel


class RuleOutcomes:
    """Remembers all that it has tried."""

    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        self._book = standings.settings.rulebook
        self._known: dict[tuple[str, Answer, Seat, Seat, Place], RuleOutcome] = {}
        self._reads: dict[str, tuple[bool, bool, bool]] = {}
        self.work = 0

    def of(self, rule: FullRule, answer: Answer, by: Seat, them: Seat, place: Place) -> RuleOutcome:
        if rule.pick is None and rule.who == "me":
            them = RIVAL if by == ME else ME
        key = (rule.id, answer, by, them, self._as_far_as_it_matters(rule, place))
        if key not in self._known:
            self._known[key] = self._try(rule, *key[1:])
        return self._known[key]

    def _as_far_as_it_matters(self, rule: FullRule, place: Place) -> Place:
        if rule.id not in self._reads:
            effects = rule.effects + rule.otherwise
            self._reads[rule.id] = (
                any(
                    effect.to or effect.group or effect.per not in (None, "eggs", "roll")
                    for effect in effects
                ),
                any(isinstance(effect.definition, ChangeSteps) for effect in effects),
                any(effect.per == "roll" or (effect.group or ALWAYS).needs_a_roll for effect in effects),
            )
        space, steps, roll = self._reads[rule.id]
        return Place(place.space if space else 0, place.steps if steps else 0, place.roll if roll else None)

    def _try(self, rule: FullRule, answer: Answer, by: Seat, them: Seat, place: Place) -> RuleOutcome:
        standings = self._standings
        self.work += 10 * len(standings)
        positions = [standings.position(counts, place.space) for counts in standings.counts]
        pick = rule.pick or ALWAYS
        # An accusation that is not made has no `otherwise`.
        unused = () if rule.is_verdict else rule.otherwise
        is_used = answer in ("used", "missed")
        applies = self._by_counts(rule.condition, by, them, positions)
        can_pick = self._by_counts(pick, them, by, positions)
        works = self._by_counts(rule.their_condition, them, by, positions)

        tried: dict[tuple[int, int], list[_Result]] = {}
        after = []
        which = []
        sequels: dict[Sequel, int] = {}
        lists = (unused, rule.otherwise, rule.effects)
        if is_too_slow(rule, standings):
            lists = ((), (), ())
        reads_my_card = _reads_cards(rule)
        for hand in standings.hands:
            hand_applies = self._by_hand(rule.condition, by, hand) and self._by_hand(pick, them, hand)
            hand_works = answer == "used" and self._by_hand(rule.their_condition, them, hand)
            sort = hand.sort if reads_my_card else 0
            firsts = [self._firsts(rule, answer, by, them, hand, used=used) for used in (False, True)]
            for number in range(len(positions)):
                used = is_used and hand_applies and applies[number] and can_pick[number]
                chosen = used + (used and hand_works and works[number])
                if (chosen, sort) not in tried:
                    tried[chosen, sort] = self._results(lists[chosen], by, them, place, positions, sort)
                counts, fate, sequel = tried[chosen, sort][number]
                after.append(counts if counts < 0 else firsts[used][fate] + counts)
                which.append(sequels.setdefault(sequel, len(sequels)))
        draws = max(after) >= len(standings)
        return RuleOutcome(tuple(after), draws, tuple(sequels), tuple(which) if len(sequels) > 1 else ())

    def _by_counts(self, condition: Condition, seat: Seat, other: Seat, positions: list[State]) -> list[bool]:
        tests = [test for test in condition.tests if self._standings.decide(test, seat)]
        of_counts = Condition(tuple(test for test in tests if not isinstance(test, FaceUp | FaceUpCard)))
        return [of_counts.may_hold(position, seat, other) for position in positions]

    def _by_hand(self, condition: Condition, seat: Seat, hand: Hand) -> bool:
        if seat != ME:
            return True
        card = self._standings.sorts[hand.sort].card
        tests = tuple(test for test in condition.tests if isinstance(test, FaceUp | FaceUpCard))
        if tests:
            state = self._standings.usual_position().change(ME, card=card, shown=hand.appearance == "shown")
            if not Condition(tests).may_hold(state, ME, RIVAL):
                return False
        return condition.allows(card)

    def _firsts(
        self, rule: FullRule, answer: Answer, by: Seat, them: Seat, hand: Hand, *, used: bool
    ) -> dict[Fate, int]:
        """The first standing with the hand that I am left with, for each fate of my card."""
        standings = self._standings
        appearance = hand.appearance
        if by == ME and rule.condition.cards is not None and answer != "lapsed":
            is_given_away = used or not (rule.may or rule.is_verdict)
            appearance = "shown" if is_given_away else after_declining(appearance, rule, self._book)
        if them == ME and used and rule.their_condition.cards is not None:
            appearance = "shown"
        return {
            "kept": standings.first_with(hand.sort, appearance),
            "shown": standings.first_with(hand.sort, "shown"),
            "replaced": len(standings),
        }

    def _results(
        self,
        effects: Sequence[FullEffect],
        by: Seat,
        them: Seat,
        place: Place,
        positions: list[State],
        sort: int,
    ) -> list[_Result]:
        """One for each of the counts."""
        card = self._standings.sorts[sort].card
        progress = Progress(dice=(place.roll or self._book.average_roll,), steps=place.steps)

        def result(position: State) -> _Result:
            state = replace(position.change(ME, card=card), turn=by, progress=progress)
            return self._carry_out(effects, state, them)

        if any(map(_involves_counts, effects)):
            return [result(position) for position in positions]
        _, fate, sequel = result(positions[0])
        return [_Result(number, fate, sequel) for number in range(len(positions))]

    def _carry_out(self, effects: Sequence[FullEffect], before: State, them: Seat) -> _Result:
        standings = self._standings
        scene = Scene(before)
        scene.them = them
        for effect in effects:
            if scene.state.won_by is not None:
                break
            self.work += _work_of(effect, standings)
            effect.carry_out(scene)
            while (seat := scene.state.drawing) is not None:
                scene.state = scene.state.change(seat, card=standings.sorts[0].card)

        state = scene.state
        winner = state.winner if standings.is_a_race else state.won_by
        if winner is not None:
            return _Result(WON if winner == ME else LOST, "kept", Sequel())
        counts = standings.counts_number(state, ME, state.players[RIVAL].eggs)
        return _Result(counts, _fate(scene.changes), _sequel(before, scene))


def is_too_slow(rule: FullRule, standings: Standings) -> bool:
    effects = rule.effects + rule.otherwise
    tries = len(standings.counts) if any(map(_involves_counts, effects)) else 1
    if _reads_cards(rule):
        tries *= len(standings.sorts)
    return tries * sum(_work_of(effect, standings) for effect in effects) > MOST_WORK_A_RULE


def _work_of(effect: FullEffect, standings: Standings) -> int:
    seats = standings.players if effect.group else 1
    spaces_searched = len(standings.settings.board) // 4 if effect.to else 1
    return WORK_OF_AN_EFFECT * seats * spaces_searched


def _reads_cards(rule: FullRule) -> bool:
    return any((effect.group or ALWAYS).cards is not None for effect in rule.effects + rule.otherwise)


def _involves_counts(effect: FullEffect) -> bool:
    return effect.definition.stake in ("eggs", "tokens", "game") or bool(effect.per or effect.group)


def _fate(changes: Sequence[Change]) -> Fate:
    if ME in seats_with_another_card(changes):
        return "replaced"
    is_shown = any(isinstance(change, Shown) and change.seat == ME for change in changes)
    return "shown" if is_shown else "kept"


def seats_with_another_card(changes: Sequence[Change]) -> list[Seat]:
    seats = []
    for change in changes:
        if isinstance(change, Discarded):
            seats.append(change.seat)
        elif isinstance(change, Traded):
            seats += change.seats
    return seats


def turns_lost(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return player.misses_turn - player.plays_again


def _sequel(before: State, scene: Scene) -> Sequel:
    state = scene.state
    steps = min(max(scene.steps, -MOST_STEPS), MOST_STEPS)
    return Sequel(
        moved=state.players[ME].space - before.players[ME].space,
        steps=None if scene.steps == before.progress.steps else steps,
        rolls_again=scene.rolls_again and state.turn == ME,
        turns_lost=turns_lost(state, ME) - turns_lost(state, RIVAL),
        acts=Act(ME) in scene.set_off,
        turns_surprise=TurnOver(ME) in scene.set_off,
        accuses=any(isinstance(task, Accuse) and task.by == ME for task in scene.set_off),
    )
