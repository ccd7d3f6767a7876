"""What the workshop needs to edit a variant: the variant in words, and all that may be done to it.

A draft is described even while it cannot be played, since the way from one game to another may lead through
none. The page knows no limits, builds no sentences, and never lays a variant over the printed game.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct, inspect, to_builtins
from msgspec.structs import replace

from cluck.engine.description import Oddity, RuleText
from cluck.engine.rules import JsonObject
from cluck.engine.variant import BaseRulebook, Thing, Unplayable, Variant
from cluck.engine.variant.overlay import shortest_variant
from cluck.engine.variant.pictures import offered_drawings
from cluck.locales.wording import Wording

Book = TypeVar("Book", bound=BaseRulebook)


class Limit(Struct, frozen=True):
    min: int
    max: int


class Change(Struct, frozen=True):
    """One value of the rulebook, without an option and with it."""

    path: tuple[str, ...]
    off: object
    on: object


class Option(Struct, frozen=True):
    """A bonus card or a house rule. The list `key` has its `name` or, with no name, `key` is its switch."""

    key: str
    name: str = ""
    changes: tuple[Change, ...] = ()
    """With these the page can switch it at once. No two options may change the same value."""


class Vocabulary(Struct, frozen=True):
    """What is the same for every draft of a game."""

    options: Sequence[Option]
    blanks: Mapping[str, Thing]
    limits: Mapping[str, Limit]
    drawings: Sequence[str]


class DraftText(NamedTuple):
    things: Mapping[str, Mapping[str, RuleText]]
    oddities: Sequence[Oddity]
    words: Struct
    """The game's own lists to pick from."""


class DraftDescription(Struct, frozen=True):
    variant: JsonObject
    """The shortest that says the same."""
    rulebook: BaseRulebook
    base: BaseRulebook
    """The printed game, as the options that are on have changed it."""
    things: Mapping[str, Mapping[str, RuleText]]
    oddities: Sequence[Oddity]
    words: Struct
    refusal: Oddity | None
    """Why it cannot be played."""
    vocabulary: Vocabulary


class OpenedFile(NamedTuple):
    settings: JsonObject
    notes: Sequence[str]
    """On what was passed over in it."""
    comments: Sequence[str] = ()


@dataclass(frozen=True)
class Editor(Generic[Book]):
    """A game's own part of the workshop: the `editor` of its `GameSpec`."""

    rulebook: Callable[[Variant | None], Book]
    """It checks each part, but not that the whole can be played."""
    check_playable: Callable[[Book], None]
    put_in_words: Callable[[Book, Wording], DraftText]
    options: Sequence[Option]
    """Their `changes` are worked out here."""
    blanks: Mapping[str, Thing]
    """A new thing of each table."""
    limits: Mapping[str, Limit]
    """By key: of a number, or of the length of a list, a table or a text."""
    open_file: Callable[[bytes, str, str], OpenedFile] | None = None
    """Reads a kind of file beside the variant, from its bytes, name and language. It raises `BadInput`."""

    def describe(self, variant: Variant | None, language: str) -> DraftDescription:
        """Raises `BadKey` for a variant that is not well formed."""
        say = Wording(language)
        book = self.rulebook(variant)
        base = self._base_of(book)
        text = self.put_in_words(book, say)
        return DraftDescription(
            variant=shortest_variant(book, base),
            rulebook=book,
            base=base,
            things=text.things,
            oddities=text.oddities,
            words=text.words,
            refusal=self._refusal_of(book, say),
            vocabulary=self.vocabulary,
        )

    @cached_property
    def vocabulary(self) -> Vocabulary:
        options = [replace(option, changes=self._changes_of(option)) for option in self.options]
        return Vocabulary(options, self.blanks, self.limits, offered_drawings())

    @cached_property
    def _printed(self) -> Book:
        return self.rulebook(None)

    def _base_of(self, book: Book) -> Book:
        """The options' own keys stay as printed, so that a variant goes on naming those that are on."""
        keys = {option.key for option in self.options}
        with_options = self.rulebook(Variant.of({key: getattr(book, key) for key in keys}))
        return replace(with_options, **{key: getattr(self._printed, key) for key in keys})

    def _changes_of(self, option: Option) -> tuple[Change, ...]:
        """An option changes only keys of printed things, and the rulebook's own plain keys."""
        switch = [option.name] if option.name else True
        base = self._base_of(self.rulebook(Variant({option.key: switch})))
        off = to_builtins(self._printed)
        on = to_builtins(base)
        changes = []
        for table, things in shortest_variant(base, self._printed).items():
            if not isinstance(things, dict):
                changes.append(Change((table,), off[table], on[table]))
                continue
            for id, thing in things.items():
                for key in thing:
                    changes.append(Change((table, id, key), off[table][id][key], on[table][id][key]))
        return tuple(changes)

    def _refusal_of(self, book: Book, say: Wording) -> Oddity | None:
        try:
            self.check_playable(book)
        except Unplayable as error:
            return Oddity(error.key, say(f"editor.refused.{error.reason}", **error.values))
        return None


def limits_of(*kinds: type[Struct]) -> dict[str, Limit]:
    """Those in the fields' annotations. `key[]` has the limit of each entry of a list.

    >>> limits_of(Thing)["name"]
    Limit(min=0, max=60)
    """
    limits: dict[str, Limit] = {}
    for kind in inspect.multi_type_info(kinds):
        assert isinstance(kind, inspect.StructType)
        for field in kind.fields:
            limits |= _limits_in(field.encode_name, field.type)
    return limits


def _limits_in(key: str, kind: inspect.Type) -> dict[str, Limit]:
    limits: dict[str, Limit] = {}
    match kind:
        case inspect.UnionType():
            for alternative in kind.types:
                limits |= _limits_in(key, alternative)
        case inspect.IntType(ge=int(least), le=int(most)):
            limits[key] = Limit(least, most)
        case inspect.VarTupleType(max_length=int(most)) | inspect.StrType(max_length=int(most)):
            limits[key] = Limit(kind.min_length or 0, most)
    if isinstance(kind, inspect.VarTupleType):
        limits |= _limits_in(f"{key}[]", kind.item_type)
    return limits
