"""Who is asking: a request's address and origin, as far as proxies can be believed."""

from ipaddress import IPv4Address, IPv6Address

from aiohttp import web
from yarl import URL

from cluck.hosting.errors import RequestError
from cluck.hosting.server.address_usage import Quota, Quotas
from cluck.hosting.server.addresses import parse_address
from cluck.hosting.server.options import OPTIONS

QUOTAS = web.AppKey("quotas", Quotas)


def quota_of(request: web.Request) -> Quota:
    return request.app[QUOTAS].of(_address(request))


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
    raise RequestError(
        "bad_origin", "The page is not this server's. Behind a proxy or tunnel, set --public-url."
    )


def is_nearby(request: web.Request) -> bool:
    """Whether the request comes straight from this machine or a private network."""
    peer = parse_address(request.remote or "")
    return peer is not None and not peer.is_global and "X-Forwarded-For" not in request.headers


def _site(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.raw_host, url.port


def _address(request: web.Request) -> IPv4Address | IPv6Address | None:
    """Each proxy adds its caller on the right, so read leftwards for as long as the writer is trusted."""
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
