"""A game told in words, in one language. Every string is plain text.

A picture is an emoji, a drawing such as `cards/fox`, or "" for a lettered badge.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.variant import BaseRulebook

Medium = Literal["", "paper", "screen"]
"""Where a rule holds. Empty is everywhere."""


class Told(Struct, frozen=True):
    """A card, counter, room or house rule, or one outcome of an accusation."""

    name: str
    picture: str
    text: str
    """Its whole rule."""
    changed: bool
    """False for a printed one that keeps its own texts."""
    in_play: bool

    def item(self) -> "Item":
        return Item(self.text, self.name, self.picture)


class ToldRoom(Told, frozen=True):
    start: str
    """That rule alone, as a prompt would put it. Empty for none."""
    land: str


class Item(Struct, frozen=True):
    text: str
    name: str = ""
    picture: str = ""
    """An item with no name and no picture has no badge either."""
    ruling: bool = False
    """Cluck's own answer to a question that the published rules leave open."""
    only: Medium = ""


class Section(Struct, frozen=True):
    id: str
    title: str
    items: tuple[Item, ...]
    steps: bool = False
    only: Medium = ""
    badges: bool = True
    """Whether an item with a name and no picture gets a lettered badge."""


class Oddity(Struct, frozen=True):
    """Allowed, but hardly what its author meant. `key` is a path into the variant, as in a refusal."""

    key: str
    text: str


class Description(Struct, frozen=True):
    game: str
    title: str
    """The variant's own, or empty."""
    rulebook: BaseRulebook
    things: dict[str, dict[str, Told]]
    """By the variant's table and then by id."""
    differences: tuple[Item, ...]
    """From the printed game."""
    oddities: tuple[Oddity, ...]
    sections: tuple[Section, ...]
    """The whole rules."""

    def sections_for(self, medium: Medium) -> list[Section]:
        return [
            replace(part, items=items)
            for part in self.sections
            if part.only in ("", medium)
            and (items := tuple(item for item in part.items if item.only in ("", medium)))
        ]


def present(items: Iterable[Item | None]) -> tuple[Item, ...]:
    return tuple(item for item in items if item)
