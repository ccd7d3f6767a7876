"""One device's line to a table: something to write to that never makes anyone wait."""

from abc import ABC, abstractmethod

from cluck.hosting.heartbeat import Heartbeat
from cluck.protocol import DeviceId, FromTable, bye


class Connection(ABC):
    __slots__ = ("device", "heartbeat", "open")

    def __init__(self) -> None:
        self.open = True
        self.device: DeviceId | None = None
        """Set for as long as this connection is the one that speaks for the device."""
        self.heartbeat: Heartbeat | None = None

    @abstractmethod
    def send(self, *messages: FromTable) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Let what has been sent go out first."""

    def drop(self) -> None:
        """Cut off a device that is not listening."""
        self.close()

    def bye(self, code: str) -> None:
        self.send(bye(code))
        self.close()
