"""A variant of Chicken in the Kitchen, for the page that edits it.

The page learns here of every kind of effect. Where each may stand is found by asking the rulebook's check.
"""

from functools import cache
from typing import get_args

from msgspec import Struct

from cluck.engine.editor import DraftText, Editor, Limit, OpenedFile, Option, limits_of
from cluck.engine.input.plain_data import BadKey
from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES, RoomId
from cluck.games.kitchen.board.file import commented_lines, parse_board_file
from cluck.games.kitchen.effects import EVERY_KIND, Effect, FullEffect, Verb
from cluck.games.kitchen.parts import When
from cluck.games.kitchen.parts.playable import check_playable
from cluck.games.kitchen.parts.reading import ANYONE, read_effects
from cluck.games.kitchen.rulebook import (
    FEWEST_CARDS,
    OPTIONS,
    PRINTED,
    THINGS,
    Room,
    Rule,
    Rulebook,
    unchecked_rulebook,
)
from cluck.games.kitchen.text.condition_text import ConditionText
from cluck.games.kitchen.text.effect_text import EffectText
from cluck.games.kitchen.text.thing_text import Things
from cluck.games.kitchen.text.warnings import oddities
from cluck.locales.wording import Wording, capitalised

_OFFERED = [effect for effect in EVERY_KIND if effect.do in get_args(Verb)[:8]]


class EffectKind(Struct, frozen=True):
    effect: Effect
    """Its `n` is 1 or -1."""
    picture: str
    texts: list[str]
    """By the size of its `n`, from 0 to the largest that it may have."""
    needs_them: bool
    places: list[str]
    """Where it may stand: `start`, `land`, `land_in_hall` or `accusation`."""
    never_before: list[int]
    """The kinds that may not come later in the same rule, by their places in the list."""


class Words(Struct, frozen=True):
    effect_kinds: tuple[EffectKind, ...]
    picks: dict[RoomId, str]
    """For `anyone` too."""
    options: dict[str, str]


def _put_in_words(book: Rulebook, say: Wording) -> DraftText:
    things = Things(book, say)
    picks = {ANYONE: capitalised(say("variant.effect.do.pick"))}
    for id in book.rooms:
        is_there = say("variant.test.who.stands", what=things.conditions.place(id))
        picks[id] = capitalised(say("variant.effect.do.pick_who", tests=is_there))
    options = {key: say(f"rules.house_rule.{key}") for key in OPTIONS}
    return DraftText(
        things=things.tables,
        oddities=list(oddities(things)),
        words=Words(_effect_kinds(say), picks, options),
    )


@cache
def _effect_kinds(say: Wording) -> tuple[EffectKind, ...]:
    return tuple(_kind_of(effect, say) for effect in _OFFERED)


def _kind_of(effect: Effect, say: Wording) -> EffectKind:
    sign = effect.n
    largest = max(sign * amount for amount in effect.definition.amounts or [1])
    words = EffectText(ConditionText(PRINTED, say))
    sized = [FullEffect(effect.do, effect.who, sign * size) for size in range(largest + 1)]
    never_before = [
        number for number, later in enumerate(_OFFERED) if not _is_allowed(effect, later, when="land")
    ]
    return EffectKind(
        effect=effect,
        picture=effect.picture,
        texts=[capitalised(words.clause(each, "do")) for each in sized],
        needs_them=effect.needs_them,
        places=_places_of(effect),
        never_before=never_before,
    )


def _places_of(effect: Effect) -> list[str]:
    moments: dict[str, When] = {
        "land": "land",
        "start": "start",
        "land_in_hall": "land",
        "accusation": "right",
    }
    return [place for place, when in moments.items() if _is_allowed(effect, when=when)]


def _is_allowed(*effects: Effect, when: When) -> bool:
    try:
        read_effects("", effects, PRINTED, when, has_them=True)
    except BadKey:
        return False
    return True


def _open_board_file(data: bytes, name: str, language: str) -> OpenedFile:
    board, notes = parse_board_file(data, language, name)
    return OpenedFile({"board": board}, notes, commented_lines(data))


_OTHER_LIMITS = {
    "rooms": Limit(0, THINGS["rooms"]),
    "board": Limit(MIN_SPACES, MAX_SPACES),
    "deck": Limit(FEWEST_CARDS, len(PRINTED.deck)),
}

EDITOR = Editor(
    rulebook=unchecked_rulebook,
    check_playable=check_playable,
    put_in_words=_put_in_words,
    options=[Option(key) for key in OPTIONS],
    blanks={"rooms": Room()},
    limits=limits_of(Rulebook, Room, Rule) | _OTHER_LIMITS,
    open_file=_open_board_file,
)
