"""What can happen in one house, with its cards. The rules in words tell nothing else.

Each rule is narrowed down: it loses the tests that always hold, and the effects that never come to anything.
Where that is not sure before the game, they stay.
"""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.effects.eggs import MOST_EGGS
from cluck.games.kitchen.effects.pawns import ChangeSteps
from cluck.games.kitchen.parts import ACCUSE, IN_ACCUSATION, REPLACE_CARD, FullRule, RuleId
from cluck.games.kitchen.parts.conditions import (
    ALWAYS,
    WORDS,
    Compared,
    Condition,
    Counted,
    Double,
    FaceUpCard,
    InRoom,
    Parity,
    Ranked,
    Test,
)
from cluck.games.kitchen.rulebook import Rulebook

_CAN_BE_STOPPED = ("roll", "pass", "pass_back", "accuse")
"""The moments at which a move or an accusation is under way."""
_MAY_PRECEDE_THE_ROLL = ("start", "drawn", *IN_ACCUSATION)


class InPlay:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.tokens = {id for id in book.tokens if any(book.first_piles(id, players=1))}
        self.rules: dict[RuleId, FullRule] = {}
        """One that can never apply, but has an `otherwise`, is here as a rule that always does that."""
        self.deeds: list[tuple[FullRule, FullEffect]] = []
        """The effects of those rules."""
        self.exposed: list[RoomId] = []
        """The rooms in which a player can be accused at the end of a move."""
        self.accusable: list[RoomId] = []
        """With those in which only some other rule brings an accusation about."""
        # What one rule does can bring another into play.
        while (rules := self._narrowed_rules()) != self.rules:
            self._take(rules)

    def happens(self, verb: Verb) -> bool:
        return any(effect.do == verb for _, effect in self.deeds)

    def can_apply(self, rule: FullRule) -> bool:
        return self._comes_up(rule) and self._with_narrowed_conditions(rule) is not None

    def can_be_won(self) -> bool:
        goal = self.book.parts.goal
        at_any_time = FullRule(id="", written_at="", when="start", effects=())
        return self.happens("win") or (goal is not None and self._narrowed(goal, at_any_time) is not None)

    def finds_nobody(self, rule: FullRule) -> bool:
        pick = rule.pick
        if pick is None:
            return False
        spaces = sum(map(pick.may_hold_in, self.book.board))
        my_room, _ = _known_rooms(rule)
        if my_room and pick.may_hold_in(my_room) and WORDS["elsewhere"] in pick.tests:
            spaces -= 1
        return not spaces or self._narrowed(pick, rule) is None

    def can_happen(self, rule: FullRule, effect: FullEffect) -> bool:
        if any(self._narrowed(each, rule) is None for each in (effect.group, effect.place) if each):
            return False
        needed = {effect.per, None if effect.do == "add" else effect.token}
        if not self.tokens.issuperset(needed & self.book.tokens.keys()):
            return False
        if isinstance(effect.definition, ChangeSteps) and rule.when == "drawn":
            return any(by.when in _CAN_BE_STOPPED and each.definition.comes_last for by, each in self.deeds)
        if effect.do == "go":
            return bool(effect.who != effect.to)
        return effect.do != "shuffle" or self.happens("surprise")

    def _take(self, rules: dict[RuleId, FullRule]) -> None:
        self.rules = rules
        self.deeds = [
            (rule, effect)
            for rule in rules.values()
            for effect in rule.effects + rule.otherwise
            if not effect.is_nought
        ]
        self.tokens |= {effect.token for _, effect in self.deeds if effect.token}
        house = [id for id in self.book.rooms if id in self.book.board]
        offer = rules.get(ACCUSE)
        self.exposed = [id for id in house if offer and offer.pick and offer.pick.may_hold_in(id)]
        anywhere = any(_accuses_elsewhere(rule, effect) for rule, effect in self.deeds)
        self.accusable = house if anywhere else self.exposed

    # Rules

    def _narrowed_rules(self) -> dict[RuleId, FullRule]:
        rules = map(self._narrowed_rule, filter(self._comes_up, self.book.parts.rules.values()))
        return {rule.id: rule for rule in rules if rule.effects or rule.otherwise}

    def _comes_up(self, rule: FullRule) -> bool:
        book = self.book
        if rule.id == REPLACE_CARD or (rule.room and rule.room not in book.board):
            return False
        if rule.surprise and not book.surprises[rule.surprise].copies:
            return False
        if (rule.surprise or rule.when == "drawn") and not self.happens("surprise"):
            return False
        if rule.is_verdict:
            return any(book.parts.verdicts[room].id == rule.id for room in self.accusable)
        if rule.when in IN_ACCUSATION:
            return any(rule.room in ("", room) for room in self.accusable)
        return rule.when != "pass_back" or self.happens("turn_back")

    def _narrowed_rule(self, rule: FullRule) -> FullRule:
        narrowed = self._with_narrowed_conditions(rule)
        otherwise = rule.otherwise
        fails_after_a_pick = narrowed is not None and rule.their_condition != ALWAYS
        if rule.who == "me" and rule.when not in IN_ACCUSATION and not fails_after_a_pick:
            otherwise = tuple(effect for effect in otherwise if not effect.needs_them)
        otherwise = self._narrowed_effects(rule, otherwise)

        if narrowed is not None:
            effects = self._narrowed_effects(rule, rule.effects)
            return replace(narrowed, effects=effects, otherwise=otherwise if _can_fail(narrowed) else ())
        if rule.is_verdict:
            return replace(rule, effects=(), otherwise=otherwise)
        unasked = replace(rule, condition=ALWAYS, their_condition=ALWAYS, may=False, pick=None)
        return replace(unasked, effects=otherwise, otherwise=())

    def _with_narrowed_conditions(self, rule: FullRule) -> FullRule | None:
        my_room, their_room = _known_rooms(rule)
        mine = self._narrowed(rule.condition, rule, my_room, rule.card)
        theirs = self._narrowed(rule.their_condition, rule, their_room)
        if mine is None or theirs is None or self.finds_nobody(rule):
            return None
        pick = rule.pick and self._narrowed(rule.pick, rule)
        return replace(rule, condition=mine, their_condition=theirs, pick=pick)

    def _narrowed_effects(self, rule: FullRule, effects: Sequence[FullEffect]) -> tuple[FullEffect, ...]:
        kept: list[FullEffect] = []
        for effect in effects:
            # A second swap is not idle: it undoes the first.
            is_idle = effect.do != "swap" and effect.definition.repeats(effect, kept)
            if self.can_happen(rule, effect) and not is_idle:
                kept.append(replace(effect, group=effect.group and self._narrowed(effect.group, rule)))
        return tuple(kept)

    # Conditions

    def _narrowed(
        self, condition: Condition, rule: FullRule, room: RoomId = "", kind: str = ""
    ) -> Condition | None:
        """None if it never holds. The player may be known to stand in a room, or to hold a kind."""
        book = self.book
        rooms = [room] if room else book.board
        if not any(map(condition.allows, book.deck)) or not any(map(condition.may_hold_in, rooms)):
            return None
        outcomes = {test: set(self._outcomes(test, rule, rooms)) for test in condition.tests}
        if not all(map(any, outcomes.values())):
            return None
        held = book.kinds[kind] if kind else frozenset(book.deck)
        tests = [test for test, can_be in outcomes.items() if not all(can_be)]
        kinds = [any_of for any_of in condition.kinds if held.difference(*(book.kinds[id] for id in any_of))]
        return replace(condition, tests=tuple(tests), kinds=tuple(kinds))

    def _outcomes(self, test: Test, rule: FullRule, rooms: Collection[RoomId]) -> Iterable[bool]:
        match test:
            case InRoom():
                return (room in test.rooms for room in rooms)
            case Counted() | Parity():
                return map(test.allows, self._values(test.count, rule))
            case Ranked() if len(self._values(test.count, rule)) == 1:
                return [test.rank.startswith("joint")]
            case Compared() if len(self._values(test.count, rule)) == 1:
                return [test.comparison == "same"]
            case Double():
                return [len(self.book.dice) == 2, False]
            case FaceUpCard():
                return [bool(test.cards), False]
        return [True, False]

    def _values(self, count: str, rule: FullRule) -> range:
        book = self.book
        if count in book.tokens:
            is_added = any(effect.do == "add" and effect.token == count for _, effect in self.deeds)
            most = book.tokens[count].most if is_added else max(book.first_piles(count, players=1))
            return range(most + 1)
        if count == "roll":
            return range(0 if rule.when in _MAY_PRECEDE_THE_ROLL else len(book.dice), sum(book.dice) + 1)
        return range(len(book.board) if count == "space" else MOST_EGGS + 1)


def _known_rooms(rule: FullRule) -> tuple[RoomId, RoomId]:
    """Where "me" and "them" must stand as it comes up. Empty is anywhere."""
    visitor, other = ("them", "me") if rule.when in IN_ACCUSATION else ("me", "others")
    mine = rule.room if rule.who == visitor else ""
    theirs = rule.room if rule.who == other and rule.pick is None else ""
    return mine, theirs


def _accuses_elsewhere(rule: FullRule, effect: FullEffect) -> bool:
    """By an accusation of its own, or by moving a pawn before one is settled."""
    if rule.when == "accuse" and not rule.is_verdict:
        return effect.definition.stake == "spaces" or effect.definition.comes_last
    return effect.do == "accuse" and rule.id != ACCUSE


def _can_fail(narrowed: FullRule) -> bool:
    conditions = (narrowed.condition, narrowed.their_condition, narrowed.pick or ALWAYS)
    return narrowed.may or any(condition.tests or condition.kinds for condition in conditions)
