"""The servers through which phones find each other: all that the site ever contacts, besides its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote, urlsplit

from cluck.engine.errors import BadInput
from tools.site.downloads import NPM

NONE = "none"
PUBLIC_SIGNALLING = "https://0.peerjs.com/"
PUBLIC_STUN = "stun:stun.l.google.com:19302"

_HOST = r"[a-z\d.-]+|\[[a-f\d:]+\]"
_SIGNALLING = re.compile(rf"(https?|wss?)://({_HOST})(:\d{{1,5}})?(/[\w./~-]*)?", re.IGNORECASE | re.ASCII)
_ICE = re.compile(
    r"(?P<scheme>stuns?|turns?):(?://)?(?:(?P<user>[^:@]+):(?P<password>.+)@)?"
    rf"(?P<place>(?:{_HOST})(?::(?P<port>\d{{1,5}}))?)(?P<transport>\?transport=(?:udp|tcp))?",
    re.IGNORECASE | re.ASCII,
)
_PORTS = range(1, 65536)


@dataclass(frozen=True)
class Signalling:
    """A PeerServer, in the words of PeerJS's options."""

    host: str
    port: int
    path: str
    secure: bool
    version: str = NPM["peerjs"]
    """The client's, which the server is told."""

    @property
    def socket_url(self) -> str:
        scheme = "wss" if self.secure else "ws"
        return f"{scheme}://{self.host}:{self.port}{self.path}peerjs"


@dataclass(frozen=True)
class Servers:
    signalling: Signalling | None = None
    """Without one, the site takes no guests."""
    ice: tuple[dict[str, str], ...] = ()
    """As `RTCPeerConnection` takes them."""


def read_servers(signalling: str, ice: Sequence[str]) -> Servers:
    """From the command's options. Raises `BadInput`."""
    named = [url for url in ice if url.lower() != NONE]
    if named and len(named) < len(ice):
        raise BadInput("--ice none means no servers at all. Give it alone, or leave it out.")
    ice_servers = tuple(_read_ice(url) for url in named)
    if signalling.lower() == NONE:
        return Servers()
    return Servers(_read_signalling(signalling), ice_servers)


def _read_signalling(url: str) -> Signalling:
    found = _SIGNALLING.fullmatch(url)
    if not found or (found[3] and int(found[3][1:]) not in _PORTS):
        raise BadInput(
            f"--signalling: {url!r} is not a PeerServer's address. "
            "Give one such as https://peer.example.org/ or http://127.0.0.1:9000/, or none."
        )
    if found[2].startswith("["):
        raise BadInput("--signalling: a content security policy cannot name an IPv6 address. Give a name.")
    parts = urlsplit(url)
    secure = parts.scheme in ("https", "wss")
    usual_port = 443 if secure else 80
    return Signalling(found[2].lower(), parts.port or usual_port, parts.path.rstrip("/") + "/", secure)


def _read_ice(url: str) -> dict[str, str]:
    found = _ICE.fullmatch(url)
    if not found or (found["port"] and int(found["port"]) not in _PORTS):
        raise BadInput(
            f"--ice: {url!r} is not a STUN or TURN address. "
            "Give one such as stun:example.org:3478 or turn:USER:PASSWORD@example.org:3478, or none."
        )
    scheme = found["scheme"].lower()
    if scheme.startswith("stun"):
        return {"urls": f"{scheme}:{found['place']}"}
    if not found["user"]:
        raise BadInput(
            f"--ice: browsers need a login for TURN. Give {scheme}:USER:PASSWORD@{found['place']}."
        )
    return {
        "urls": f"{scheme}:{found['place']}{found['transport'] or ''}",
        "username": unquote(found["user"]),
        "credential": unquote(found["password"]),
    }
