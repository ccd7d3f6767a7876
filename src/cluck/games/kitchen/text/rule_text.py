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
_READ_WELL_WITH_A_CARD = ("start", "land", "end")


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
        tests = self._tests(condition, names_the_card=not self._is_with_the_card)
        words = self._sentences(self._moment(where), tests, condition)
        if words and rule.surprise and rule.when != "drawn":
            return self.say("variant.rule.led_by", lead=self.say("variant.rule.on_top"), rule=words)
        return words

    def now(self) -> str:
        """As a screen puts it once it has come up, when all that is left to ask is the card."""
        card_alone = (
            replace(self.rule.condition, tests=()) if self.rule.condition.cards is not None else ALWAYS
        )
        return self._sentences("", self._tests(card_alone, names_the_card=True), card_alone)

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

    @property
    def _is_with_the_card(self) -> bool:
        return bool(self.rule.card) and self.rule.who == "me" and self.rule.when in _READ_WELL_WITH_A_CARD

    def _where(self) -> tuple[str, Condition]:
        """Such as "here", and the rest of the condition. A room reads better beside the moment."""
        rule = self.rule
        condition = rule.condition
        if rule.room:
            return self.say("variant.place.here"), condition
        if self._is_with_the_card:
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

    def _sentences(self, moment: str, tests: list[str], condition: Condition) -> str:
        """`condition` is as much of the rule's own as the tests tell."""
        rule = self.rule
        say = self.say
        effects = [effect for effect in rule.effects if not effect.is_nought]
        otherwise, further_otherwise = self.effects.in_sentences(rule.otherwise)
        if not effects and not otherwise:
            return ""
        mood: Mood = "may" if rule.may else "do"
        deeds, further = self._offer(effects) if rule.may else self._command(effects)

        # Run together, it would be unclear how far an "or" or an "otherwise" reaches.
        has_an_or = rule.when in _PASSING or any(len(kinds) > 1 for kinds in rule.condition.kinds)
        if moment and tests and (has_an_or or otherwise or len(tests) > 1):
            lead = say("variant.rule.when", clauses=moment)
            first = say("variant.rule.led_by", lead=lead, rule=self._sentence(self._if(tests), mood, deeds))
        elif moment and tests:
            first = self._sentence(say("variant.rule.when_and", moment=moment, test=tests[0]), mood, deeds)
        elif moment:
            first = self._sentence(say("variant.rule.when", clauses=moment), mood, deeds)
        else:
            first = self._sentence(self._if(tests), mood, deeds)
        last = self._sentence(self._otherwise(tests), "do", otherwise) if otherwise else ""
        return paragraph(first, further, last, further_otherwise, *self._cards_shown(condition))

    def _offer(self, effects: list[FullEffect]) -> tuple[list[str], str]:
        """What "you may" do, and what then follows. In one list, the effects would read as a menu."""
        rule = self.rule
        offered = []
        if rule.condition.cards is not None and not rule.shows_card_itself:
            offered.append(self.say("variant.effect.may.show"))
        if rule.pick is not None:
            offered.append(self.effects.pick(self._pick(rule.pick), "may"))
        if self._once_picked:
            return offered, self._what_follows(self._if(self._once_picked), effects)
        if not offered or len(offered) == len(effects) == 1:
            offered += self.effects.clauses(effects[:1], "may") or [self.say("variant.effect.may.nothing")]
            effects = effects[1:]
        return offered, self._what_follows(self.say("variant.rule.if_you_do"), effects) if effects else ""

    def _command(self, effects: list[FullEffect]) -> tuple[list[str], str]:
        """The clauses of the first sentence, and any further sentences."""
        rule = self.rule
        pick = [] if rule.pick is None else [self.effects.pick(self._pick(rule.pick), "do")]
        if self._once_picked:
            return pick, self._what_follows(self._if(self._once_picked), effects)
        deeds, further = self.effects.in_sentences(effects)
        return [*pick, *deeds] or [self.say("variant.effect.do.nothing")], further

    @property
    def _once_picked(self) -> list[str]:
        """What is then asked of that player."""
        return [] if self.rule.pick is None else self.conditions.about_them(self.rule.their_condition)

    def _what_follows(self, lead: str, effects: list[FullEffect]) -> str:
        deeds, further = self.effects.in_sentences(effects)
        return paragraph(
            self._sentence(lead, "do", deeds or [self.say("variant.effect.do.nothing")]), further
        )

    def _otherwise(self, tests: list[str]) -> str:
        """After a choice, a plain "otherwise" would seem to answer only the last "if"."""
        rule = self.rule
        if not rule.may and rule.pick is None:
            return self.say("variant.rule.otherwise")
        is_only_a_choice = rule.pick is None and not tests
        return self.say("variant.rule.if_you_do_not" if is_only_a_choice else "variant.rule.in_other_cases")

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

    def _cards_shown(self, condition: Condition) -> Iterator[str]:
        """A card on which something depends is shown, so players at a real table must know to show it."""
        rule = self.rule
        mine = self.conditions.about_me(_in_plain_view(condition))
        theirs = self.conditions.about_them(_in_plain_view(rule.their_condition))
        if rule.pick is None:
            mine = theirs = mine + theirs
        if rule.condition.cards is not None and not rule.may:
            yield self._to_check("mine", mine)
        if rule.their_condition.cards is not None and not rule.is_verdict:
            yield self._to_check("theirs", theirs)
        if any(map(asks_a_group_for_cards, rule.effects + rule.otherwise)):
            yield self.say("variant.rule.show.group")

    def _to_check(self, whose: str, tests: list[str]) -> str:
        """No card is shown unless all that the table can see holds."""
        if tests:
            return self.say(f"variant.rule.show.{whose}_if", clauses=self.say.listed(tests))
        return self.say(f"variant.rule.show.{whose}")


def _in_plain_view(condition: Condition) -> Condition:
    return condition if condition.cards is None else Condition(condition.tests)


def asks_a_group_for_cards(effect: FullEffect) -> bool:
    return effect.group is not None and effect.group.cards is not None
