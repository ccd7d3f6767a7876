"""The workshop's ways in and out: starting points, a table's rules, links and files."""

from functools import cache

from msgspec import Struct

from cluck.catalog import FOR_COMPANY, GAMES, as_variant, example_variants, load_variant
from cluck.engine.description import Description, Item
from cluck.engine.errors import BadInput, pick_name, quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES
from cluck.engine.variant.link import BadLink, link_fields, read_link, write_link
from cluck.engine.variant.writer import write_variant
from cluck.games.kitchen.board.file import parse_board_file
from cluck.games.kitchen.spec import GAME as KITCHEN
from cluck.hosting.errors import RequestError
from cluck.locales import LANGUAGES
from cluck.migrations.board_link import is_board_link, variant_from_board_link
from cluck.routes.context import Context
from cluck.routes.route import File


class StartsRequest(Struct, forbid_unknown_fields=True):
    lang: str = "en"


class Start(Struct, frozen=True):
    variant: JsonObject
    differences: tuple[Item, ...]


class TableRules(Struct, forbid_unknown_fields=True):
    game: str
    settings: JsonObject


class Link(Struct, forbid_unknown_fields=True):
    fragment: str


class Upload(Struct):
    data: bytes
    name: str = "variant"
    lang: str = "en"


class Saving(Struct, forbid_unknown_fields=True):
    variant: JsonObject


def starts(asked: StartsRequest, context: Context) -> list[Start]:
    """The rules that this host's tables start with, where they are not the printed ones, and the examples."""
    language = pick_name(asked.lang, LANGUAGES, "a language")
    own = [as_variant(game, context.defaults.get(game, {})) for game in FOR_COMPANY]
    return [_start(variant, language) for variant in own if len(variant) > 1] + _examples(language)


def from_table(asked: TableRules) -> JsonObject:
    return {"variant": as_variant(pick_name(asked.game, FOR_COMPANY, "a game"), asked.settings)}


def from_link(link: Link) -> JsonObject:
    try:
        fields = link_fields(link.fragment)
        if is_board_link(fields):
            return {"variant": variant_from_board_link(fields)}
        return {"variant": _playable(read_link(link.fragment))}
    except BadLink as error:
        raise RequestError("bad_variant", details={"fault": error.fault}) from None
    except BadInput as error:
        fault = "newer" if error.args[0] == "format" else "damaged"
        raise RequestError("bad_variant", str(error), {"fault": fault}) from None


def from_file(file: Upload) -> JsonObject:
    """A board file as a variant, with what was passed over in it."""
    name, language = quote(file.name), pick_name(file.lang, LANGUAGES, "a language")
    if len(file.data) > MOST_BYTES:
        raise RequestError("too_big")
    try:
        board, notes = parse_board_file(file.data, language, name)
        return {"variant": as_variant(KITCHEN.name, {"board": board}), "notes": notes}
    except BadInput as error:
        raise RequestError("bad_board", str(error)) from None


def to_link(asked: Saving) -> JsonObject:
    return {"fragment": write_link(_playable(asked.variant))}


def to_file(asked: Saving) -> File:
    return File(write_variant(_playable(asked.variant)).encode(), "application/toml")


def _playable(variant: JsonObject) -> JsonObject:
    if variant.get("game") not in FOR_COMPANY:
        raise BadKey("game", f"give {' or '.join(FOR_COMPANY)}")
    convert({"variant": variant}, GAMES[variant["game"]].rules.settings)
    return variant


@cache
def _examples(language: str) -> list[Start]:
    variants = sorted(map(load_variant, example_variants().values()), key=lambda it: str(it["game"]))
    return [_start(variant, language) for variant in variants]


def _start(variant: JsonObject, language: str) -> Start:
    return Start(variant, tuple(_described(variant, language).differences))


def _described(variant: JsonObject, language: str) -> Description:
    game = GAMES[variant["game"]]
    return game.describe(convert({"variant": variant}, game.rules.settings), language)
