"""One rule in whole sentences: when it comes up, if it applies, and what you then do."""

from collections.abc import Iterator

from msgspec.structs import replace

from cluck.games.kitchen.effects import FullEffect
from cluck.games.kitchen.parts import IN_ACCUSATION, FullRule
from cluck.games.kitchen.parts.conditions import ALWAYS, WORDS, Condition, InRoom
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.games.kitchen.text.effect_text import EffectText, Mood
from cluck.locales.wording import paragraph

_PASSING = ("pass", "pass_back")


class RuleSentences:
    """Each of its texts is empty if the rule does nothing."""

    def __init__(self, rule: FullRule, conditions: ConditionText) -> None:
        self.rule = rule
        self.conditions = conditions
        self.say = conditions.say
        self.effects = EffectText(conditions, rule.when, is_my_turn=rule.who == "me")

    def whole(self) -> str:
        """As it stands under the name of its room or card."""
        rule = self.rule
        where, condition = self._where()
        tests = self._tests(condition, names_the_card=not where or not self._is_about_my_turn)
        words = self._sentences(self._moment(where), tests)
        if words and rule.surprise and rule.when != "drawn":
            return self.say("variant.rule.led_by", lead=self.say("variant.rule.on_top"), rule=words)
        return words

    def now(self) -> str:
        """As a screen puts it once it has come up, when all that is left to ask is the card."""
        card_alone = (
            replace(self.rule.condition, tests=()) if self.rule.condition.cards is not None else ALWAYS
        )
        return self._sentences("", self._tests(card_alone, names_the_card=True))

    def moment(self) -> str:
        """Such as "you land here"."""
        where, _ = self._where()
        return self._moment(where)

    def as_a_goal(self) -> str:
        """For a rule that has no moment."""
        say = self.say
        tests = self.conditions.about_me(self.rule.condition)
        lead = say("variant.rule.as_soon_as", clauses=say.listed(tests)) if tests else ""
        return paragraph(self._sentence(lead, "do", self.effects.clauses(self.rule.effects, "do")))

    # When and if

    @property
    def _is_about_my_turn(self) -> bool:
        return self.rule.who == "me" and self.rule.when not in IN_ACCUSATION

    def _where(self) -> tuple[str, Condition]:
        """Such as "here", and the rest of the condition. A room reads better beside the moment."""
        rule = self.rule
        condition = rule.condition
        if rule.room:
            return self.say("variant.place.here"), condition
        if rule.card and self._is_about_my_turn:
            return self.say("variant.place.with_card"), condition
        room = next((test for test in condition.tests if isinstance(test, InRoom)), None)
        has_a_moment = not (rule.surprise and rule.when == "drawn")
        if room and self._is_about_my_turn and has_a_moment and not rule.otherwise:
            rest = tuple(test for test in condition.tests if test != room)
            return self.conditions.place(*room.rooms), replace(condition, tests=rest)
        return "", condition

    def _moment(self, where: str) -> str:
        rule = self.rule
        say = self.say
        when: str = rule.when
        if rule.surprise and when == "drawn":
            if rule.who == "me":
                return ""
            when = "this_drawn"
        if not where and when in ("land", *_PASSING):
            where = say("variant.place.anywhere")
        if where:
            where = f" {where}"
        if rule.who == "me":
            return say(f"variant.when.you.{when}", where=where)
        if rule.who == "them":
            return say(f"variant.when.accused.{when}", where=where)
        return say(f"variant.when.who.{when}", who=say(f"variant.when.by.{rule.who}"), where=where)

    def _tests(self, condition: Condition, *, names_the_card: bool) -> list[str]:
        rule = self.rule
        say = self.say
        tests = self.conditions.about_me(condition)
        if rule.card and names_the_card:
            tests.insert(0, say("variant.test.you.has", what=say("variant.what.this_card")))
        if rule.pick is None:
            return [*tests, *self.conditions.about_them(rule.their_condition)]
        return [*tests, *self.conditions.about_nobody(rule.pick)]

    # What you do

    def _sentences(self, moment: str, tests: list[str]) -> str:
        rule = self.rule
        say = self.say
        mood: Mood = "may" if rule.may else "do"
        deeds, further = self.effects.in_sentences(rule.effects, mood)
        otherwise, further_otherwise = self.effects.in_sentences(rule.otherwise, "do")
        if not deeds and not otherwise:
            return ""
        if not deeds:
            mood = "do"
            deeds = [say("variant.accusation.no_gain")]

        once_picked = ""
        if rule.pick is not None:
            pick = self.effects.pick(self._pick(rule.pick), mood)
            theirs = self.conditions.about_them(rule.their_condition)
            if theirs:
                then, further = self.effects.in_sentences(rule.effects, "do")
                once_picked = self._sentence(self._if(theirs), "do", then or deeds)
                deeds = []
            deeds.insert(0, pick)

        # Run together, it would be unclear how far an "or" or an "otherwise" reaches.
        has_an_or = rule.when in _PASSING or any(len(kinds) > 1 for kinds in rule.condition.kinds)
        if moment and tests and (has_an_or or otherwise or len(tests) > 1):
            lead = say("variant.rule.when", clauses=moment)
            first = say("variant.rule.led_by", lead=lead, rule=self._sentence(self._if(tests), mood, deeds))
        elif moment:
            first = self._sentence(
                say("variant.rule.when", clauses=say.listed([moment, *tests])), mood, deeds
            )
        else:
            first = self._sentence(self._if(tests), mood, deeds)
        last = say("variant.rule.otherwise", effects=say.listed(otherwise)) if otherwise else ""
        return paragraph(first, once_picked, further, *self._cards_shown(), last, further_otherwise)

    def _pick(self, pick: Condition) -> Condition:
        """That a swap needs another space is in the small print."""
        if not any(effect.definition.needs_another_space for effect in self.rule.effects):
            return pick
        return replace(pick, tests=tuple(test for test in pick.tests if test != WORDS["elsewhere"]))

    def _if(self, tests: list[str]) -> str:
        return self.say("variant.rule.if", clauses=self.say.listed(tests)) if tests else ""

    def _sentence(self, lead: str, mood: Mood, deeds: list[str]) -> str:
        say = self.say
        effects = say.listed(deeds)
        if lead:
            return say(f"variant.rule.{mood}", when=lead, effects=effects)
        return say("variant.rule.may_now", effects=effects) if mood == "may" else say.sentence(effects)

    def _cards_shown(self) -> Iterator[str]:
        """A card on which something depends is shown, so players at a real table must know to show it."""
        rule = self.rule
        if rule.condition.cards is not None:
            if not rule.may:
                yield self.say("variant.rule.show.either_way")
            elif not rule.shows_card_itself:
                yield self.say("variant.rule.show.to_use")
        if rule.their_condition.cards is not None and not rule.is_verdict:
            yield self.say("variant.rule.show.theirs")
        if any(map(asks_a_group_for_cards, rule.effects + rule.otherwise)):
            yield self.say("variant.rule.show.group")


def asks_a_group_for_cards(effect: FullEffect) -> bool:
    return effect.group is not None and effect.group.cards is not None
