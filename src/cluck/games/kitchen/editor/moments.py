"""When a rule can come up, and who can meet it then."""

from functools import cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.editor.sample import KIND, PLAIN_RULE, SAMPLE, is_allowed
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts import ACCUSE, IN_ACCUSATION, When, Who
from cluck.games.kitchen.parts.reading import SURPRISES_MOMENT, read_rule
from cluck.games.kitchen.rulebook import Rule
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.games.kitchen.text.rule_text import RuleSentences
from cluck.locales.wording import Wording


class Moment(Struct, frozen=True):
    when: When
    who: Who
    label: str
    label_in_room: str
    group: str
    comes_with_them: bool
    """Whether there is another player, though none is picked."""


class MomentOffers(Struct, frozen=True):
    offers: list[Moment]
    of_surprises: When
    """That of a surprise's rule which names none."""
    of_accusing: When
    """At which the accusation's `if` is asked."""
    blank_rule: Rule
    cards_have_otherwise: bool


@cache
def moment_offers(say: Wording) -> MomentOffers:
    rules = [replace(PLAIN_RULE, when=when, who=who) for when in get_args(When) for who in get_args(Who)]
    return MomentOffers(
        offers=[_moment(rule, say) for rule in rules if is_allowed(rule)],
        of_surprises=SURPRISES_MOMENT,
        of_accusing=SAMPLE.parts.rules[ACCUSE].when,
        blank_rule=Rule(),
        cards_have_otherwise=is_allowed(replace(PLAIN_RULE, otherwise=PLAIN_RULE.effects), card=KIND),
    )


def _moment(rule: Rule, say: Wording) -> Moment:
    def label(room: str) -> str:
        sentences = RuleSentences(read_rule("", rule, SAMPLE, room=room), ConditionText(SAMPLE, say))
        return say("variant.rule.when", clauses=sentences.moment())

    assert rule.when is not None
    return Moment(
        when=rule.when,
        who=rule.who,
        label=label(""),
        label_in_room=label(FRONT_HALL),
        group=say("editor.accusing" if rule.when in IN_ACCUSATION else "editor.rule.in_turn"),
        comes_with_them=is_allowed(replace(rule, effects=(Effect("eggs", "them"),))),
    )
