"""Everything that goes into a kit, as plain data for the layout."""

import json
from collections import Counter
from pathlib import Path

from cluck.core.pawns import PAWNS
from cluck.core.rules import JsonObject
from cluck.games.chicken.rulebook import BONUS_CARDS, PRINTED, CardId, rulebook
from cluck.games.kitchen.board import HOUSE, ROOMS
from cluck.games.kitchen.floor_plan import floor_plan
from cluck.locales import catalogue
from cluck.printing.artwork import drawings
from cluck.printing.kit import Kit

OUTLINE = Path(__file__).parent.parent / "web" / "rules" / "outline.json"


def contents(kit: Kit) -> JsonObject:
    return {
        "kit": kit,
        "texts": catalogue(kit.lang),
        "art": drawings(kit.ink),
        "rules": _rules(kit),
        "pawns": PAWNS,
        "box": [{"card": card, "comes_with": bonus} for card, bonus in _box()],
        "bonus_cards": BONUS_CARDS,
        "plan": floor_plan(len(kit.board)),
    }


def _box() -> list[tuple[CardId, str | None]]:
    """Every card that some deck needs, each with the bonus card that brings it into play."""
    box: list[tuple[CardId, str | None]] = [(card, None) for card in PRINTED.deck]
    for bonus in BONUS_CARDS:
        added = Counter(rulebook(None, (bonus,)).deck) - Counter(PRINTED.deck)
        box += ((card, bonus) for card in sorted(added.elements(), key=lambda card: card != bonus))
    return box


def _rules(kit: Kit) -> list[JsonObject]:
    """The outline that the page shows, less what only a screen has and what is not on this board."""
    left_out = {f"rules.room.{room}" for room in ROOMS if room not in kit.board}
    if kit.board != HOUSE:
        left_out.add("rules.kitchen.own_board")

    def on_paper(parts: list[JsonObject]) -> list[JsonObject]:
        return [part for part in parts if part.get("only") != "screen" and part.get("text") not in left_out]

    sections = json.loads(OUTLINE.read_text(encoding="utf-8"))[kit.game]
    return [{**section, "items": on_paper(section["items"])} for section in on_paper(sections)]
