"""A variant of Chicken in the Kitchen, for the page that edits it.

The page learns here of every kind of effect. Where each may stand is found by asking the rulebook's check.
"""

from functools import cache

from msgspec import Struct

from cluck.engine.editor import DraftText, Editor, Limit, OpenedFile, Option, limits_of
from cluck.engine.input.plain_data import BadKey
from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES, RoomId
from cluck.games.kitchen.board.file import commented_lines, parse_board_file
from cluck.games.kitchen.effects import EVERY_KIND, Effect
from cluck.games.kitchen.rulebook import (
    ANYONE,
    FEWEST_CARDS,
    OPTIONS,
    PRINTED,
    THINGS,
    Room,
    Rule,
    Rulebook,
    check_playable,
    check_rule,
    unchecked_rulebook,
)
from cluck.games.kitchen.text.oddities import oddities
from cluck.games.kitchen.text.things import Things
from cluck.locales.wording import Wording, capitalised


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
        picks[id] = capitalised(say("variant.effect.do.pick_in", place=things.place(id)))
    options = {key: say(f"rules.house_rule.{key}") for key in OPTIONS}
    return DraftText(
        things={"rooms": things.rooms, "accusation": things.accusation},
        oddities=list(oddities(things)),
        words=Words(_effect_kinds(say), picks, options),
    )


@cache
def _effect_kinds(say: Wording) -> tuple[EffectKind, ...]:
    return tuple(_kind_of(effect, say) for effect in EVERY_KIND)


def _kind_of(effect: Effect, say: Wording) -> EffectKind:
    sign = effect.n
    largest = max(sign * amount for amount in effect.definition.amounts or [1])
    key = f"variant.effect.do.{effect.sentence}"
    never_before = [
        number for number, later in enumerate(EVERY_KIND) if not _is_allowed(effect, later, may_roll=True)
    ]
    return EffectKind(
        effect=effect,
        picture=effect.picture,
        texts=[capitalised(say(key, count=size)) for size in range(largest + 1)],
        needs_them=effect.needs_them,
        places=_places_of(effect),
        never_before=never_before,
    )


def _places_of(effect: Effect) -> list[str]:
    places = []
    if _is_allowed(effect, may_roll=True):
        places.append("land")
    if _is_allowed(effect, may_roll=False):
        places += ["start", "land_in_hall"]
    if effect.definition.in_accusation:
        places.append("accusation")
    return places


def _is_allowed(*effects: Effect, may_roll: bool) -> bool:
    try:
        check_rule("", Rule(effects, pick=ANYONE), PRINTED, may_roll=may_roll)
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
