"""Who is asking: a request's address and origin, as far as proxies and the tunnel can be believed."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address
from typing import TypeVar

from aiohttp import web
from yarl import URL

from cluck.hosting.errors import RequestError
from cluck.hosting.fair_queue import Asker
from cluck.hosting.server.address_usage import Quota, Quotas
from cluck.hosting.server.addresses import parse_address
from cluck.hosting.server.options import OPTIONS
from cluck.hosting.server.tunnel.sharing import SHARING

QUOTAS = web.AppKey("quotas", Quotas)
FOR_VISITORS = web.AppKey("for_visitors", bool)
"""Whether an application is the one that the tunnel leads to."""

T = TypeVar("T")


def quota_of(request: web.Request) -> Quota:
    return request.app[QUOTAS].of(_address(request))


def asker_of(request: web.Request) -> Asker:
    """Whose turn in the worker it takes. Each page makes up a name for itself."""
    return Asker(quota_of(request), request.headers.get("Cluck-Device", ""))


def is_visitor(request: web.Request) -> bool:
    """Whether it came through the tunnel. The port that it came to tells, and no header can change that."""
    return request.app[FOR_VISITORS]


def invited_to(request: web.Request) -> str:
    """The code of the table that a visitor's key is for. For anyone else, nothing."""
    return request.app[SHARING].invitations.table_of(_invitation_key(request)) or ""


def look_up(request: web.Request, typed_code: str, find: Callable[[str], T | None]) -> T:
    """What a code leads to. A visitor cannot tell another table's code from one that is not in use."""
    invitations = request.app[SHARING].invitations
    if is_visitor(request) and not invitations.admits(_invitation_key(request), typed_code):
        raise RequestError("not_invited")
    return quota_of(request).look_up(typed_code, find)


def scheme_of(request: web.Request) -> str:
    """`http` or `https`, as the caller used it. Behind proxies, that is the first scheme that they list."""
    first, _, _ = request.headers.get("X-Forwarded-Proto", "").partition(",")
    scheme = first.strip().lower()
    if scheme in ("http", "https") and _trusted(request, parse_address(request.remote or "")):
        return scheme
    return request.scheme


def check_origin(request: web.Request) -> None:
    """Refuse what another site's page sends. Programs send no origin, and borrow nobody's browser."""
    given = request.headers.get("Origin")
    if given is None:
        return
    public = request.app[OPTIONS].public_url
    try:
        origin = URL(given)
        allowed = [_site(URL(f"{origin.scheme}://{request.host}"))]
        if public:
            allowed.append(_site(public))
        if origin.host and _site(origin) in allowed:
            return
    except ValueError:
        pass
    raise RequestError("bad_origin", "The page is not this server's. Behind a proxy, set --public-url.")


def is_nearby(request: web.Request) -> bool:
    """Whether the request comes straight from this machine or a private network."""
    peer = parse_address(request.remote or "")
    return peer is not None and not peer.is_global and not _is_forwarded(request)


def is_from_own_machine(request: web.Request) -> bool:
    if request.transport is None or _is_forwarded(request):
        return False
    hostname, port = request.transport.get_extra_info("sockname")[:2]
    local = parse_address(hostname)
    peer = parse_address(request.remote or "")
    if local is None or peer is None or not (peer == local or peer.is_loopback):
        return False
    # Any other name or port may be that of a proxy, whose far end is not this machine.
    names = ("localhost", str(local))
    own = [URL.build(scheme="http", host=name, port=port).host_port_subcomponent for name in names]
    return request.host in own


def can_share(request: web.Request) -> bool:
    """Whether the caller may open a tunnel. Behind a proxy, anybody may seem to be on this machine."""
    return is_from_own_machine(request) and not request.app[OPTIONS].is_behind_proxy


def _is_forwarded(request: web.Request) -> bool:
    return is_visitor(request) or "X-Forwarded-For" in request.headers


def _invitation_key(request: web.Request) -> str:
    return request.match_info.get("invitation", "")


def _site(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.raw_host, url.port


def _address(request: web.Request) -> IPv4Address | IPv6Address | None:
    if is_visitor(request):
        # Cloudflare writes this itself, whatever the visitor sends.
        return parse_address(request.headers.get("CF-Connecting-IP", ""))
    # Each proxy adds its caller on the right, so read leftwards for as long as the writer is trusted.
    address = parse_address(request.remote or "")
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and _trusted(request, address):
        caller = parse_address(hops.pop())
        if caller is None:
            break
        address = caller
    return address


def _trusted(request: web.Request, address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in proxy for proxy in request.app[OPTIONS].proxies)
