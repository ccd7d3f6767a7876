"""What goes into the kit: the board with its rooms, and what the reminder cards tell of a turn."""

from pathlib import Path
from typing import cast

from msgspec.structs import asdict, replace

from cluck.engine.description import Description
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.board.floor_plan import floor_plan
from cluck.games.kitchen.cards import DECK, is_chicken
from cluck.games.kitchen.rulebook import PRINTED, Rulebook
from cluck.games.kitchen.text.things import RoomText
from cluck.printing.contents import Brief, brief
from cluck.printing.kit import KitDesign, Texts


def contents(description: Description, texts: Texts) -> JsonObject:
    book = description.rulebook
    assert isinstance(book, Rulebook)
    rooms = {}
    starts = []
    landings = []
    marks_exposed = False
    for id, room in book.rooms.items():
        if id not in book.board:
            continue
        words = cast(RoomText, description.things["rooms"][id])
        as_printed = room == PRINTED.rooms.get(id)
        short_text = texts.get(f"print.reminder.{id}") if as_printed else None
        rooms[id] = asdict(brief(words, room=True)) | {"pass_eggs": room.pass_eggs, "exposed": room.exposed}
        if room.exposed and not as_printed:
            marks_exposed = True
        if room.start:
            starts.append(brief(replace(words, text=words.start), short_text, room=True))
        landing = words.text if room.pass_eggs else words.land
        if landing:
            landings.append(brief(replace(words, text=landing), short_text, room=True))
    return {
        "board": book.board,
        "plan": floor_plan(len(book.board)),
        "rooms": rooms,
        "marks_exposed": marks_exposed,
        "starts": starts,
        "landings": landings,
        "accusation": _accusation(description, texts),
        "dice": book.dice,
        "standard_cards": _standard_cards(book),
        "eggs_to_win": book.eggs_to_win,
        "bring": _what_to_bring(description),
    }


def _standard_cards(book: Rulebook) -> list[JsonObject]:
    """A family brings these from any deck. A shop or Tabletop Simulator needs their images."""
    cards = [card for card in book.deck if card in DECK]
    return [{"rank": card[:-1], "suit": card[-1].lower(), "chicken": is_chicken(card)} for card in cards]


def _accusation(description: Description, texts: Texts) -> list[Brief]:
    """Each outcome's own sentence says which it is, so none needs its name."""
    outcomes = []
    for id, outcome in description.things["accusation"].items():
        if outcome.in_play:
            short_text = None if outcome.changed else texts[f"print.reminder.{id}"]
            outcomes.append(replace(brief(outcome, short_text), named=False))
    return outcomes


def _what_to_bring(description: Description) -> str:
    """The first step of setting up names the cards and dice, which are not in the kit."""
    setup = next(section for section in description.sections_for("paper") if section.id == "setup")
    return setup.items[0].text


KIT = KitDesign(Path(__file__).parent, contents, has_rooms=True)
