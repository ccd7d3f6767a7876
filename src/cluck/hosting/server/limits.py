"""What the server will put up with. The defaults are roomy for a class of 35 behind one address."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

from cluck.engine.errors import BadInput, pick_name
from cluck.engine.rules import JsonObject
from cluck.engine.variant import MOST_BYTES as VARIANT_BYTES
from cluck.hosting.hosted_table import TableLimits

MOST = 10**9
BURST_SECONDS = 3
"""This many seconds' worth of messages may come at once."""


@dataclass(frozen=True)
class Limits(TableLimits):
    """docs/hosting.md explains each one."""

    message_bytes: int = 4096
    messages_per_second: int = 40
    address_messages_per_second: int = 1000
    unread_bytes: int = 256 * 1024
    upload_bytes: int = 1024 * 1024
    connections: int = 10_000
    connections_per_address: int = 200
    new_tables_per_hour: int = 600
    requests_per_minute: int = 3000
    wrong_codes_per_hour: int = 300
    wrong_passwords_per_hour: int = 60
    jobs: int = 80
    job_seconds: int = 60

    def bytes_for(self, settings: JsonObject | None) -> int:
        """Of a message with these settings. One that brings a variant may be longer by as much as that."""
        return self.message_bytes + (VARIANT_BYTES if settings and settings.get("variant") else 0)

    @classmethod
    def parse(cls, changes: Iterable[str]) -> "Limits":
        """
        >>> Limits.parse(["tables=50"]).tables
        50
        """
        given = {}
        for change in changes:
            typed, _, number = change.partition("=")
            name = pick_name(typed, [field.name for field in fields(cls)], "a limit")
            number = number.strip()
            if not (number.isdecimal() and len(number) <= len(str(MOST)) and 1 <= int(number) <= MOST):
                example = f"--limit {name}={getattr(cls, name)}"
                raise BadInput(f"The limit {name} needs a whole number from 1 to {MOST:,}, as in {example}.")
            given[name] = int(number)
        return cls(**given)


class TokenBucket:
    """So many in so long. All may be used at once, and they come back at an even pace."""

    __slots__ = ("_at", "_left", "_per_ms", "_size")

    def __init__(self, size: int, seconds: float, now: float) -> None:
        self._size = size
        self._per_ms = size / (seconds * 1000)
        self._left = float(size)
        self._at = now

    def left(self, now: float) -> float:
        return min(self._size, self._left + (now - self._at) * self._per_ms)

    def take(self, now: float, tokens: int = 1) -> bool:
        left = self.left(now)
        if left < tokens:
            return False
        self._left, self._at = left - tokens, now
        return True
