"""Everything that goes into a kit, as plain data for the layout."""

from collections import Counter
from typing import cast

from msgspec.structs import replace

from cluck.catalog import GAMES
from cluck.engine.description import Description, Item, Told, ToldRoom
from cluck.engine.match import read_settings
from cluck.engine.pawns import PAWNS
from cluck.engine.rules import JsonObject
from cluck.games.chicken import rulebook as chicken
from cluck.games.kitchen import rulebook as kitchen
from cluck.games.kitchen.board.floor_plan import floor_plan
from cluck.locales import Text, catalogue
from cluck.printing.artwork import drawings
from cluck.printing.kit import Kit
from cluck.printing.pictures import picture_of
from cluck.printing.playtest import playtest_sheet

Texts = dict[str, Text]


def contents(kit: Kit) -> JsonObject:
    game, texts = GAMES[kit.game], catalogue(kit.lang)
    told = game.describe(read_settings(game.rules, kit.settings), kit.lang)
    book = told.rulebook
    if isinstance(book, chicken.Rulebook):
        own = _chicken(told, book, texts) | {"art": drawings(kit.ink, book.pieces)}
    else:
        assert isinstance(book, kitchen.Rulebook)
        own = _kitchen(told, book, texts) | {"art": drawings(kit.ink)}
    sections = [
        {
            "title": part.title,
            "steps": part.steps,
            "items": [_entry(item, part.badges, isinstance(book, kitchen.Rulebook)) for item in part.items],
        }
        for part in told.sections_for("paper")
        if part.id != "credits"  # They are at the foot of the page.
    ]
    return own | {
        "kit": replace(kit, settings={}),
        "title": told.title.strip(),
        "texts": texts,
        "own_texts": _own_texts(told),
        "differences": told.differences,
        "sections": sections,
        "pawns": PAWNS,
        "playtest": playtest_sheet(kit) if kit.playtest else None,
    }


def _chicken(told: Description, book: chicken.Rulebook, texts: Texts) -> JsonObject:
    box = [(card, None) for card in book.deck] if told.differences else _whole_box()
    cards = {id: told.things["cards"][id] for id, _ in box}
    printed = {id: card.cases for id, card in chicken.PRINTED.cards.items()}
    usual = {id for id, card in cards.items() if not card.changed and book.cards[id].cases == printed.get(id)}
    brief = {
        id: _brief(card, id in usual and texts.get(f"print.reference.{id}")) for id, card in cards.items()
    }
    basic = [id for id in cards if id in usual and id in chicken.PRINTED.deck]
    counters = [
        _brief(each, None) for each in told.things["counters"].values() if each.changed and each.in_play
    ]
    return {
        "box": [{"card": card, "comes_with": bonus} for card, bonus in box],
        "starred": sum(bonus is not None for _, bonus in box),
        "cards": brief,
        "basic": [brief[id] for id in basic],
        "others": [brief[id] for id in cards if id not in basic] + counters,
        "target": book.target,
        "exact": not book.worth_a_slap(book.target + 1),
        "pieces": book.pieces,
    }


def _whole_box() -> list[tuple[chicken.CardId, str | None]]:
    """Every card that some printed deck needs, each with the bonus card that brings it into play."""
    box: list[tuple[chicken.CardId, str | None]] = [(card, None) for card in chicken.PRINTED.deck]
    for bonus in chicken.BONUS_CARDS:
        added = Counter(chicken.rulebook(None, (bonus,)).deck) - Counter(chicken.PRINTED.deck)
        box += ((card, bonus) for card in sorted(added.elements(), key=lambda card: card != bonus))
    return box


def _kitchen(told: Description, book: kitchen.Rulebook, texts: Texts) -> JsonObject:
    rooms = {id: room for id, room in book.rooms.items() if id in book.board}
    words = cast(dict[str, ToldRoom], told.things["rooms"])
    usual = {id for id, room in rooms.items() if room == kitchen.PRINTED.rooms.get(id)}

    def reminder(id: str, text: str) -> JsonObject:
        return _brief(replace(words[id], text=text), id in usual and texts.get(f"print.reminder.{id}"))

    def landing(id: str) -> str:
        return words[id].text if rooms[id].pass_eggs else words[id].land

    (setup,) = (part for part in told.sections_for("paper") if part.id == "setup")
    return {
        "board": book.board,
        "plan": floor_plan(len(book.board)),
        "rooms": {
            id: _brief(words[id], None) | {"pass_eggs": room.pass_eggs, "exposed": room.exposed}
            for id, room in rooms.items()
        },
        "marks_exposed": any(room.exposed and id not in usual for id, room in rooms.items()),
        "starts": [reminder(id, words[id].start) for id, room in rooms.items() if room.start],
        "landings": [reminder(id, landing(id)) for id in rooms if landing(id)],
        "accusation": [
            _brief(each, not each.changed and texts[f"print.reminder.{which}"]) | {"named": False}
            for which, each in told.things["accusation"].items()
            if each.in_play
        ],
        "dice": book.dice,
        "eggs_to_win": book.eggs_to_win,
        "bring": setup.items[0].text,
    }


def _brief(thing: Told, short_text: Text | bool | None) -> JsonObject:
    """For a reference card. A printed thing may have a shorter text, and its picture needs no name."""
    picture = picture_of(thing.name, thing.picture, isinstance(thing, ToldRoom))
    return {"name": thing.name, "picture": picture, "text": short_text or thing.text, "named": not short_text}


def _entry(item: Item, badges: bool, room: bool) -> JsonObject:
    pictured = item.picture or (item.name and badges)
    picture = picture_of(item.name, item.picture, room) if pictured else None
    return {"name": item.name, "picture": picture, "text": item.text}


def _own_texts(told: Description) -> dict[str, str]:
    """All that the variant's author wrote and that may be printed, by its key."""
    texts = {"title": told.title}
    for table, things in told.things.items():
        for id, thing in things.items():
            if thing.in_play:
                picture = picture_of(thing.name, thing.picture)
                texts[f"{table}.{id}.name"] = thing.name
                texts[f"{table}.{id}.picture"] = picture.emoji or picture.letters
    return texts
