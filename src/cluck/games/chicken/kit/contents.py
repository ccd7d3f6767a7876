"""What goes into the kit: the cards in the box, the reference cards, and the players' eggs."""

from collections import Counter
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from msgspec import Struct

from cluck.engine.description import Description
from cluck.engine.pawns import PAWNS
from cluck.engine.rules import JsonObject
from cluck.games.chicken.cards import CardId
from cluck.games.chicken.rulebook import BONUS_CARDS, PRINTED, Rulebook, rulebook
from cluck.games.chicken.text.game_rules import changed_outcomes, further_rules, outcomes
from cluck.locales import Text
from cluck.printing.artwork import OUTLINE
from cluck.printing.contents import brief
from cluck.printing.kit import Drawings, KitDesign, Texts

DRAWN_PIECES = 3
"""The drawings of players' eggs are in so many pieces."""
SVG = "{http://www.w3.org/2000/svg}"


class BoxedCard(Struct, frozen=True):
    card: CardId
    comes_with: CardId | None = None
    """The bonus card that brings it into play."""


def contents(description: Description, texts: Texts) -> JsonObject:
    book = _rulebook_of(description)
    box = [BoxedCard(card) for card in book.deck] if description.differences else _whole_box()
    cards = {}
    basic = []
    others = []
    for id in dict.fromkeys(boxed.card for boxed in box):
        card = description.things["cards"][id]
        as_printed = card.text == texts.get(f"rules.card.{id}")
        cards[id] = brief(card, texts.get(f"print.reference.{id}") if as_printed else None)
        if as_printed and id in PRINTED.deck:
            basic.append(cards[id])
        else:
            others.append(cards[id])
    others += [brief(rule) for _, rule in further_rules(book, description.things["rules"])]
    return {
        "box": box,
        "starred": sum(boxed.comes_with is not None for boxed in box),
        "cards": cards,
        "basic": basic,
        "others": others,
        "target": book.target,
        "exact": book.exactly,
        "target_moves": book.target_moves,
        "scoring": _scoring_lines(description, texts),
        "pieces": book.pieces,
    }


def _scoring_lines(description: Description, texts: Texts) -> list[Text]:
    """Those of the rules, unless the shorter printed ones are true."""
    book = _rulebook_of(description)
    if not changed_outcomes(book):
        return [texts[f"print.reference.{key}"] for key in ("unchallenged", "right", "wrong")]
    score = next(section for section in description.sections if section.id == "score")
    return [f"{item.name} — {item.text}" for item in score.items[: len(outcomes(book))]]


def _rulebook_of(description: Description) -> Rulebook:
    assert isinstance(description.rulebook, Rulebook)
    return description.rulebook


def _whole_box() -> list[BoxedCard]:
    """Every card that some printed deck needs. Each bonus card comes before the others that it brings."""
    box = [BoxedCard(card) for card in PRINTED.deck]
    for bonus in BONUS_CARDS:
        added = Counter(rulebook(None, (bonus,)).deck) - Counter(PRINTED.deck)
        for card in sorted(added.elements(), key=lambda card: card != bonus):
            box.append(BoxedCard(card, comes_with=bonus))
    return box


def redrawn_eggs(description: Description, drawings: Drawings) -> Drawings:
    """Each player's egg has as many pieces as win the game."""
    pieces = _rulebook_of(description).pieces
    if pieces == DRAWN_PIECES:
        return {}
    names = [f"eggs/{pawn}" for pawn in PAWNS]
    return {name: _cracked_into(pieces, drawings[name]) for name in names}


def _cracked_into(pieces: int, svg: str) -> str:
    """An egg's first part is its shape. Each other is a piece: a colour, a pattern and last an outline."""
    egg = fromstring(svg)
    slot, *drawn_pieces = egg
    shape = {"d": slot.attrib["d"]}
    colour = drawn_pieces[0][0].attrib["fill"]
    for piece in drawn_pieces:
        outline = piece[-1]
        piece.remove(outline)
    # This fills the seams between the drawn pieces.
    egg.insert(1, Element(f"{SVG}path", shape, fill=colour))

    shell = SubElement(egg, f"{SVG}clipPath", id="shell")
    SubElement(shell, f"{SVG}path", shape)
    pen = {"fill": "none", "stroke": OUTLINE, "stroke-width": "3.5", "stroke-linejoin": "round"}
    for crack in range(1, pieces):
        height = 8 + 108 * crack / pieces
        zigzag = f"M0 {height:.1f}" + "l12.5-6 12.5 6" * 4
        SubElement(egg, f"{SVG}path", pen | {"d": zigzag, "clip-path": "url(#shell)"})
    SubElement(egg, f"{SVG}path", pen | shape)
    return tostring(egg, encoding="unicode")


KIT = KitDesign(Path(__file__).parent, contents, redrawn=redrawn_eggs)
