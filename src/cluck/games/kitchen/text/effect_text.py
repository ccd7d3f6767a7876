"""Effects in words. What happens to somebody else is told as what "you" make them do."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.parts.conditions import WORDS, Compared, Condition, Seated
from cluck.games.kitchen.text.condition_text import ConditionText

Mood = Literal["do", "may"]
"""The imperative, or the infinitive that follows "you may"."""


class EffectText:
    def __init__(self, conditions: ConditionText, when: When = "land", *, is_my_turn: bool = True) -> None:
        self.conditions = conditions
        self.book = conditions.book
        self.say = conditions.say
        self.when = when
        self.is_my_turn = is_my_turn

    def clauses(self, effects: Iterable[FullEffect], mood: Mood) -> list[str]:
        return [self.clause(effect, mood) for effect in effects if not effect.is_nought]

    def in_sentences(self, effects: Iterable[FullEffect]) -> tuple[list[str], str]:
        """The clauses of the first sentence, and any further sentences.

        What you do yourself starts a new one, if it would read as more of what you make somebody else do.
        """
        runs: list[list[FullEffect]] = [[]]
        for effect in effects:
            if runs[-1] and self._is_caused(runs[-1][-1]) and not self._is_caused(effect):
                runs.append([])
            if not effect.is_nought:
                runs[-1].append(effect)
        further = [self.say.listed(self.clauses(run, "do")) for run in runs[1:] if run]
        sentences = [self.say("variant.rule.then", effects=words) for words in further]
        return self.clauses(runs[0], "do"), " ".join(sentences)

    def clause(self, effect: FullEffect, mood: Mood) -> str:
        say = self.say
        definition = effect.definition
        if definition.affects == "both":
            words = self._deed(effect, mood, whom=self._whom(effect, "partner"))
        elif self._is_mine(effect):
            words = self._deed(effect, mood)
        else:
            cause = "let" if definition.sure_gain(effect) > 0 else "make"
            deed = self._deed(effect, "they")
            words = say(f"variant.effect.{mood}.{cause}", whom=self._whom(effect, "target"), deed=deed)

        if effect.per in self.book.tokens:
            name = self.conditions.token_name(effect.per)
            words = say(f"variant.per.{self.book.tokens[effect.per].on}", deed=words, name=name)
        elif effect.per:
            words = say(f"variant.per.{effect.per}", deed=words)
        provisos = self.conditions.about_nobody(effect.group) if effect.group else []
        return say("variant.test.only_if", deed=words, tests=say.listed(provisos)) if provisos else words

    def pick(self, pick: Condition, mood: Mood) -> str:
        """What it asks of the dice or the table is left to the rule's own condition."""
        tests = self.of_another(pick)
        if not tests:
            return self.say(f"variant.effect.{mood}.pick")
        return self.say(f"variant.effect.{mood}.pick_who", tests=self.say.listed(tests))

    def _is_caused(self, effect: FullEffect) -> bool:
        return effect.definition.affects != "both" and not self._is_mine(effect)

    def _is_mine(self, effect: FullEffect) -> bool:
        if effect.definition.is_the_movers:
            return self.is_my_turn
        if effect.group is not None and effect.definition.first_only:
            return not self.conditions.about_player(effect.group, "who")
        return bool(effect.who == "me")

    def _deed(self, effect: FullEffect, mood: Mood | Literal["they"], whom: str = "") -> str:
        name = effect.sentence
        if self.when == "accuse":
            name = effect.definition.text_name_in_accusation or name
        if effect.do == "peek" and effect.group is None:
            name = "peek_at_them"
        if effect.do == "trade" and effect.group is not None:
            name = self._way_to_trade(effect.group)
        is_mine = mood != "they"
        values = {
            "whom": whom,
            "where": self._where(effect, "where", is_mine=is_mine),
            "off": self._where(effect, "off", is_mine=is_mine),
        }
        if effect.token is not None:
            values["name"] = self.conditions.token_name(effect.token)
            values["tokens"] = self.conditions.so_many(effect.token, effect.n)
            if effect.definition.takes_place and self.book.tokens[effect.token].on != "players":
                name += "_there"
            if effect.do == "reset" and not self.book.tokens[effect.token].start:
                name = "clear"
        return self.say(f"variant.effect.{mood}.{name}", count=abs(effect.n), **values)

    def _way_to_trade(self, group: Condition) -> str:
        if any(isinstance(test, Seated) and test.there for test in group.tests):
            return "trade"  # That is one player.
        return "pass_cards" if self.of_another(group) else "all_pass_cards"

    def _where(self, effect: FullEffect, form: Literal["where", "off"], *, is_mine: bool) -> str:
        """Where a pawn goes, or a token lies. Some languages inflect it for `off`."""
        if effect.place is not None:
            is_the_only_one = sum(map(effect.place.may_hold_in, self.book.board)) == 1
            way = "only" if is_the_only_one else effect.way
            return self.say(f"variant.{form}.{way}", space=self.conditions.space(effect.place))
        if effect.to is not None:
            return self.say(f"variant.{form}.{effect.to}")
        if effect.token is not None and self.book.tokens[effect.token].on == "table":
            return self.say(f"variant.{form}.table")
        return self.say(f"variant.{form}.me" if is_mine else f"variant.{form}.own")

    def _whom(self, effect: FullEffect, role: Literal["target", "partner"]) -> str:
        """A target is made to do something. A partner is never me."""
        group = effect.group
        if group is None:
            name = "mover" if effect.definition.is_the_movers else "them"
            return self.say(f"variant.{role}.{name}")
        for neighbour in ("next", "previous"):
            if group == Condition((WORDS[neighbour],)):
                return self.say(f"variant.{role}.{neighbour}")

        tests = self.of_another(group)
        if effect.definition.first_only:
            name = "first_who" if tests else "next"
        else:
            name = "everyone" if role == "target" and _may_be_me(group) else "others"
            name += "_who" if tests else ""
        return self.say(f"variant.{role}.{name}", tests=self.say.listed(tests))

    def of_another(self, condition: Condition) -> list[str]:
        """The noun before these says that it is another player."""
        tests = tuple(test for test in condition.tests if test != WORDS["others"])
        return self.conditions.about_player(replace(condition, tests=tests), "who")


def _may_be_me(group: Condition) -> bool:
    for test in group.tests:
        if isinstance(test, Seated) or (isinstance(test, Compared) and test.comparison != "same"):
            return False
    return True
