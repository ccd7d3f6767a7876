"""What can happen in one house, with its cards. The rules in words tell nothing else."""

from msgspec.structs import replace

from cluck.games.kitchen.board import RoomId
from cluck.games.kitchen.effects import FullEffect, Verb
from cluck.games.kitchen.parts import ACCUSE, FullRule, RuleId
from cluck.games.kitchen.parts.conditions import ALWAYS, Condition, Counted, Double
from cluck.games.kitchen.parts.playable import possible_effects
from cluck.games.kitchen.rulebook import Rulebook


class InPlay:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        possible = list(possible_effects(book))
        self._verbs = {effect.do for _, effect in possible if not effect.is_nought}
        self.tokens = {effect.token for _, effect in possible if effect.do == "add"}
        self.tokens |= {id for id in book.tokens if any(book.first_piles(id, players=1))}

        self.rules: dict[RuleId, FullRule] = {}
        """One that can never apply, but has an `otherwise`, is here as a rule that always does that."""
        self.never_apply: set[RuleId] = set()
        that_come_up = {rule.id for rule, _ in possible}
        for id, rule in book.parts.rules.items():
            comes_up = id in that_come_up and (rule.when != "pass_back" or self.happens("turn_back"))
            if comes_up and (rule.is_verdict or self._can_apply(rule)):
                self.rules[id] = rule
                continue
            self.never_apply.add(id)
            if comes_up and rule.otherwise and rule.pick is None:
                self.rules[id] = _its_otherwise(rule)

        self.exposed = [id for id in book.rooms if id in book.board and self._is_exposed(id)]
        """The rooms in which a player can be accused at the end of a move."""
        self._leave_out_unused_verdicts()
        self.effects: list[FullEffect] = []
        for rule in self.rules.values():
            self.effects += [effect for effect in rule.effects + rule.otherwise if not effect.is_nought]
        self._verbs = {effect.do for effect in self.effects}

    def happens(self, verb: Verb) -> bool:
        return verb in self._verbs

    def can_hold(self, condition: Condition) -> bool:
        book = self.book
        for test in condition.tests:
            if isinstance(test, Double) and len(book.dice) == 1:
                return False
            if isinstance(test, Counted) and test.bounds.least > self._most(test.count):
                return False
        return any(map(condition.allows, book.deck)) and any(map(condition.may_hold_in, book.board))

    def can_fail(self, condition: Condition) -> bool:
        return bool(condition.tests) or not all(map(condition.allows, self.book.deck))

    def _most(self, count: str) -> float:
        book = self.book
        if count in book.tokens:
            return book.tokens[count].most if count in self.tokens else 0
        return {"roll": sum(book.dice), "space": len(book.board) - 1}.get(count, float("inf"))

    def _can_apply(self, rule: FullRule) -> bool:
        return all(map(self.can_hold, (rule.condition, rule.their_condition, rule.pick or ALWAYS)))

    def _is_exposed(self, room: RoomId) -> bool:
        offer = self.rules.get(ACCUSE)
        return offer is not None and offer.pick is not None and offer.pick.may_hold_in(room)

    def _leave_out_unused_verdicts(self) -> None:
        others = [rule for rule in self.rules.values() if rule.id != ACCUSE]
        anywhere = any(effect.do == "accuse" for rule in others for effect in rule.effects + rule.otherwise)
        verdicts = self.book.parts.verdicts
        used = {verdicts[room].id for room in (self.book.board if anywhere else self.exposed)}
        self.rules = {id: rule for id, rule in self.rules.items() if id in used or not rule.is_verdict}


def _its_otherwise(rule: FullRule) -> FullRule:
    return replace(
        rule, effects=rule.otherwise, otherwise=(), condition=ALWAYS, their_condition=ALWAYS, may=False
    )
