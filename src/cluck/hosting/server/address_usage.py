"""How much of its limits each address has used."""

from collections import OrderedDict
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import TypeVar

from cluck.hosting.clock import Clock
from cluck.hosting.codes import read_code
from cluck.hosting.errors import RequestError
from cluck.hosting.limits import TokenBucket
from cluck.hosting.server.limits import ServerLimits

REMEMBERED_ADDRESSES = 20_000
"""Beyond that, the one that has been quiet for longest is forgotten."""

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

    def __init__(self, limits: ServerLimits, clock: Clock) -> None:
        now = clock.now()
        self.messages = TokenBucket.per_second(limits.address_messages_per_second, now)
        self.connections = _Slots(limits.connections_per_address)
        self._clock = clock
        self._requests = TokenBucket(limits.requests_per_minute, 60, now)
        self._tables = TokenBucket(limits.new_tables_per_hour, 3600, now)
        self._guesses = TokenBucket(limits.wrong_codes_per_hour, 3600, now)
        self._passwords = TokenBucket(limits.wrong_passwords_per_hour, 3600, now)
        self._known_codes: set[str] = set()

    def count_request(self) -> None:
        if not self._requests.take(self._clock.now()):
            raise RequestError("too_fast")

    def count_table(self) -> None:
        if not self._tables.take(self._clock.now()):
            raise RequestError("too_many_tables")

    def try_password(self, right: bool) -> None:
        """Past the limit, a right one is refused too, or guessing could simply go on."""
        now = self._clock.now()
        if self._passwords.left(now) < 1:
            raise RequestError("too_many_passwords")
        if not right:
            self._passwords.take(now)
            raise RequestError("wrong_password")

    def remember_code(self, code: str) -> None:
        self._known_codes.add(code)

    def look_up(self, typed: str, find: Callable[[str], T | None]) -> T:
        """What a code leads to.

        Past the limit, a right guess is refused like a wrong one, or guessing could simply go on.
        Codes that this address has already found still work, so its games are not disturbed.
        """
        code = read_code(typed)
        now = self._clock.now()
        if code is None:
            raise RequestError("unknown_table")
        if code not in self._known_codes and self._guesses.left(now) < 1:
            raise RequestError("too_many_codes")
        found = find(code)
        if found is None:
            self._guesses.take(now)
            raise RequestError("unknown_table")
        self.remember_code(code)
        return found


class Quotas:
    def __init__(self, limits: ServerLimits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._seen: OrderedDict[str, Quota] = OrderedDict()

    def of(self, address: IPv4Address | IPv6Address | None) -> Quota:
        key = str(address)
        if isinstance(address, IPv6Address):
            # One household has a whole /64 to pick addresses from.
            key = str(ip_network((address, 64), strict=False))
        if key not in self._seen:
            self._seen[key] = Quota(self._limits, self._clock)
            if len(self._seen) > REMEMBERED_ADDRESSES:
                self._seen.popitem(last=False)
        self._seen.move_to_end(key)
        return self._seen[key]
