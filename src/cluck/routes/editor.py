"""A variant while it is being edited, and a pile to try its cards on."""

from typing import Annotated

from msgspec import Meta, Struct

from cluck.engine.errors import pick_name
from cluck.engine.input.plain_data import BadKey, check_known
from cluck.engine.rules import JsonObject
from cluck.engine.variant import Variant
from cluck.games.chicken import editor as chicken
from cluck.games.chicken.cards import MOST_CARDS, CardId
from cluck.games.chicken.counting import Beat, beats
from cluck.games.chicken.rulebook import unchecked_rulebook
from cluck.games.kitchen import editor as kitchen
from cluck.hosting.errors import RequestError
from cluck.locales import LANGUAGES
from cluck.locales.phrase import told

GAMES = {"chicken": chicken, "kitchen": kitchen}


class DraftRequest(Struct, forbid_unknown_fields=True):
    game: str
    variant: JsonObject | None = None
    lang: str = "en"


class PileRequest(Struct, forbid_unknown_fields=True):
    pile: Annotated[tuple[CardId, ...], Meta(max_length=MOST_CARDS)]
    variant: JsonObject | None = None


def draft(asked: DraftRequest) -> object:
    game = GAMES[pick_name(asked.game, GAMES, "a game")]
    language = pick_name(asked.lang, LANGUAGES, "a language")
    try:
        return game.draft(Variant.of(asked.variant), language)
    except BadKey as error:
        raise RequestError("bad_variant", told(error.phrase, language), {"key": error.key}) from None


def pile(asked: PileRequest) -> tuple[Beat, ...]:
    book = unchecked_rulebook(Variant.of(asked.variant))
    for card in asked.pile:
        check_known("pile", card, book.cards, "a card")
    return beats(asked.pile, book)
