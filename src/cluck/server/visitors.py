"""Who is asking: a request's address and origin, and how much of its limits that address has used."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import TypeVar

from aiohttp import web
from yarl import URL

from cluck.server.clock import Clock
from cluck.server.codes import read_code
from cluck.server.limits import BURST_SECONDS, Limits, Ration
from cluck.server.options import OPTIONS
from cluck.server.problem import Problem

REMEMBERED = 20_000
"""Addresses. Beyond that, the one that has been quiet for longest is forgotten."""

T = TypeVar("T")


class Visitor:
    """One address, which may be a whole school."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        now = clock.now()
        self.messages = Ration(limits.address_messages_per_second * BURST_SECONDS, BURST_SECONDS, now)
        self._connections_left = limits.connections_per_address
        self._clock = clock
        self._requests = Ration(limits.requests_per_minute, 60, now)
        self._tables = Ration(limits.new_tables_per_hour, 3600, now)
        self._guesses = Ration(limits.wrong_codes_per_hour, 3600, now)
        self._known: set[str] = set()

    @contextmanager
    def connected(self) -> Iterator[None]:
        """Count something that holds memory for as long as it lasts: a WebSocket, or an upload."""
        if not self._connections_left:
            raise Problem("too_many_connections")
        self._connections_left -= 1
        try:
            yield
        finally:
            self._connections_left += 1

    def count_request(self) -> None:
        if not self._requests.take(self._clock.now()):
            raise Problem("too_fast")

    def count_table(self) -> None:
        if not self._tables.take(self._clock.now()):
            raise Problem("too_many_tables")

    def learn(self, code: str) -> None:
        self._known.add(code)

    def look_up(self, typed: str, find: Callable[[str], T | None]) -> T:
        """What a code leads to.

        Past the limit, a right guess is refused like a wrong one, or guessing could simply go on.
        Codes that this address has already found still work, so its games are not disturbed.
        """
        code, now = read_code(typed), self._clock.now()
        if code is None:
            raise Problem("unknown_table")
        if code not in self._known and self._guesses.left(now) < 1:
            raise Problem("too_many_codes")
        found = find(code)
        if found is None:
            self._guesses.take(now)
            raise Problem("unknown_table")
        self.learn(code)
        return found


class Visitors:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._seen: OrderedDict[str, Visitor] = OrderedDict()

    def of(self, request: web.Request) -> Visitor:
        address = _address(request)
        # One household has a whole /64 to pick addresses from.
        key = str(ip_network((address, 64), strict=False) if isinstance(address, IPv6Address) else address)
        if key not in self._seen:
            self._seen[key] = Visitor(self._limits, self._clock)
            if len(self._seen) > REMEMBERED:
                self._seen.popitem(last=False)
        self._seen.move_to_end(key)
        return self._seen[key]


VISITORS = web.AppKey("visitors", Visitors)


def check_origin(request: web.Request) -> None:
    """Refuse what another site's page sends. Programs send no origin, and borrow nobody's browser."""
    given = request.headers.get("Origin")
    if given is None:
        return
    public = request.app[OPTIONS].public_url
    try:
        origin = URL(given)
        allowed = [URL(f"{origin.scheme}://{request.host}"), *([public] if public else [])]
        if origin.host and _site(origin) in map(_site, allowed):
            return
    except ValueError:
        pass
    raise Problem("bad_origin", "The page is not this server's. Behind a proxy or tunnel, set --public-url.")


def is_nearby(request: web.Request) -> bool:
    """Whether the request comes straight from this machine or a private network."""
    peer = parse_address(request.remote or "")
    return peer is not None and not peer.is_global and "X-Forwarded-For" not in request.headers


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _site(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.raw_host, url.port


def _address(request: web.Request) -> IPv4Address | IPv6Address | None:
    """Each proxy adds its caller on the right, so read leftwards for as long as the writer is trusted."""
    proxies = request.app[OPTIONS].proxies
    address = parse_address(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and address and any(address in proxy for proxy in proxies):
        caller = parse_address(hops.pop())
        if caller is None:
            break
        address = caller
    return address
