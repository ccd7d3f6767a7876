"""What a typesetter is given, and what it gives back.

There are two typesetters: `typesetter.py`, and in a browser `web/offline/on_demand/typesetter_worker.js`.
"""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from cluck.locales import text
from cluck.printing.contents import contents
from cluck.printing.kit import Kit

LAYOUT = Path(__file__).parent / "layout"
DPI = 300


class Order(Struct, frozen=True):
    files: dict[str, str]
    """The typst files, by the paths at which they import each other."""
    contents: str
    """Their input of that name. It is JSON, so that no text can ever be read as markup."""
    own_texts: dict[str, str]
    """What the variant's author wrote, by its key. A font must have each of its characters."""
    dpi: int | None
    """With one, each piece is wanted as an image too."""
    title: str
    credits: list[str]


class Piece(Struct, frozen=True):
    """What an image shows. `layout/images.typ` tells it."""

    kind: Literal["card", "back", "board", "pawn", "token"]
    name: str
    """Of its file, without the ending."""
    label: str
    copies: int = 1
    pile: str = ""
    """The label of the pile that a card starts in."""
    back: str = ""
    """The name of the image on a card's other side."""
    dice: tuple[int, ...] = ()
    """Those that go with a board, by their sides."""


class Typeset(Struct, frozen=True):
    pdf: bytes
    """The whole kit, which asks not to be scaled."""
    pieces: list[Piece] = []
    images: list[bytes] = []
    """A PNG for each piece."""


def order_for(kit: Kit) -> Order:
    data = contents(kit)
    designers = [text(kit.lang, f"rules.credit.{kit.game}"), text(kit.lang, "rules.unofficial")]
    return Order(
        files=_files(kit),
        contents=msgspec.json.encode(data).decode(),
        own_texts=data["own_texts"],
        dpi=None if kit.purpose == "home" else DPI,
        title=data["title"] or text(kit.lang, f"game.{kit.game}"),
        credits=[data["credit"], *designers] if data["credit"] else designers,
    )


def _files(kit: Kit) -> dict[str, str]:
    paths = {f"printing/layout/{file.name}": file for file in LAYOUT.glob("*.typ")}
    paths["main.typ"] = paths.pop("printing/layout/main.typ")
    paths |= {f"kit/{file.name}": file for file in kit.design.folder.glob("*.typ")}
    return {path: file.read_text(encoding="utf-8") for path, file in paths.items()}
