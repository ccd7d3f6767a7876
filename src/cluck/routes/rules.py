"""A game's rules in words, and a variant file as the object that a table takes."""

from msgspec import Struct

from cluck.catalog import GAMES
from cluck.engine.description import Description
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.hosting.errors import RequestError
from cluck.locales import LANGUAGES
from cluck.locales.phrase import in_language
from cluck.variants import read_variant


class RulesRequest(Struct, forbid_unknown_fields=True):
    game: str
    settings: JsonObject | None = None
    lang: str = "en"


class VariantFile(Struct):
    data: bytes
    name: str = "variant"
    lang: str = "en"


def rules(request: RulesRequest) -> Description:
    game = GAMES[pick_name(request.game, GAMES, "a game")]
    language = pick_name(request.lang, LANGUAGES, "a language")
    try:
        settings = convert(request.settings or {}, game.rules.settings)
    except BadKey as error:
        raise RequestError("bad_variant", in_language(error.phrase, language), {"key": error.key}) from None
    return game.describe(settings, language)


def variant(file: VariantFile) -> JsonObject:
    language = pick_name(file.lang, LANGUAGES, "a language")
    try:
        return {"variant": read_variant(file.data, quote(file.name), language)}
    except BadInput as error:
        raise RequestError("bad_variant", str(error)) from None
