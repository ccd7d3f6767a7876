"""A variant of Chicken Chicken for the page that edits it, and a pile to try its cards on."""

from typing import Annotated, get_args

from msgspec import Meta, Struct

from cluck.engine.editor import DraftText, Editor, Limit, Option, limits_of
from cluck.engine.input.plain_data import check_known
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.engine.variant.bounds import Bounds
from cluck.games.chicken.cards import MOST_CARDS, Card, CardId, Counter
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.parts.deeds import Ritual
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF, Moment
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.games.chicken.parts.players import Standing, Who
from cluck.games.chicken.parts.rule import Case, Rule
from cluck.games.chicken.rulebook import (
    BONUS_CARDS,
    HOUSE_RULES,
    THINGS,
    Rulebook,
    check_playable,
    unchecked_rulebook,
)
from cluck.games.chicken.text.card_text import Things
from cluck.games.chicken.text.game_rules import GameRules
from cluck.games.chicken.text.oddities import oddities
from cluck.games.chicken.text.outline import all_things
from cluck.locales.wording import Wording, capitalised


class Parts(Struct, frozen=True):
    """What rules can be made of, whatever the draft."""

    blank_case: Case
    card_moments: tuple[Moment, ...]
    endings: tuple[Moment, ...]
    players: tuple[Who, ...]
    standings: tuple[Standing, ...]


class Words(Struct, frozen=True):
    conditions: dict[CounterId, str]
    """How a case that looks at each counter begins."""
    moments: dict[Moment, str]
    rituals: dict[Ritual, str]
    brought_by: dict[CounterId, CardId]
    """The bonus card without which a counter stays empty."""
    parts: Parts


_PARTS = Parts(Case(), CARD_MOMENTS, tuple(ENDINGS_OF), get_args(Who), get_args(Standing))


def _put_in_words(book: Rulebook, say: Wording) -> DraftText:
    things = Things(book, say)
    conditions = {
        id: capitalised(say("editor.if", condition=things.words.phrase(id, "if"))) for id in book.counters
    }
    moments = {moment: say(f"variant.when.{moment}") for moment in get_args(Moment)}
    asking = [ritual for ritual in get_args(Ritual) if ritual != "none"]
    rituals = {ritual: say.sentence(say(f"variant.ritual.{ritual}")) for ritual in asking}
    return DraftText(
        things=all_things(things, GameRules(things)),
        oddities=list(oddities(things)),
        words=Words(conditions, moments, rituals, _brought_by(things), _PARTS),
    )


def _brought_by(things: Things) -> dict[CounterId, CardId]:
    cards: dict[CounterId, CardId] = {}
    for id in BONUS_CARDS:
        moves = [move for chain in things.told_of(id) for move in chain.moves]
        cards |= {move.to: id for move in moves if move.supplied and move.to in things.always_empty}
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
    limits=limits_of(Rulebook, Card, Counter, Rule, Move, Bounds) | _TABLE_LIMITS,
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
