"""All that a table keeps across a restart, besides the record of its game."""

from typing import Literal

from msgspec import Struct, field, json

from cluck.engine.pawns import Pawn
from cluck.engine.playtest import changes_the_game
from cluck.engine.record import Versioned, decode_versioned
from cluck.engine.rules import JsonObject
from cluck.protocol import DeviceId, Ending

FORMAT = 3
OPENER: DeviceId = 1
"""The device that opened the table. No id is given out twice."""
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
    removed: bool = False
    """The host sent it away. It is kept, as one that is not let in, only to be told so when it comes back."""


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
    taken_from: list[DeviceId] = []
    """The devices that lost it without their consent, the earliest first. Each may take it back."""
    untold: list[DeviceId] = []
    """Those that were away when it left them, and have not come back since."""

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
    lenders: list[DeviceId] = []
    """Earlier hosts who will have the crown back, the earliest first."""
    paused: bool = False
    locked: bool = False
    hints: bool = False
    questions: bool | None = None
    """The host's switch. Untouched, it is on for a variant that changes the game."""
    lesson: bool = False
    ending: Ending | None = None

    def devices_in_use(self) -> set[DeviceId]:
        """Those that have a seat or the crown, or had one and are still owed something."""
        named = [self.host, *self.lenders]
        for seat in self.seats:
            named += [seat.device, *seat.taken_from, *seat.untold]
        return {device for device in named if device is not None}

    @property
    def asks_questions(self) -> bool:
        by_itself = changes_the_game(self.settings[self.game].get("variant"))
        return by_itself if self.questions is None else self.questions


class _OneLender(Struct):
    """Formats 1 and 2."""

    lender: DeviceId | None = None


def parse_table(row: bytes) -> SavedTable:
    """A table of any release, in today's format. Raises `RecordError`."""
    saved = decode_versioned(row, SavedTable, FORMAT, "table")
    if saved.format < 3 and (lender := json.decode(row, type=_OneLender).lender):
        saved.lenders = [lender]
    saved.format = FORMAT
    return saved
