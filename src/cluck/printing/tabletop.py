"""A kit as a saved object of Tabletop Simulator.

The format is at https://kb.tabletopsimulator.com/custom-content/save-file-format/. That page predates custom
tiles, endless bags and a deck's `NumWidth` and `NumHeight`, which are spelled as the game itself saves them.

An object names each image by an address. The game looks in `Mods/Images` first, under that address's letters
and digits, so a copy there needs no host.
"""

import re
import zlib
from collections.abc import Mapping, Sequence

import msgspec

from cluck.engine.rules import JsonObject
from cluck.locales import text
from cluck.printing.order import Order, Piece

DICE = (4, 6, 8, 10, 12)
"""Those that the game has, as far as a variant can need them."""
BOARD_SCALE = 9
GAP = 4
"""Between the things beside the board. A card is about 2 by 3."""
PER_COLUMN = 6
FACE_DOWN = 180


def files(
    stem: str, order: Order, pieces: Sequence[Piece], images: Mapping[str, bytes], language: str
) -> dict[str, bytes]:
    """By their paths. `Saves` and `Mods` are as in the game's own folder."""
    saved = _Objects(stem, language).saved_object(order, pieces)
    found = {f"Saves/Saved Objects/{stem}.json": msgspec.json.format(msgspec.json.encode(saved))}
    for name, image in images.items():
        address = _address(stem, name)
        found[f"Mods/Images/{re.sub('[^A-Za-z0-9]', '', address)}.png"] = image
        found[f"images/{address}"] = image
    return found


def _address(stem: str, name: str) -> str:
    """The checksum tells `big_fox` from `bigfox`, which the game would take for the same."""
    return f"{stem}-{name}-{zlib.crc32(name.encode()):08x}.png"


class _Objects:
    def __init__(self, stem: str, language: str) -> None:
        self._stem = stem
        self._language = language

    def saved_object(self, order: Order, pieces: Sequence[Piece]) -> JsonObject:
        boards = [self._board(piece) for piece in pieces if piece.kind == "board"]
        beside = [
            *self._piles([piece for piece in pieces if piece.kind == "card"]),
            *(self._die(sides) for piece in pieces for sides in piece.dice),
            *(self._supply(piece) for piece in pieces if piece.kind == "token"),
            *(self._pawn(piece) for piece in pieces if piece.kind == "pawn"),
        ]
        first_x = BOARD_SCALE + GAP if boards else 0
        for index, thing in enumerate(beside):
            column, row = divmod(index, PER_COLUMN)
            thing["Transform"] |= {"posX": first_x + GAP * column, "posZ": GAP * (PER_COLUMN // 2 - row)}
        things = boards + beside
        credits = _plain("\n".join([order.title, *order.credits]))
        things[0]["Description"] = credits
        return {"SaveName": _plain(order.title), "GameMode": "", "Note": credits, "ObjectStates": things}

    def _board(self, piece: Piece) -> JsonObject:
        return self._tile(piece, BOARD_SCALE) | {"Locked": True}

    def _tile(self, piece: Piece, scale: float) -> JsonObject:
        tile = _object("Custom_Tile", piece.label)
        tile["Transform"] |= {"scaleX": scale, "scaleZ": scale}
        shape = {"Type": 0, "Thickness": 0.1, "Stackable": piece.kind == "token", "Stretch": True}
        return tile | {"CustomImage": self._image(piece) | {"CustomTile": shape}}

    def _supply(self, piece: Piece) -> JsonObject:
        return _object("Infinite_Bag", piece.label) | {"ContainedObjects": [self._tile(piece, 0.5)]}

    def _pawn(self, piece: Piece) -> JsonObject:
        pawn = _object("Figurine_Custom", piece.label)
        pawn["Transform"] |= {"scaleX": 0.7, "scaleY": 0.7, "scaleZ": 0.7}
        return pawn | {"CustomImage": self._image(piece)}

    def _image(self, piece: Piece) -> JsonObject:
        address = _address(self._stem, piece.name)
        return {"ImageURL": address, "ImageSecondaryURL": address, "WidthScale": 0}

    def _die(self, sides: int) -> JsonObject:
        nearest = min(die for die in DICE if die >= sides)
        label = "" if nearest == sides else text(self._language, "print.tabletop.roll_again", sides=sides)
        return _object(f"Die_{nearest}", label)

    def _piles(self, pieces: Sequence[Piece]) -> list[JsonObject]:
        piles: dict[str, list[JsonObject]] = {}
        for number, piece in enumerate(pieces, 1):
            cards = [self._card(number, piece) for _ in range(piece.copies)]
            piles.setdefault(piece.pile, []).extend(cards)
        return [_pile(label, cards) for label, cards in piles.items()]

    def _card(self, number: int, piece: Piece) -> JsonObject:
        """Each kind of card is a sheet of one. A card's id is its sheet's, times 100, and its place on it."""
        sheet = {
            "FaceURL": _address(self._stem, piece.name),
            "BackURL": _address(self._stem, piece.back),
            "NumWidth": 1,
            "NumHeight": 1,
            "BackIsHidden": True,
            "UniqueBack": False,
            "Type": 0,
        }
        return _object("Card", piece.label) | {"CardID": 100 * number, "CustomDeck": {str(number): sheet}}


def _pile(label: str, cards: list[JsonObject]) -> JsonObject:
    """The game has no deck of one card."""
    if len(cards) == 1:
        pile = cards[0]
    else:
        sheets = {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()}
        ids = [card["CardID"] for card in cards]
        pile = _object("DeckCustom", label) | {
            "DeckIDs": ids,
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }
    pile["Transform"]["rotZ"] = FACE_DOWN
    return pile


def _object(kind: str, label: str) -> JsonObject:
    position = {"posX": 0, "posY": 1, "posZ": 0}
    rotation = {"rotX": 0, "rotY": 180, "rotZ": 0}
    scale = {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {
        "Name": kind,
        "Transform": position | rotation | scale,
        "Nickname": _plain(label),
        "Description": "",
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
        "Grid": True,
        "Locked": False,
    }


def _plain(words: str) -> str:
    """The game would read square brackets as markup."""
    return words.replace("[", "(").replace("]", ")")
