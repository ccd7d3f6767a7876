"""What a table asks of whoever runs it. Store first, then send: nobody hears of what could be lost."""

from dataclasses import dataclass, field
from typing import Any

from cluck.core.bot import Scholar
from cluck.core.record import Input, Record
from cluck.table.row import Row
from cluck.wire import DeviceId, FromTable


@dataclass(frozen=True)
class Study:
    """Slow work for a bot. Run `bot.study(settings, players)` elsewhere, and pass it to `Table.studied`.

    Equal studies give equal notes, so they can be cached.
    """

    bot: type[Scholar]
    settings: Any
    players: int


@dataclass(slots=True)
class Effects:
    row: Row | None = None
    """The table's own row, where it has changed. Encode it before the next call on the table."""
    number: int = 0
    """The game that `began`, `inputs` and `finished` belong to, counted from 1 at each table."""
    began: Record | None = None
    """A new game's record, with no inputs yet."""
    inputs: list[Input] = field(default_factory=list)
    """To add to the game's record."""
    finished: bool = False
    """The game has been won, and its record may be shown to anyone."""
    send: list[tuple[DeviceId, FromTable]] = field(default_factory=list)
    """In order. After a `Bye`, close the connection: the table has forgotten the device."""
    studies: list[Study] = field(default_factory=list)
    wake_at: float | None = None
    """When to call `Table.wake`. It replaces any earlier time."""
