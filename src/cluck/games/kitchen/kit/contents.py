"""What goes into the kit: the board with its rooms, and what the reminder cards tell of a turn."""

from pathlib import Path
from typing import cast

from msgspec.structs import asdict, replace

from cluck.engine.description import Description
from cluck.engine.rules import JsonObject
from cluck.games.kitchen.board.floor_plan import floor_plan
from cluck.games.kitchen.kit.own_pieces import own_pieces
from cluck.games.kitchen.rulebook import PRINTED, Rulebook
from cluck.games.kitchen.text.thing_text import WIN, OneRule
from cluck.printing.contents import Brief, brief
from cluck.printing.kit import KitDesign, Texts


def contents(description: Description, texts: Texts) -> JsonObject:
    book = description.rulebook
    assert isinstance(book, Rulebook)
    rules = cast(dict[str, OneRule], description.things["rules"])
    rooms = {}
    starts = []
    landings = []
    marks_exposed = False
    for id, room in book.rooms.items():
        if id not in book.board:
            continue
        words = description.things["rooms"][id]
        as_printed = room == PRINTED.rooms.get(id)
        is_still_true = as_printed and words.text == texts[f"rules.room.{id}"]
        short_text = texts.get(f"print.reminder.{id}") if is_still_true else None
        exposed = room.exposed or room.accusation is not None
        rooms[id] = asdict(brief(words, room=True)) | {"pass_eggs": room.pass_eggs, "exposed": exposed}
        if exposed and not as_printed:
            marks_exposed = True
        if room.start and rules[f"rooms.{id}.start"].in_play:
            starts.append(brief(replace(words, text=rules[f"rooms.{id}.start"].now), short_text, room=True))
        if room.pass_eggs or room.rules:
            landings.append(brief(words, short_text, room=True))
        elif room.land and rules[f"rooms.{id}.land"].in_play:
            landings.append(brief(replace(words, text=rules[f"rooms.{id}.land"].now), short_text, room=True))
    special = [rule for id, rule in rules.items() if id.startswith(("rules.", "cards.")) and rule.in_play]
    return own_pieces(description, book) | {
        "has_special_rules": bool(special),
        "own_goal": rules[WIN].text if rules[WIN].changed else None,
        "board": book.board,
        "plan": floor_plan(len(book.board)),
        "rooms": rooms,
        "marks_exposed": marks_exposed,
        "starts": starts,
        "landings": landings,
        "accusation": _accusation(description, texts),
        "dice": book.dice,
        "eggs_to_win": book.eggs_to_win,
        "bring": _what_to_bring(description),
    }


def _accusation(description: Description, texts: Texts) -> list[Brief]:
    """Each outcome's own sentence says which it is, so none needs its name."""
    outcomes = []
    for id, outcome in description.things["accusation"].items():
        if outcome.in_play:
            short_text = None if outcome.changed else texts[f"print.reminder.{id}"]
            outcomes.append(replace(brief(outcome, short_text), named=False))
    for id, verdict in description.things["rules"].items():
        if id.startswith("rooms.") and id.endswith(".accusation") and verdict.in_play:
            outcomes.append(replace(brief(verdict, room=True), named=False))
    return outcomes


def _what_to_bring(description: Description) -> str:
    """The first step of setting up names the cards and dice, which are not in the kit."""
    setup = next(section for section in description.sections_for("paper") if section.id == "setup")
    return setup.items[0].text


KIT = KitDesign(Path(__file__).parent, contents, has_rooms=True)
