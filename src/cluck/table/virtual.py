"""A table on a virtual clock, with no I/O: a whole evening passes in milliseconds."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random

from cluck.catalog import GAMES
from cluck.engine.record import Record
from cluck.engine.rules import JsonObject
from cluck.engine.spec import GameSpec
from cluck.protocol import AnyCommand, DeviceId, FromTable, bye
from cluck.table.output import Output, Study
from cluck.table.table import Table

HOST_TOKEN = "host"


@cache
def _notes(study: Study) -> object:
    return study.bot.study(study.settings, study.players)


class VirtualTable:
    """To seat bots of your own, pass `games` with those bots added to the game's."""

    def __init__(
        self,
        game: str,
        settings: JsonObject | None = None,
        *,
        rng: Random,
        lesson: bool = False,
        games: Mapping[str, GameSpec[object]] = GAMES,
    ) -> None:
        self.table = Table.open(
            "CLUCK", game, HOST_TOKEN, rng=rng, settings=settings, lesson=lesson, games=games
        )
        self.now = 0.0
        self.wake_at: float | None = None
        self.record: Record | None = None
        """The latest game, as a store would hold it."""

    def connect(self, token: str = HOST_TOKEN, kind: str = "person") -> DeviceId:
        device, output = self.table.connect(token, kind, self.now)
        self.carry_out(output)
        return device.id

    def command(self, device: DeviceId, command: Callable[..., AnyCommand], **fields: object) -> int:
        """Send a command under the device's next id, and return that id."""
        number = self.table.devices[device].last_id + 1
        self.carry_out(self.table.command(device, command(id=number, **fields), self.now))
        return number

    def skip(self) -> bool:
        """Go on to the table's next wake-up, if it has asked for one."""
        if self.wake_at is None:
            return False
        self.now = max(self.now, self.wake_at)
        self.carry_out(self.table.wake(self.now))
        return True

    def advance(self, ms: float) -> None:
        until = self.now + ms
        while self.wake_at is not None and self.wake_at <= until:
            self.skip()
        self.now = until

    def deliver(self, device: DeviceId, message: FromTable) -> None:
        """Override this to hear what the table says."""

    def carry_out(self, output: Output) -> None:
        if output.began:
            self.record = output.began
        if self.record:
            output.progress.add_to(self.record)
        self.wake_at = output.wake_at
        for device, message in output.send:
            self.deliver(device, message)
        for device, code in output.dismissed:
            self.deliver(device, bye(code))
        for study in output.studies or ():
            self.carry_out(self.table.receive_study(study, _notes(study), self.now))
