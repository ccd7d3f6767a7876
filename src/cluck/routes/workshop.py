"""The workshop's requests: a draft in words, and the ways in and out by examples, tables, links and files."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from cluck.assets import idea_files
from cluck.catalog import GAMES, MULTIPLAYER_GAMES
from cluck.engine.description import Item
from cluck.engine.editor import DraftDescription
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES, Variant
from cluck.engine.variant.comments import rewrite, source_to_keep, source_with
from cluck.engine.variant.file import text_of
from cluck.engine.variant.link import BadLink, link_fields, read_link, write_link
from cluck.engine.variant.writer import write_variant
from cluck.hosting.errors import RequestError
from cluck.locales import LANGUAGES
from cluck.locales.phrase import in_language
from cluck.migrations.board_link import is_board_link, variant_from_board_link
from cluck.routes.context import Context
from cluck.routes.route import File
from cluck.variants import as_variant, example_variants, load_variant


class DraftRequest(Struct, forbid_unknown_fields=True):
    game: str
    variant: JsonObject | None = None
    lang: str = "en"


class StartsRequest(Struct, forbid_unknown_fields=True):
    lang: str = "en"


class Start(Struct, frozen=True):
    variant: JsonObject
    differences: tuple[Item, ...]
    is_idea: bool = False
    """It shows one new rule, where an example is a whole game."""


class TableRules(Struct, forbid_unknown_fields=True):
    game: str
    settings: JsonObject


class Link(Struct, forbid_unknown_fields=True):
    fragment: str


class Upload(Struct):
    data: bytes
    name: str = "variant"
    lang: str = "en"


class VariantRequest(Struct, forbid_unknown_fields=True):
    variant: JsonObject


class SaveRequest(VariantRequest):
    source: str = ""
    """The file that the variant came from, whose comments are to be kept."""


def draft(request: DraftRequest) -> DraftDescription:
    editors = {name: game.editor for name, game in GAMES.items() if game.editor}
    editor = editors[pick_name(request.game, editors, "a game")].load()
    language = pick_name(request.lang, LANGUAGES, "a language")
    try:
        return editor.describe(Variant.of(request.variant), language)
    except BadKey as error:
        raise RequestError("bad_variant", in_language(error.phrase, language), {"key": error.key}) from None


def starts(request: StartsRequest, context: Context) -> list[Start]:
    """The rules that this backend's tables start with, unless as printed. Then the examples and ideas."""
    language = pick_name(request.lang, LANGUAGES, "a language")
    own = []
    for game in _games_with_variants():
        variant = as_variant(game, context.defaults.get(game, {}))
        if variant != {"game": game}:
            own.append(_start(variant, language))
    return own + _examples(language)


def from_table(table: TableRules) -> JsonObject:
    game = pick_name(table.game, _games_with_variants(), "a game")
    return {"variant": as_variant(game, table.settings)}


def from_link(link: Link) -> JsonObject:
    try:
        fields = link_fields(link.fragment)
        if is_board_link(fields):
            return {"variant": variant_from_board_link(fields)}
        return {"variant": playable(read_link(link.fragment))}
    except BadInput as error:
        raise link_refusal(error) from None


def link_refusal(error: BadInput) -> RequestError:
    """Its `fault` is a word that the page has a sentence for."""
    if isinstance(error, BadLink):
        return RequestError("bad_variant", details={"fault": error.fault})
    is_newer = isinstance(error, BadKey) and error.key == "format"
    return RequestError("bad_variant", str(error), {"fault": "newer" if is_newer else "damaged"})


def from_file(file: Upload) -> JsonObject:
    """A game's own kind of file, such as a board, as a variant. The first game that can read it has it."""
    language = pick_name(file.lang, LANGUAGES, "a language")
    if len(file.data) > MOST_BYTES:
        raise RequestError("too_big")
    refusals = []
    for name, game in GAMES.items():
        open_file = game.editor.load().open_file if game.editor else None
        if open_file is None:
            continue
        try:
            opened = open_file(file.data, quote(file.name), language)
            source = source_with(opened.comments, name)
            return {"variant": as_variant(name, opened.settings), "notes": opened.notes, "source": source}
        except BadInput as error:
            refusals.append(str(error))
    raise RequestError("bad_variant", "\n".join(refusals))


def source_of(file: Upload) -> JsonObject:
    return {"source": source_to_keep(text_of(file.data))}


def to_link(request: VariantRequest) -> JsonObject:
    return {"fragment": write_link(playable(request.variant))}


def to_file(request: SaveRequest) -> File:
    variant = playable(request.variant)
    text = rewrite(request.source, variant) if request.source else write_variant(variant)
    return File(text.encode(), "application/toml")


def _games_with_variants() -> list[str]:
    return [name for name in MULTIPLAYER_GAMES if GAMES[name].has_variants]


def playable(variant: JsonObject) -> JsonObject:
    """With its own pictures written afresh."""
    games = _games_with_variants()
    if variant.get("game") not in games:
        raise BadKey("game", f"give {' or '.join(games)}")
    convert({"variant": variant}, GAMES[variant["game"]].rules.settings)
    return dict(Variant.of(variant) or {})


@cache
def _examples(language: str) -> list[Start]:
    examples = [_start(variant, language) for variant in _by_game(example_variants().values())]
    ideas = [_start(variant, language, is_idea=True) for variant in _by_game(idea_files().values())]
    return examples + ideas


def _by_game(files: Iterable[Path]) -> list[JsonObject]:
    return sorted(map(load_variant, files), key=lambda variant: str(variant["game"]))


def _start(variant: JsonObject, language: str, is_idea: bool = False) -> Start:
    game = GAMES[variant["game"]]
    settings = convert({"variant": variant}, game.rules.settings)
    return Start(variant, game.describe(settings, language).differences, is_idea)
