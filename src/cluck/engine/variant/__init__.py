"""A variant is a game's rules as data. It says what differs from the printed game, which is a variant too.

Laid over the printed game, and checked, it gives a *rulebook*: all that the rules need to know.

This file has the variant itself, and what every game's rulebook is made of.

    overlay    from a variant to a whole rulebook, and back to the shortest variant
    bounds     how a rule tests a number
    numbers    setting one number by its key
    pictures   what may stand as the picture of a card, a counter or a room
    file       reading a variant as people type it, and `writer` writing one
    comments   writing one over the file that it came from
    link       a variant in a URL
"""

import unicodedata
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import tomli
from msgspec import Meta, Struct

from cluck.engine import own_pictures
from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey
from cluck.engine.rules import JsonObject
from cluck.locales.phrase import Phrase

FORMAT = 1
FORMAT_WITH_PICTURES = 2
"""Only a variant that holds pictures of its own has it, so that older releases still open the others."""
MOST_BYTES = 96 * 1024
"""Of a file, or of the same as JSON, without its own pictures."""
MOST_BYTES_WITH_PICTURES = MOST_BYTES + own_pictures.MOST_BYTES_TOGETHER
TOO_LARGE = Phrase("fault.too_large", kb=MOST_BYTES // 1024)

_CONTROLS_AND_LINE_BREAKS = ("Cc", "Zl", "Zp")
_DIRECTION_OVERRIDES = "\u202d\u202e"
"""They would turn the text round a name backwards."""

Text = Annotated[str, Meta(max_length=60)]


class Variant(JsonObject):
    """As it was written. It is never changed, so it can be part of a cache's key."""

    @classmethod
    def of(cls, given: Mapping[str, object] | None) -> "Variant | None":
        """A copy of plain data, with its own pictures written afresh. An empty one is None."""
        if not given:
            return None
        if isinstance(given, cls):
            return given
        try:
            data = msgspec.json.encode(own_pictures.without_pictures(given))
            if len(data) > MOST_BYTES:
                raise BadKey("variant", TOO_LARGE)
            variant = cls(msgspec.json.decode(data))
        except (TypeError, UnicodeError, RecursionError, OverflowError, msgspec.MsgspecError) as error:
            raise BadKey("variant", Phrase("fault.not_data", error=quote(error))) from None
        # A later format may store its pictures in another way. It is refused when it is laid over a game.
        is_known_format = variant.get("format", FORMAT) in (FORMAT, FORMAT_WITH_PICTURES)
        if own_pictures.TABLE in given and is_known_format:
            pictures = own_pictures.checked_pictures(variant, given[own_pictures.TABLE])
            if pictures:
                variant.update({"format": FORMAT_WITH_PICTURES, own_pictures.TABLE: pictures})
        return variant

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
    """An emoji, a drawing such as `cards/fox`, or one of the variant's own. Empty for a lettered badge."""


class BaseRulebook(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    format: Literal[1] = 1
    game: str
    title: Text = ""
    credit: Annotated[str, Meta(max_length=120)] = ""
    """Who made the variant. The game's designers are credited beside it."""


def is_too_large(data: bytes) -> bool:
    """Whether this JSON or TOML is, for a variant. Its pictures have limits of their own."""
    return len(data) > MOST_BYTES_WITH_PICTURES or own_pictures.bytes_without_pictures(data) > MOST_BYTES


def packaged(module: str, name: str) -> JsonObject:
    """A TOML file that stands beside a module."""
    return tomli.loads(Path(module).with_name(name).read_text(encoding="utf-8"))


def check_texts(rulebook: BaseRulebook, **tables: Mapping[str, Thing]) -> None:
    """The title, the credit, and the names in these tables, must be fit to show."""
    check_showable("title", rulebook.title)
    check_showable("credit", rulebook.credit)
    for table, things in tables.items():
        for id, thing in things.items():
            check_words(f"{table}.{id}.name", thing.name)


def check_words(key: str, text: str) -> None:
    """A name, or anything else that a variant's author gives players to read."""
    check_showable(key, text)
    if text.isspace():
        raise BadKey(key, Phrase("fault.blank"))


def check_showable(key: str, text: str) -> None:
    for character in text:
        if unicodedata.category(character) in _CONTROLS_AND_LINE_BREAKS or character in _DIRECTION_OVERRIDES:
            raise BadKey(key, Phrase("fault.unshowable", text=quote(text)))
