"""A variant of Chicken Chicken, for the page that edits it."""

from typing import get_args

from msgspec import Struct, to_builtins

from cluck.engine.variant import Variant
from cluck.engine.variant.editor import Draft, Limit, Vocabulary, limits_of, option, refusal_of
from cluck.games.chicken.cards import Card, CardId, Case, Counter, Ritual
from cluck.games.chicken.moves import CounterId, Move
from cluck.games.chicken.rulebook import (
    BONUS_CARDS,
    OPTIONS,
    PRINTED,
    THINGS,
    Rulebook,
    check_playable,
    rulebook,
    unchecked_rulebook,
)
from cluck.games.chicken.text.oddities import oddities
from cluck.games.chicken.text.things import Things
from cluck.locales.wording import Wording, capitalised

VOCABULARY = Vocabulary(
    printed=PRINTED,
    options=tuple(
        option(key, name, given, rulebook(Variant({key: (name,)})))
        for key in ("bonus", "house_rules")
        for name, given in OPTIONS[key].items()
    ),
    blanks={"cards": Card(), "counters": Counter()},
    defaults=to_builtins(Case()) | to_builtins(Move()),
    limits=limits_of(Rulebook, Card, Counter, Case, Move) | {key: Limit(0, n) for key, n in THINGS.items()},
)


class Words(Struct, frozen=True):
    ifs: dict[CounterId, str]
    """How a case that looks at each counter begins."""
    rituals: dict[Ritual, str]
    brought_by: dict[CounterId, CardId]
    """The bonus card without which a counter stays empty."""


def draft(variant: Variant | None, language: str) -> Draft[Words]:
    book, say = unchecked_rulebook(variant), Wording(language)
    things = Things(book, say)
    words = Words(
        ifs={id: capitalised(say("editor.if", condition=things.condition(id))) for id in book.counters},
        rituals={each: say(f"variant.ritual.{each}") for each in get_args(Ritual) if each != Card().ritual},
        brought_by={
            move.to: id
            for id in BONUS_CARDS
            for move in book.cards[id].moves_tried
            if move.to and not move.source and move.to not in things.filled
        },
    )
    return Draft(
        rulebook=book,
        things={"cards": things.cards, "counters": things.counters, "house_rules": things.house_rules},
        oddities=tuple(oddities(things)),
        refusal=refusal_of(book, check_playable, say),
        vocabulary=VOCABULARY,
        words=words,
    )
