"""A variant of Chicken in the Kitchen, for the page that edits it.

What may follow what in a rule is found by asking the rulebook's own check.
"""

from functools import cache

from msgspec import Struct, to_builtins

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import Variant
from cluck.engine.variant.editor import Draft, Limit, Vocabulary, limits_of, option, refusal_of
from cluck.games.kitchen.board import MAX_SPACES, MIN_SPACES, RoomId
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
    rulebook,
    unchecked_rulebook,
)
from cluck.games.kitchen.text.oddities import oddities
from cluck.games.kitchen.text.things import Things
from cluck.locales.wording import Wording, capitalised

VOCABULARY = Vocabulary(
    printed=PRINTED,
    options=tuple(option(key, "", given, rulebook(Variant({key: True}))) for key, given in OPTIONS.items()),
    blanks={"rooms": Room()},
    defaults=to_builtins(Rule()) | {key: it for key, it in to_builtins(EVERY_KIND[0]).items() if key != "do"},
    limits=limits_of(Rulebook, Room, Rule)
    | {
        "rooms": Limit(0, THINGS["rooms"]),
        "board": Limit(MIN_SPACES, MAX_SPACES),
        "deck": Limit(FEWEST_CARDS, len(PRINTED.deck)),
    },
)


class Deed(Struct, frozen=True):
    """A kind of effect."""

    effect: Effect
    texts: tuple[str, ...]
    """By the size of its `n`, from 0 to the largest that it may have."""
    needs_them: bool
    places: tuple[str, ...]
    """Where it may stand: `start`, `land`, `land_in_hall` or `accusation`."""
    never_before: tuple[int, ...]
    """The deeds that may not come later in the same rule, by their places in the list."""


class Words(Struct, frozen=True):
    deeds: tuple[Deed, ...]
    picks: dict[RoomId, str]
    """For `anyone` too."""
    options: dict[str, str]


def draft(variant: Variant | None, language: str) -> Draft[Words]:
    book, say = unchecked_rulebook(variant), Wording(language)
    things = Things(book, say)
    picks = {ANYONE: say("variant.effect.do.pick")}
    picks |= {id: say("variant.effect.do.pick_in", place=things.place(id)) for id in book.rooms}
    return Draft(
        rulebook=book,
        things={"rooms": things.rooms, "accusation": things.accusation},
        oddities=tuple(oddities(things)),
        refusal=refusal_of(book, check_playable, say),
        vocabulary=VOCABULARY,
        words=Words(
            deeds=_deeds(say),
            picks={id: capitalised(text) for id, text in picks.items()},
            options={key: say(f"rules.house_rule.{key}") for key in OPTIONS},
        ),
    )


@cache
def _deeds(say: Wording) -> tuple[Deed, ...]:
    return tuple(_deed(effect, say) for effect in EVERY_KIND)


def _deed(effect: Effect, say: Wording) -> Deed:
    largest = max(effect.n * n for n in effect.definition.amounts or [1])
    without_rolling = _allowed(effect, may_roll=False)
    places = {
        "start": without_rolling,
        "land": _allowed(effect, may_roll=True),
        "land_in_hall": without_rolling,
        "accusation": effect.definition.in_accusation,
    }
    key = f"variant.effect.do.{effect.sentence}"
    return Deed(
        effect=effect,
        texts=tuple(capitalised(say(key, count=n)) for n in range(largest + 1)),
        needs_them=effect.needs_them,
        places=tuple(place for place, allowed in places.items() if allowed),
        never_before=tuple(at for at, it in enumerate(EVERY_KIND) if not _allowed(effect, it, may_roll=True)),
    )


def _allowed(*effects: Effect, may_roll: bool) -> bool:
    try:
        check_rule("", Rule(effects, pick=ANYONE), PRINTED, may_roll=may_roll)
    except BadKey:
        return False
    return True
