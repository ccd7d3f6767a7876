"""All that a table keeps across a restart, besides the record of its game."""

from typing import Literal

from msgspec import Struct, field

from cluck.core.pawns import Pawn
from cluck.core.playtest import changes_the_game
from cluck.core.record import Versioned
from cluck.core.rules import JsonObject
from cluck.wire import DeviceId, Ending

FORMAT = 2
"""Format 1 had no `questions`."""
PROGRAM = "program"
"""In place of a bot's name, for one that has joined over the network."""


class Device(Struct, omit_defaults=True):
    id: DeviceId
    token_hash: str
    kind: str
    last_id: int = 0
    """Saved only when the table is. An action sent again after a restart is caught by its moment."""
    waiting: bool = False
    """It came while the table was locked, and has not been let in."""


class SeatState(Struct, omit_defaults=True):
    """A seat. One with neither device nor bot has been left in mid-game, and goes when the game does."""

    name: str
    pawn: Pawn
    device: DeviceId | None = None
    bot: str | None = None
    stand_in: Literal["away", "called"] | None = None
    head_start_ms: int = 0
    aid: bool = field(default=False, name="yard")
    wins: int = 0

    @property
    def vacant(self) -> bool:
        return self.device is None and self.bot is None


class SavedTable(Versioned, kw_only=True):
    format: int = FORMAT
    code: str
    game: str
    settings: dict[str, JsonObject] = {}
    """For each game, what the host has chosen."""
    phase: Literal["lobby", "playing", "over"] = "lobby"
    number: int = 0
    """How many games have been started. Outside the lobby, the last of them is on show."""
    seats: list[SeatState] = []
    devices: list[Device] = []
    next_device: DeviceId = 1
    host: DeviceId | None = None
    lender: DeviceId | None = None
    """The host who dropped off, and gets the role back on their return."""
    paused: bool = False
    locked: bool = False
    hints: bool = False
    questions: bool | None = None
    """The host's switch. Untouched, it is on for a variant that changes the game."""
    lesson: bool = False
    ending: Ending | None = None

    @property
    def asks_questions(self) -> bool:
        by_itself = changes_the_game(self.settings[self.game].get("variant"))
        return by_itself if self.questions is None else self.questions
