"""What a table asks of whoever runs it. Store first, then send: nobody hears of what could be lost."""

from dataclasses import dataclass, field

from msgspec import Struct

from cluck.engine.bot import StudyingBot
from cluck.engine.playtest import Feedback
from cluck.engine.record import Record, RecordAddition
from cluck.protocol import DeviceId, FromTable
from cluck.table.saved import SavedTable

Outgoing = tuple[DeviceId, FromTable]
"""A message, and the device that it is for."""


@dataclass(frozen=True)
class Study:
    """Slow work for a bot. Run `bot.begin_study(settings, players)` elsewhere, for `Table.receive_study`.

    Equal studies give equal notes, so they can be cached.
    """

    bot: type[StudyingBot]
    settings: Struct
    players: int


@dataclass(slots=True)
class Output:
    saved: SavedTable | None = None
    """The table itself, set where it has changed and must be stored. Encode it before the next call."""
    number: int = 0
    """The game that `began`, `progress`, `finished` and `feedback` are of, counted from 1 at each table."""
    began: Record | None = None
    """A new game's record, with no inputs yet."""
    progress: RecordAddition = field(default_factory=RecordAddition)
    """To add to the game's record."""
    finished: bool = False
    """The game has been won, and its record may be shown to anyone."""
    feedback: Feedback | None = None
    """Players' answers, and who may give and see them. It replaces what is stored for the game."""
    send: list[Outgoing] = field(default_factory=list)
    """In the order in which they must go."""
    dismissed: tuple[tuple[DeviceId, str], ...] = ()
    """Devices that the table has forgotten. Each then gets a `bye` with this code, and is cut off."""
    studies: frozenset[Study] | None = None
    """All the studies that the table waits for, where that may have changed. It replaces any earlier set."""
    wake_at: float | None = None
    """When to call `Table.wake`. It replaces any earlier time."""
