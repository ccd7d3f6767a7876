"""What a person can ask of a kit, and what a game supplies to have one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from cluck.catalog import GAMES
from cluck.engine.description import Description
from cluck.engine.errors import quote
from cluck.engine.input.plain_data import BadKey, convert
from cluck.engine.rules import JsonObject
from cluck.locales import LANGUAGES, Text

Paper = Literal["a4", "letter"]
Ink = Literal["colour", "saving"]
Purpose = Literal["home", "shop", "tabletop"]
PURPOSES: tuple[Purpose, ...] = get_args(Purpose)
PAPERS: tuple[Paper, ...] = get_args(Paper)

MAX_BLANKS = 120
MAX_OFFSET_MM = 5
"""Any further, and the backs on US Letter would leave the area that a printer can reach."""
Offset = Annotated[float, Meta(ge=-MAX_OFFSET_MM, le=MAX_OFFSET_MM)]

Texts = Mapping[str, Text]
Drawings = Mapping[str, str]
"""SVG, by a name such as `rooms/hallway`."""


@dataclass(frozen=True)
class KitDesign:
    """A game's own part of its kit: the `kit` of its `GameSpec`."""

    folder: Path
    """It holds the game's typst files. `pages.typ` must define `pages()`, and `images.typ` `images()`."""
    contents: Callable[[Description, Texts], JsonObject]
    """What those files find in `data`, beside what every kit has."""
    redrawn: Callable[[Description, Drawings], Drawings] = lambda description, drawings: {}
    """The drawings that these rules need in another form."""
    has_rooms: bool = False
    """Whether the things in its rules have the colours of rooms, rather than those of cards."""


class Kit(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    paper: Paper = "a4"
    lang: str = "en"
    ink: Ink = "colour"
    backs: bool = False
    """For a kit with a deck."""
    offset_mm: tuple[Offset, Offset] = (0, 0)
    """How far to move the backs to the right and down, as seen from the back."""
    tiled: bool = False
    """For a kit with a board: it is large, on four sheets."""
    settings: JsonObject = field(default_factory=dict)
    """The game's, as a table takes them."""
    blank: Annotated[int, Meta(ge=0, le=MAX_BLANKS)] = 0
    """Cards or rooms to draw on."""
    playtest: bool = False
    workshop: Annotated[str, Meta(max_length=600)] = ""
    """The address of the page that the playtest sheet's QR code opens."""
    purpose: Purpose = "home"
    """Any other has the pieces as images too, beside the PDF for home."""

    def __post_init__(self) -> None:
        games = printable_games()
        if self.game not in games:
            raise ValueError(f'"{quote(self.game)}" is not a game with a kit. Choose from {", ".join(games)}')
        if self.lang not in LANGUAGES:
            raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}")
        convert(self.settings, GAMES[self.game].rules.settings)

    @property
    def design(self) -> KitDesign:
        part = GAMES[self.game].kit
        assert part is not None
        return part.load()


class NoFont(BadKey):
    """A name or a picture has a character that cannot be printed here."""

    def __init__(self, key: str, text: str, character: str) -> None:
        self.text = text
        self.character = character
        self.code_point = f"U+{ord(character[0]):04X}"
        cause = f'no font on this computer has "{quote(character)}" ({self.code_point})'
        super().__init__(key, f"{cause}. Install one that does, or write it another way")

    def __reduce__(self) -> tuple[type["NoFont"], tuple[str, str, str]]:
        """It is raised in the server's worker process."""
        return NoFont, (self.key, self.text, self.character)


def printable_games() -> list[str]:
    return [name for name, game in GAMES.items() if game.kit is not None]
