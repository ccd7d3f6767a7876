"""A variant of Chicken Chicken for the page that edits it, and a pile to try its cards on."""

from typing import Annotated, get_args

from msgspec import Meta, Struct

from cluck.engine.editor import DraftText, Editor, Limit, Option, limits_of
from cluck.engine.input.plain_data import check_known
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.chicken.cards import MOST_CARDS, Card, CardId, Case, Counter, Ritual
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.games.chicken.rulebook import (
    BONUS_CARDS,
    HOUSE_RULES,
    THINGS,
    Rulebook,
    check_playable,
    unchecked_rulebook,
)
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.oddities import oddities
from cluck.locales.wording import Wording, capitalised


class Words(Struct, frozen=True):
    conditions: dict[CounterId, str]
    """How a case that looks at each counter begins."""
    rituals: dict[Ritual, str]
    brought_by: dict[CounterId, CardId]
    """The bonus card without which a counter stays empty."""


def _put_in_words(book: Rulebook, say: Wording) -> DraftText:
    things = Things(book, say)
    conditions = {id: capitalised(say("editor.if", condition=things.condition(id))) for id in book.counters}
    rituals = {ritual: say(f"variant.ritual.{ritual}") for ritual in get_args(Ritual) if ritual != "none"}
    return DraftText(
        things={"cards": things.cards, "counters": things.counters, "house_rules": things.house_rules},
        oddities=list(oddities(things)),
        words=Words(conditions, rituals, _brought_by(book, things)),
    )


def _brought_by(book: Rulebook, things: Things) -> dict[CounterId, CardId]:
    cards = {}
    for id in BONUS_CARDS:
        for move in book.cards[id].moves_tried:
            if move.to and not move.source and move.to not in things.filled:
                cards[move.to] = id
    return cards


_BONUS_OPTIONS = [Option("bonus", card) for card in BONUS_CARDS]
_HOUSE_RULE_OPTIONS = [Option("house_rules", rule) for rule in HOUSE_RULES]
_TABLE_LIMITS = {table: Limit(0, most) for table, most in THINGS.items()}

EDITOR = Editor(
    rulebook=unchecked_rulebook,
    check_playable=check_playable,
    put_in_words=_put_in_words,
    options=_BONUS_OPTIONS + _HOUSE_RULE_OPTIONS,
    blanks={"cards": Card(), "counters": Counter()},
    limits=limits_of(Rulebook, Card, Counter, Case, Move) | _TABLE_LIMITS,
)


class PileRequest(Struct, forbid_unknown_fields=True):
    pile: Annotated[tuple[CardId, ...], Meta(max_length=MOST_CARDS)]
    variant: JsonObject | None = None


def count_pile(request: PileRequest) -> tuple[Beat, ...]:
    """The handler of `api/pile`."""
    book = unchecked_rulebook(Variant.of(request.variant))
    for card in request.pile:
        check_known("pile", card, book.cards, "a card")
    return beats(request.pile, book)
