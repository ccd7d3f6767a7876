"""What a person can ask of a kit."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from cluck.catalog import GAMES
from cluck.engine.input.plain_data import convert
from cluck.engine.rules import JsonObject
from cluck.locales import LANGUAGES

GameName = Literal["chicken", "kitchen"]
Paper = Literal["a4", "letter"]
Ink = Literal["colour", "saving"]
GAME_NAMES: tuple[GameName, ...] = get_args(GameName)
PAPERS: tuple[Paper, ...] = get_args(Paper)

MAX_BLANKS = 120
MAX_OFFSET_MM = 5
"""Any further, and the backs on US Letter would leave the area that a printer can reach."""
Offset = Annotated[float, Meta(ge=-MAX_OFFSET_MM, le=MAX_OFFSET_MM)]


class Kit(Struct, frozen=True, forbid_unknown_fields=True):
    """`backs` and `offset_mm` are for Chicken Chicken, and `tiled` for the Kitchen."""

    game: GameName
    paper: Paper = "a4"
    lang: str = "en"
    ink: Ink = "colour"
    backs: bool = False
    offset_mm: tuple[Offset, Offset] = (0, 0)
    """How far to move the backs to the right and down, as seen from the back."""
    tiled: bool = False
    settings: JsonObject = field(default_factory=dict)
    """The game's, as a table takes them."""
    blank: Annotated[int, Meta(ge=0, le=MAX_BLANKS)] = 0
    """Cards to draw on. The Kitchen's are the size of a room."""
    playtest: bool = False
    workshop: Annotated[str, Meta(max_length=600)] = ""
    """The address of the page that the playtest sheet's QR code opens."""

    def __post_init__(self) -> None:
        if self.lang not in LANGUAGES:
            raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}")
        convert(self.settings, GAMES[self.game].rules.settings)
