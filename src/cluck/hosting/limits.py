"""What every backend will put up with. A server has more limits, and lets its operator change them all."""

from dataclasses import dataclass

from cluck.engine.own_pictures import bytes_without_pictures
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES, MOST_BYTES_WITH_PICTURES
from cluck.protocol import MAX_NAME

BURST_SECONDS = 3
"""This many seconds' worth of messages may come at once."""


@dataclass(frozen=True)
class BackendLimits:
    message_bytes: int = 4096
    nesting: int = 12
    messages_per_second: int = 40
    name_length: int = MAX_NAME
    upload_bytes: int = 1536 * 1024
    """The longest record fits in it, with all the pictures that its variant may have."""
    connections_per_table: int = 80
    tables: int = 2000

    @property
    def largest_message_bytes(self) -> int:
        """A message that brings a variant may be longer than others by the size of a variant."""
        return self.message_bytes + MOST_BYTES_WITH_PICTURES

    def is_too_large_to_read(self, message: bytes) -> bool:
        """Pictures are quick to read, so they have room that nothing else may take."""
        if len(message) > self.largest_message_bytes:
            return True
        return bytes_without_pictures(message) > self.message_bytes + MOST_BYTES

    def bytes_for(self, settings: JsonObject) -> int:
        """The most for a message that brings these settings."""
        return self.largest_message_bytes if settings.get("variant") else self.message_bytes


class TokenBucket:
    """Allows `size` uses in so many seconds. All may come at once, and they come back at an even pace."""

    __slots__ = ("_counted_at", "_left", "_per_ms", "_size")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._per_ms = size / (seconds * 1000)
        self._left = float(size)
        self._counted_at = now

    @classmethod
    def per_second(cls, rate: int, now: float) -> "TokenBucket":
        return cls(rate * BURST_SECONDS, BURST_SECONDS, now)

    def left(self, now: float) -> float:
        return min(self._size, self._left + (now - self._counted_at) * self._per_ms)

    def take(self, now: float, tokens: int = 1) -> bool:
        """False, and nothing is taken, if there are not enough."""
        left = self.left(now)
        if left < tokens:
            return False
        self._left = left - tokens
        self._counted_at = now
        return True
