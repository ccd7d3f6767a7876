"""What the operator has chosen."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path

from aiohttp import web
from yarl import URL

from cluck.engine.errors import BadInput
from cluck.engine.rules import JsonObject
from cluck.hosting.registry import TableRegistry
from cluck.hosting.server.limits import ServerLimits
from cluck.hosting.server.storage.sqlite_store import SqliteStore


@dataclass(frozen=True)
class Options:
    data: Path
    host: str = "0.0.0.0"
    public_url: URL | None = None
    share: bool = False
    """Whether to open a tunnel at the start, for every table."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Whose `X-Forwarded-For` and `X-Forwarded-Proto` are believed."""
    password: str | None = field(default=None, repr=False)
    settings: dict[str, JsonObject] = field(default_factory=dict)
    """For each game, what a new table starts with in place of the game's own defaults."""
    keep_days: int | None = None
    limits: ServerLimits = field(default_factory=ServerLimits)

    @property
    def is_behind_proxy(self) -> bool:
        return bool(self.public_url or self.proxies)


OPTIONS = web.AppKey("options", Options)
REGISTRY = web.AppKey("registry", TableRegistry)
STORE = web.AppKey("store", SqliteStore)


def read_public_url(typed: str) -> URL:
    """
    >>> str(read_public_url("https://Example.org:443/cluck"))
    'https://example.org/cluck/'
    """
    wrong = BadInput(f'--public-url needs an address such as https://example.org/cluck/, not "{typed}".')
    try:
        url = URL(typed.strip())
    except ValueError:
        raise wrong from None
    if url.scheme not in ("http", "https") or not url.host or " " in url.host or len(typed) > 500:
        raise wrong
    if url.user or url.query_string or url.fragment:
        raise wrong
    return url.with_path(url.path.rstrip("/") + "/")


def read_proxy(typed: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(typed.strip(), strict=False)
    except ValueError:
        raise BadInput(
            f'--trust-proxy needs an address or a network, such as 127.0.0.1 or 10.0.0.0/8, not "{typed}".'
        ) from None


def read_password(typed: str) -> str:
    if not typed.strip():
        raise BadInput("The password is empty. Give one, or leave --password out.")
    return typed.strip()
