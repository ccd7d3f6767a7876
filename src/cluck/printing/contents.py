"""Everything that goes into a kit, as plain data for the layout."""

from msgspec import Struct
from msgspec.structs import replace

from cluck.catalog import GAMES
from cluck.engine.description import Description, Item, RuleText, Section
from cluck.engine.match import read_settings
from cluck.engine.pawns import PAWNS
from cluck.engine.rules import JsonObject
from cluck.locales import Text, catalogue
from cluck.printing.artwork import drawings
from cluck.printing.kit import Kit
from cluck.printing.own_pictures import own_drawings, without_missing_pictures
from cluck.printing.pictures import Picture, picture_of
from cluck.printing.playtest import playtest_sheet


class Brief(Struct, frozen=True):
    """A card, counter or room, as a reference card tells it."""

    name: str
    picture: Picture
    text: Text
    named: bool
    """Whether its name leads its text. A printed thing's picture needs no name."""


def brief(thing: RuleText, short_text: Text | None = None, *, room: bool = False) -> Brief:
    """A thing that is as printed may have a shorter text than its whole rule."""
    picture = picture_of(thing.name, thing.picture, room)
    return Brief(thing.name, picture, short_text or thing.text, named=not short_text)


def contents(kit: Kit) -> JsonObject:
    game = GAMES[kit.game]
    design = kit.design
    texts = catalogue(kit.lang)
    settings = read_settings(game.rules, without_missing_pictures(kit.settings))
    description = game.describe(settings, kit.lang)
    art = drawings(kit.ink) | own_drawings(getattr(settings, "variant", None))
    art.update(design.redrawn(description, art))
    # The credits are at the foot of the page instead.
    sections = [section for section in description.sections_for("paper") if section.id != "credits"]
    return design.contents(description, texts) | {
        "kit": replace(kit, settings={}),
        "title": description.title.strip(),
        "credit": description.rulebook.credit.strip(),
        "texts": texts,
        "own_texts": _own_texts(description),
        "differences": description.differences,
        "sections": [_section(section, design.has_rooms) for section in sections],
        "art": art,
        "pawns": PAWNS,
        "playtest": playtest_sheet(kit) if kit.playtest else None,
    }


def _section(section: Section, has_rooms: bool) -> JsonObject:
    items = [_item(item, section.badges, has_rooms) for item in section.items]
    return {"title": section.title, "steps": section.steps, "items": items}


def _item(item: Item, badges: bool, has_rooms: bool) -> JsonObject:
    has_picture = item.picture or (item.name and badges)
    picture = picture_of(item.name, item.picture, has_rooms) if has_picture else None
    return {"name": item.name, "picture": picture, "text": item.text}


def _own_texts(description: Description) -> dict[str, str]:
    """All that the variant's author wrote and that may be printed, by its key."""
    texts = {"title": description.title, "credit": description.rulebook.credit}
    texts |= description.own_words
    for table, things in description.things.items():
        for id, thing in things.items():
            if thing.in_play:
                picture = picture_of(thing.name, thing.picture)
                texts[f"{table}.{id}.name"] = thing.name
                texts[f"{table}.{id}.picture"] = picture.emoji or picture.letters
    return texts
