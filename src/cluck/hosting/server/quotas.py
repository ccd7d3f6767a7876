"""How much of its limits each address has used."""

from collections import OrderedDict
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import TypeVar

from cluck.hosting.clock import Clock
from cluck.hosting.codes import read_code
from cluck.hosting.errors import RequestError
from cluck.hosting.server.limits import BURST_SECONDS, Limits, TokenBucket

REMEMBERED = 20_000
"""Addresses. Beyond that, the one that has been quiet for longest is forgotten."""

T = TypeVar("T")


class _Slots:
    """Enter it for as long as something holds memory: a WebSocket, or an upload."""

    def __init__(self, free: int) -> None:
        self._free = free

    def __enter__(self) -> None:
        if not self._free:
            raise RequestError("too_many_connections")
        self._free -= 1

    def __exit__(self, *error: object) -> None:
        self._free += 1


class Quota:
    """One address, which may be a whole school."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        now = clock.now()
        self.messages = TokenBucket(limits.address_messages_per_second * BURST_SECONDS, BURST_SECONDS, now)
        self.connections = _Slots(limits.connections_per_address)
        self._clock = clock
        self._requests = TokenBucket(limits.requests_per_minute, 60, now)
        self._tables = TokenBucket(limits.new_tables_per_hour, 3600, now)
        self._guesses = TokenBucket(limits.wrong_codes_per_hour, 3600, now)
        self._passwords = TokenBucket(limits.wrong_passwords_per_hour, 3600, now)
        self._known: set[str] = set()

    def count_request(self) -> None:
        if not self._requests.take(self._clock.now()):
            raise RequestError("too_fast")

    def count_table(self) -> None:
        if not self._tables.take(self._clock.now()):
            raise RequestError("too_many_tables")

    def try_password(self, right: bool) -> None:
        """Past the limit, a right one is refused too, or guessing could simply go on."""
        if self._passwords.left(now := self._clock.now()) < 1:
            raise RequestError("too_many_passwords")
        if not right:
            self._passwords.take(now)
            raise RequestError("wrong_password")

    def learn(self, code: str) -> None:
        self._known.add(code)

    def look_up(self, typed: str, find: Callable[[str], T | None]) -> T:
        """What a code leads to.

        Past the limit, a right guess is refused like a wrong one, or guessing could simply go on.
        Codes that this address has already found still work, so its games are not disturbed.
        """
        code, now = read_code(typed), self._clock.now()
        if code is None:
            raise RequestError("unknown_table")
        if code not in self._known and self._guesses.left(now) < 1:
            raise RequestError("too_many_codes")
        found = find(code)
        if found is None:
            self._guesses.take(now)
            raise RequestError("unknown_table")
        self.learn(code)
        return found


class Quotas:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._seen: OrderedDict[str, Quota] = OrderedDict()

    def of(self, address: IPv4Address | IPv6Address | None) -> Quota:
        # One household has a whole /64 to pick addresses from.
        key = str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)
        if key not in self._seen:
            self._seen[key] = Quota(self._limits, self._clock)
            if len(self._seen) > REMEMBERED:
                self._seen.popitem(last=False)
        self._seen.move_to_end(key)
        return self._seen[key]
