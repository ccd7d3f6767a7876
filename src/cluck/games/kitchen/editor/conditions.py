"""What a condition can ask, and the places in a variant where each test may stand."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from cluck.games.kitchen.board import FRONT_HALL
from cluck.games.kitchen.cards import COLOURS
from cluck.games.kitchen.editor.sample import KIND, PLAIN_RULE, SAMPLE, TOKENS, is_allowed, is_read
from cluck.games.kitchen.effects import Effect
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.parts.conditions import (
    COUNTS,
    ENOUGH_EGGS,
    TAKEN,
    WORDS,
    number_words,
    read_condition,
)
from cluck.games.kitchen.parts.reading import ANYONE, read_goal
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.locales.wording import capitalised

_PLACES: dict[str, Callable[[object], bool]] = {
    "rule": lambda tests: is_allowed(replace(PLAIN_RULE, only=tests)),
    "rule_with_them": lambda tests: is_allowed(replace(PLAIN_RULE, only=tests, who="others")),
    "them": lambda tests: is_allowed(replace(PLAIN_RULE, only={"them": tests}, pick=ANYONE)),
    "pick": lambda tests: is_allowed(replace(PLAIN_RULE, pick=tests)),
    "group": lambda tests: is_allowed(replace(PLAIN_RULE, effects=(Effect("eggs", who=tests),))),
    "space": lambda tests: is_allowed(replace(PLAIN_RULE, effects=(Effect("go", to=tests),))),
    "goal": lambda tests: is_read(lambda: read_goal(tests, SAMPLE)),
}
"""Whether each takes a list of tests."""

_MAKES_A_CARD_PUBLIC = "shown"
_COMMON_COLOURS = ("chicken", "not_chicken")
_PICTURES = {
    "chicken": "props/chicken",
    "not_chicken": "props/not_chicken",
    "red": "props/suit_h",
    "black": "props/suit_s",
    "eggs": "props/egg",
    "space": "icons/next",
    "roll": "icons/roll",
    ENOUGH_EGGS: "props/trophy",
}


class Fit(Struct, frozen=True):
    """Where a test may stand."""

    places: list[str]
    beside: dict[str, list[str]]
    """Further places, in a condition that also has this word."""
    never_at: list[When]
    """In a rule's own `if`."""


class Labels(Struct, frozen=True):
    """By whom or what the condition is about."""

    me: str
    them: str
    player: str
    space: str


class WordOffer(Struct, frozen=True):
    """A word, or else the `id` of a room or a kind of card, whose `key` is `room` or `card`."""

    key: str
    id: str | None
    table: str
    """The rulebook's table that has the id. Empty for one that every variant has."""
    labels: Labels
    picture: str
    is_common: bool
    fit: Fit


class CountOffer(Struct, frozen=True):
    key: str
    label: str
    picture: str


class ConditionOffers(Struct, frozen=True):
    words: list[WordOffer]
    counts: list[CountOffer]
    """Beside the tokens."""
    count_fits: dict[str, dict[str, Fit]]
    """By the count, or by where a token lies. Then by the word that tests the number, or else `bounds`."""
    number_words: dict[str, str]
    taken: list[str]
    """No new thing may have one of these as its id."""


def condition_offers(text: ConditionText) -> ConditionOffers:
    say = text.say
    return ConditionOffers(
        words=list(_word_offers(text)),
        counts=[CountOffer(key, say(f"editor.count.{key}"), _PICTURES.get(key, "")) for key in COUNTS],
        count_fits=_count_fits(),
        number_words={word: say(f"editor.number.{word}") for word in number_words("eggs")},
        taken=sorted(TAKEN),
    )


def _word_offers(text: ConditionText) -> Iterator[WordOffer]:
    for colour in COLOURS:
        labels = _labels(colour, text)
        is_common = colour in _COMMON_COLOURS
        yield WordOffer("card", colour, "", labels, _PICTURES.get(colour, ""), is_common, _word_fit(colour))
    for id in text.book.cards:
        yield WordOffer("card", id, "cards", _labels(id, text), "", True, _word_fit(KIND))
    for id in text.book.rooms:
        labels = replace(_labels({"room": id}, text), space=text.room_name(id))
        yield WordOffer("room", id, "rooms", labels, "", id in text.book.board, _word_fit(FRONT_HALL))
    for word in (ENOUGH_EGGS, *WORDS):
        yield WordOffer(word, None, "", _labels(word, text), _PICTURES.get(word, ""), False, _word_fit(word))


def _labels(written: object, text: ConditionText) -> Labels:
    say = text.say
    condition = read_condition("", written, text.book)
    me = capitalised(say("variant.rule.if", clauses=say.listed(text.about_me(condition))))
    them = capitalised(say("variant.rule.if", clauses=say.listed(text.about_them(condition))))
    of_player = say.listed(text.about_player(condition, "who"))
    player = say("editor.test.player", tests=of_player) if of_player else me
    return Labels(me, them, player, space=me)


@cache
def _count_fits() -> dict[str, dict[str, Fit]]:
    fits = {}
    for name, count in ({count: count for count in COUNTS} | TOKENS).items():
        by_word = {word: _fit({count: word}) for word in number_words(count)}
        fits[name] = {"bounds": _fit({count: {"at_least": 1}})} | by_word
    return fits


@cache
def _word_fit(word: str) -> Fit:
    return _fit(word)


def _fit(test: object) -> Fit:
    places = [place for place, takes in _PLACES.items() if takes([test])]
    others = [place for place in _PLACES if place not in places]
    once_public = [place for place in others if _PLACES[place]([_MAKES_A_CARD_PUBLIC, test])]
    with_them = replace(PLAIN_RULE, only=test, who="others")
    never_at = [when for when in get_args(When) if not is_allowed(replace(with_them, when=when))]
    return Fit(places, {_MAKES_A_CARD_PUBLIC: once_public} if once_public else {}, never_at)
