"""All that a table keeps across a restart, besides the record of its game.

A stored table can parse and still make no sense. `check_table` finds that out once, as it is brought back.
"""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from cluck.engine.errors import Refusal
from cluck.engine.match import Match, read_settings
from cluck.engine.pawns import Pawn
from cluck.engine.playtest import Playtest, changes_the_game
from cluck.engine.record import Record, RecordError, Versioned
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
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
    """Why a bot plays for the seat. One that came because the player was `away` goes when they are back."""
    head_start_ms: int = 0
    aid: bool = field(default=False, name="yard")
    """Whether it has the game's memory aid. Released tables are stored with this under `yard`."""
    wins: int = 0
    taken_from: list[DeviceId] = []
    """The devices that lost it without their consent, the earliest first. Each may take it back."""
    untold: list[DeviceId] = []
    """The devices that were away when they lost it, and have not been told yet."""

    @property
    def vacant(self) -> bool:
        return self.device is None and self.bot is None

    def vacate(self) -> None:
        """A stand-in plays it to the end of the game."""
        self.device = None
        self.bot = None
        self.stand_in = "called"
        self.taken_from = []
        self.untold = []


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
    """The host's switch. Untouched, it is on for a playtest, and for a variant that changes the game."""
    playtest: Playtest | None = None
    """The one that the table was opened for."""
    lesson: bool = False
    ending: Ending | None = None
    next_tables: list[str] = []
    """The codes of the tables that were opened because this one was full."""
    first_table: str | None = None
    """For a next table, the code of the table that lists it."""

    def devices_in_use(self) -> set[DeviceId]:
        """Those that have a seat or the crown, or had one and are still owed something."""
        named = [self.host, *self.lenders]
        for seat in self.seats:
            named += [seat.device, *seat.taken_from, *seat.untold]
        return {device for device in named if device is not None}

    @property
    def current_playtest(self) -> Playtest | None:
        """None while the table has chosen something else."""
        variant = self.settings[self.game].get("variant")
        return self.playtest if self.playtest and self.playtest.is_of(self.game, variant) else None

    @property
    def asks_questions(self) -> bool:
        if self.questions is not None:
            return self.questions
        return self.current_playtest is not None or changes_the_game(self.settings[self.game].get("variant"))


def check_table(saved: SavedTable, games: Mapping[str, GameSpec[object]]) -> None:
    """Raises `RecordError`."""
    _require(saved.game in saved.settings, "game")
    _require(saved.settings.keys() <= games.keys(), "game")
    try:
        for name, settings in saved.settings.items():
            read_settings(games[name].rules, settings)
    except Refusal:
        _require(False, "settings")

    spec = games[saved.game]
    if saved.lesson:
        _require(spec.lesson is not None, "lesson")
    else:
        _require(spec.multiplayer, "lesson")

    ids = {device.id for device in saved.devices}
    _require(len(ids) == len(saved.devices), "devices")
    _require(all(0 < device < saved.next_device for device in ids), "devices")
    _require(saved.devices_in_use() <= ids, "devices")

    _require(all(seat.bot in (None, PROGRAM, *spec.bots) for seat in saved.seats), "bots")
    pawns = [seat.pawn for seat in saved.seats if not seat.vacant]
    _require(len(set(pawns)) == len(pawns), "pawns")


def match_on_show(saved: SavedTable, record: Record | None, spec: GameSpec[object]) -> Match[object]:
    """Replay the game of a table that is not in its lobby. Raises `RecordError` unless the two agree."""
    if record is None:
        raise RecordError("Its game is missing.")
    _require(record.game == saved.game, "record")
    _require(len(record.seats) <= len(saved.seats), "record")
    match = Match.replay(spec.rules, record)
    if saved.phase == "over":
        _require(saved.ending is not None and match.outcome is not None, "ending")
    return match


def _require(is_sound: bool, part: str) -> None:
    if not is_sound:
        raise RecordError(f"What it says of its {part} makes no sense.")
