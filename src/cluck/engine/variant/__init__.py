"""A variant is a game's rules as data. It says what differs from the printed game, which is a variant too.

Laid over the printed game, and checked, it gives a *rulebook*: all that the rules need to know.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, cast

import msgspec
import tomli
from msgspec import Meta, Struct
from wcwidth import iter_graphemes

from cluck.assets import drawing_files
from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey, check_known
from cluck.engine.rules import JsonObject
from cluck.locales.phrase import Phrase

FORMAT = 1
MOST_BYTES = 96 * 1024
"""Of a file, or of the same as JSON. The largest variant that keeps the other limits is smaller."""
TOO_LARGE = Phrase("fault.too_large", kb=MOST_BYTES // 1024)
ID = re.compile(r"[a-z0-9_]{1,24}")

Text = Annotated[str, Meta(max_length=60)]


class Variant(JsonObject):
    """As it was written. It is never changed, so it can be part of a cache's key."""

    @classmethod
    def of(cls, given: Mapping[str, object] | None) -> "Variant | None":
        if not given or isinstance(given, cls):
            return cast(Variant, given) or None
        try:
            data = msgspec.json.encode(given)
            if len(data) > MOST_BYTES:
                raise BadKey("variant", TOO_LARGE)
            return cls(msgspec.json.decode(data))
        except (TypeError, UnicodeError, RecursionError, OverflowError, msgspec.MsgspecError) as error:
            raise BadKey("variant", Phrase("fault.not_data", error=quote(error))) from None

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._json)

    @cached_property
    def _json(self) -> bytes:
        return msgspec.json.encode(self, order="sorted")


class Unplayable(BadKey):
    """Each part is in order, but not the whole. The workshop words `reason` and `values` in its own way."""

    def __init__(self, key: str, cause: Phrase) -> None:
        super().__init__(key, cause)
        self.reason = cause.key.rpartition(".")[2]
        self.values = cause.values


class Thing(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A card, a counter or a room."""

    name: Text = ""
    """Empty for a printed one that keeps its own, which is in the texts."""
    picture: Text = ""
    """An emoji, or a drawing such as `cards/fox`. Empty for a lettered badge."""


class BaseRulebook(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    format: Literal[1] = 1
    game: str
    title: Text = ""


def packaged(module: str, name: str) -> JsonObject:
    """A TOML file that stands beside a module."""
    return tomli.loads(Path(module).with_name(name).read_text(encoding="utf-8"))


def overlay(base: JsonObject, variant: JsonObject, things: Mapping[str, int]) -> JsonObject:
    """`base` with what the variant says. `things` names the tables of things, each with its most entries.

    A table that exists gets just the keys that are given. New things come last, in the order of their ids,
    so that the order of an object's keys changes nothing.
    """
    if type(variant.get("format")) is int and variant["format"] > FORMAT:
        raise BadKey("format", Phrase("fault.newer", format=quote(variant["format"])))
    if variant.get("game", base["game"]) != base["game"]:
        raise BadKey("game", Phrase("fault.other_game", given=quote(variant["game"]), game=base["game"]))
    whole: JsonObject = base | {key: _over(base.get(key), value) for key, value in variant.items()}
    for table, most in things.items():
        known, given = base[table], variant.get(table)
        if isinstance(given, dict):
            if len(whole[table]) > most:
                raise BadKey(table, Phrase("fault.too_many", size=len(whole[table]), most=most))
            new = {
                id: _over({"name": _checked_id(table, id)}, given[id]) for id in sorted(given.keys() - known)
            }
            whole[table] = {id: _over(thing, given.get(id, {})) for id, thing in known.items()} | new
            for id, thing in whole[table].items():
                if isinstance(thing, dict) and isinstance(picture := thing.get("picture"), str):
                    whole[table][id] = thing | {"picture": _picture(f"{table}.{id}.picture", picture, table)}
    return whole


def check_texts(rulebook: BaseRulebook, **tables: Mapping[str, Thing]) -> None:
    names = {f"{table}.{id}.name": thing.name for table in tables for id, thing in tables[table].items()}
    for key, text in ({"title": rulebook.title} | names).items():
        # The overrides of direction would turn the text round a name backwards.
        if any(unicodedata.category(each) in ("Cc", "Zl", "Zp") or each in "\u202d\u202e" for each in text):
            raise BadKey(key, Phrase("fault.unshowable", text=quote(text)))
        if key != "title" and text.isspace():
            raise BadKey(key, Phrase("fault.blank"))


def _over(base: object, given: object) -> object:
    return base | given if isinstance(base, dict) and isinstance(given, dict) else given


def _checked_id(table: str, id: str) -> str:
    if not ID.fullmatch(id):
        raise BadKey(f"{table}.{quote(id)}", Phrase("fault.id"))
    return id


def _picture(key: str, typed: str, table: str) -> str:
    typed = typed.strip()  # A phone's keyboard puts a space after an emoji.
    if not typed or typed in drawings() or _is_emoji(typed):
        return typed
    # Several drawings are called egg, or cat. One of the same kind comes first, and then the largest.
    folders = (table, "cards", "rooms", "pawns", "props", "icons")
    by_name = {
        path.partition("/")[2]: path for f in folders[::-1] for path in drawings() if path.startswith(f)
    }
    check_known(key, typed, by_name, Phrase("fault.noun.picture"))
    return by_name[typed]


def _is_emoji(text: str) -> bool:
    if len(text) > 10 or len(list(iter_graphemes(text))) != 1:
        return False
    # Python may be older than the emoji.
    return (
        "\U0001f000" <= text[0] <= "\U0001faff" or unicodedata.category(text[0]) == "So" or "\ufe0f" in text
    )


def drawings() -> tuple[str, ...]:
    return tuple(drawing_files())
