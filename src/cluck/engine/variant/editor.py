"""What the page needs to edit a variant: the variant in words, and all that may be done to it.

A draft is told even while it cannot be played, since the way from one game to another may lead through none.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct, inspect, to_builtins

from cluck.engine.description import Oddity, RuleText
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Thing, Unplayable, drawings

Book = TypeVar("Book", bound=BaseRulebook)
Words = TypeVar("Words")

PICTURE_FOLDERS = ("cards", "rooms", "pawns", "props")
NO_FIGURES = ("back", "game_", "logo", "roof", "suit_")
"""In the names of the drawings that would make a poor card or room."""


class Limit(Struct, frozen=True):
    min: int
    max: int


class Option(Struct, frozen=True):
    """A bonus card or a house rule. The list `key` has its `name` or, with no name, `key` is its switch."""

    key: str
    name: str
    changes: JsonObject


class Vocabulary(Struct, frozen=True):
    printed: BaseRulebook
    options: tuple[Option, ...]
    blanks: Mapping[str, Thing]
    """A new thing of each table."""
    defaults: JsonObject
    """Of the keys within a thing's rules, which a file leaves out."""
    limits: Mapping[str, Limit]
    """By key: of a number, or of the length of a list, a table or a text."""
    drawings: tuple[str, ...] = tuple(
        name
        for folder in PICTURE_FOLDERS
        for name in drawings()
        if name.startswith(folder) and not any(part in name for part in NO_FIGURES)
    )


class Draft(Struct, Generic[Words], frozen=True):
    rulebook: BaseRulebook
    things: Mapping[str, Mapping[str, RuleText]]
    oddities: tuple[Oddity, ...]
    refusal: Oddity | None
    """Why it cannot be played."""
    vocabulary: Vocabulary
    words: Words
    """The game's own lists to pick from."""


def limits_of(*kinds: type[Struct]) -> dict[str, Limit]:
    """
    >>> limits_of(Thing)["name"]
    Limit(min=0, max=60)
    """
    limits = {}
    for kind in inspect.multi_type_info(kinds):
        assert isinstance(kind, inspect.StructType)
        for field in kind.fields:
            for each in getattr(field.type, "types", [field.type]):
                if limit := _limit(each):
                    limits[field.encode_name] = limit
                if isinstance(each, inspect.VarTupleType) and (limit := _limit(each.item_type)):
                    limits[f"{field.encode_name}[]"] = limit
    return limits


def _limit(kind: inspect.Type) -> Limit | None:
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return Limit(least, most)
        case inspect.VarTupleType(max_length=int(most)) | inspect.StrType(max_length=int(most)):
            return Limit(kind.min_length or 0, most)
    return None


def option(key: str, name: str, given: JsonObject, book: BaseRulebook) -> Option:
    """`given` is the option as it is written, and `book` the printed game with it."""
    whole = to_builtins(book)
    changes = {
        table: {id: {field: whole[table][id][field] for field in thing} for id, thing in things.items()}
        for table, things in given.items()
    }
    return Option(key, name, changes)


def refusal_of(book: Book, check: Callable[[Book], None], say: Callable[..., str]) -> Oddity | None:
    try:
        check(book)
    except Unplayable as error:
        return Oddity(error.args[0], say(f"editor.refused.{error.reason}", **error.values))
    return None
