"""What a rule can do, what each verb takes, and the words for the effects that a variant has."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.editor import Limit
from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.editor.sample import PLAIN_RULE, SAMPLE, TOKENS, is_allowed
from cluck.games.kitchen.effects import EVERY_KIND, Effect, Verb
from cluck.games.kitchen.effects.definitions import DEFINITIONS
from cluck.games.kitchen.parts import When, Who
from cluck.games.kitchen.parts.conditions import COUNTS
from cluck.games.kitchen.parts.reading import ANYONE, SURPRISES_MOMENT, read_effects
from cluck.games.kitchen.rulebook import Rule, Rulebook
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.games.kitchen.text.effect_text import EffectText
from cluck.locales.wording import capitalised

_COMMON = list(DEFINITIONS)[:8]
"""The other verbs are one tap further."""


class VerbUse(Struct, frozen=True):
    moments: list[When]
    never_before: list[Verb]
    """In the same list of effects."""
    amounts: Limit | None
    takes_group: bool
    is_between_two: bool
    """Whether it needs another player, even if its `who` is `me`."""
    takes_place: bool
    """Whether it always does."""
    tokens_with_place: list[str]
    """Where a token must lie, for it to take one."""


class EffectOffer(Struct, frozen=True):
    effect: Effect
    text: str
    texts_at: dict[When, str]
    """Where the moment changes the words."""
    picture: str
    is_common: bool


class WrittenEffect(Struct, frozen=True):
    """One that the variant has, with the `when` and `who` of its rule."""

    effect: Effect
    when: When
    who: Who
    text: str
    picture: str


class EffectOffers(Struct, frozen=True):
    verbs: dict[Verb, VerbUse]
    offers: list[EffectOffer]
    written: list[WrittenEffect]
    pers: dict[str, str]
    """By what an amount can be multiplied."""
    ways: dict[str, str]
    pick: str


def effect_offers(text: ConditionText) -> EffectOffers:
    book = text.book
    say = text.say
    pers = {count: say(f"variant.per.{count}", deed="…") for count in COUNTS}
    for id, token in book.tokens.items():
        pers[id] = say(f"variant.per.{token.on}", deed="…", name=text.token_name(id))
    space = say("variant.space.any")
    ways = get_args(Effect.__annotations__["way"])
    return EffectOffers(
        verbs=_verb_uses(),
        offers=[_offer(effect, text) for kind in EVERY_KIND for effect in _completed(kind, book)],
        written=list(_written(text)),
        pers=pers,
        ways={way: capitalised(say(f"variant.where.{way}", space=space)) for way in ways},
        pick=capitalised(say("variant.effect.do.pick")),
    )


def _completed(kind: Effect, book: Rulebook) -> list[Effect]:
    """One for each token, if it takes one, or with a first place to go to."""
    if kind.definition.takes_token:
        return [replace(kind, token=id) for id in book.tokens]
    return [replace(kind, to=FRONT_HALL) if kind.definition.takes_place else kind]


# What is allowed


@cache
def _verb_uses() -> dict[Verb, VerbUse]:
    plain = {verb: _completed(Effect(verb), SAMPLE)[0] for verb in DEFINITIONS}
    return {verb: _use_of(effect, list(plain.values())) for verb, effect in plain.items()}


def _use_of(effect: Effect, of_each_verb: Sequence[Effect]) -> VerbUse:
    moments = _moments_of(effect)
    amounts = effect.definition.amounts

    def allows(*effects: Effect) -> bool:
        return _can_happen(effects, moments[0])

    def can_follow(later: Effect) -> bool:
        shared = [when for when in _moments_of(later) if when in moments]
        return bool(shared) and _can_happen((effect, later), shared[0])

    return VerbUse(
        moments=moments,
        never_before=[later.do for later in of_each_verb if not can_follow(later)],
        amounts=Limit(amounts[0], amounts[-1]) if amounts else None,
        takes_group=allows(replace(effect, who="everyone")),
        is_between_two=effect.needs_them,
        takes_place=effect.to is not None,
        tokens_with_place=[on for on, id in TOKENS.items() if allows(replace(effect, token=id, to="me"))],
    )


@cache
def _moments_of(effect: Effect) -> list[When]:
    return [when for when in get_args(When) if _can_happen((effect,), when)]


def _can_happen(effects: tuple[Effect, ...], when: When) -> bool:
    return is_allowed(replace(PLAIN_RULE, effects=effects, when=when, pick=ANYONE))


# In words


def _in_words(effect: Effect, text: ConditionText, when: When, who: Who = "me") -> str:
    [read] = read_effects("", [effect], text.book, when, has_them=True)
    return capitalised(EffectText(text, when, is_my_turn=who == "me").clause(read, "do"))


def _offer(effect: Effect, text: ConditionText) -> EffectOffer:
    texts_at: dict[When, str] = {}
    if effect.definition.text_name_in_accusation:
        texts_at["accuse"] = _in_words(effect, text, "accuse")
    first_moment = _verb_uses()[effect.do].moments[0]
    words = _in_words(effect, text, first_moment)
    return EffectOffer(effect, words, texts_at, effect.picture, effect.do in _COMMON)


def _written(text: ConditionText) -> Iterator[WrittenEffect]:
    for rule in _written_rules(text.book):
        when = rule.when or SURPRISES_MOMENT
        for effect in rule.effects + rule.otherwise:
            words = _in_words(effect, text, when, rule.who)
            yield WrittenEffect(effect, when, rule.who, words, effect.picture)


def _written_rules(book: Rulebook) -> Iterator[Rule]:
    """What follows an accusation counts as two rules."""
    yield from book.rules
    for kind in book.cards.values():
        yield from kind.rules
    for surprise in book.surprises.values():
        yield from surprise.rules
    for room in book.rooms.values():
        yield replace(room.start, when="start")
        yield replace(room.land, when="land")
        yield from room.rules
    for charge in filter(None, [book.accusation, *(room.accusation for room in book.rooms.values())]):
        yield Rule(charge.right, when="right")
        yield Rule(charge.wrong, when="wrong")
