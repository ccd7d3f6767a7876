"""A game told in words, in one language. Every string is plain text.

A picture is an emoji, a drawing such as `cards/fox`, one of the variant's own, or "" for a lettered badge.
"""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.variant import BaseRulebook

Medium = Literal["", "paper", "screen"]
"""Where a rule holds. Empty is everywhere."""


class RuleText(Struct, frozen=True):
    """One thing of a game in words, such as a card, a room or a house rule."""

    name: str
    picture: str
    text: str
    """Its whole rule."""
    changed: bool
    """False for a printed one that keeps its own texts."""
    in_play: bool

    def item(self) -> "Item":
        return Item(self.text, self.name, self.picture)


class Item(Struct, frozen=True):
    """One paragraph of the rules."""

    text: str
    name: str = ""
    picture: str = ""
    """An item with no name and no picture has no badge either."""
    ruling: bool = False
    """Cluck's own answer to a question that the published rules leave open."""
    only: Medium = ""
    brief: str = ""
    """For a difference that a section tells too: what is said in its place, where the whole rules follow."""


class Section(Struct, frozen=True):
    id: str
    title: str
    items: tuple[Item, ...]
    steps: bool = False
    """Whether its items are numbered."""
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
    things: dict[str, dict[str, RuleText]]
    """By the variant's table and then by id."""
    differences: tuple[Item, ...]
    """From the printed game."""
    oddities: tuple[Oddity, ...]
    sections: tuple[Section, ...]
    """The whole rules."""
    own_words: dict[str, str] = {}
    """What the variant's author wrote beside its title and names, by its key."""

    def sections_for(self, medium: Medium) -> list[Section]:
        """The rules as they hold on paper, or on a screen."""
        sections = []
        for section in self.sections:
            items = tuple(item for item in section.items if item.only in ("", medium))
            if items and section.only in ("", medium):
                sections.append(replace(section, items=items))
        return sections


def present(items: Iterable[Item | None]) -> tuple[Item, ...]:
    """Without the items that do not apply."""
    return tuple(item for item in items if item)
