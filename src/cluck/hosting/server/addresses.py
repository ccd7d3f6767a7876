"""Where phones can reach this server. Found from the machine's own adapters, without sending a packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr
from yarl import URL

# Containers, virtual machines and VPNs, by their names on Linux and macOS and their descriptions on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|feth|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)|hyper-v|vbox|virtual|vmnet"
    r"|vpn|tunnel|ipsec|wireguard|wintun|nordlynx|warp|tailscale|zerotier|mullvad|proton|hamachi|anyconnect",
    re.IGNORECASE,
)


def rank(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The IPv4 addresses that another device might use, with the likeliest home network first."""
    drawbacks: dict[str, tuple[bool, ...]] = {}
    for adapter in adapters:
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):  # It is IPv6.
                continue
            address = IPv4Address(entry.ip)
            if address.is_loopback:
                continue
            # An address with no neighbours is the end of a tunnel, whatever its owner has called it.
            is_virtual = bool(_VIRTUAL.search(adapter.nice_name)) or entry.network_prefix >= 31
            is_home_network = entry.ip.startswith("192.168.")
            drawbacks[entry.ip] = (
                address.is_link_local,
                is_virtual,
                not address.is_private,
                not is_home_network,
            )
    return sorted(drawbacks, key=lambda ip: drawbacks[ip])


def network_urls(hostname: str, port: int) -> list[URL]:
    """The addresses of a server that listens on `hostname`, for other devices, best first."""
    if _is_everywhere(hostname):
        return [_url(address, port) for address in rank(ifaddr.get_adapters())]
    return [] if is_own_machine(hostname) else [_url(hostname, port)]


def own_url(hostname: str, port: int) -> URL:
    """The address for this machine's browser. Unlike the others, it survives a change of network."""
    return _url("127.0.0.1" if _is_everywhere(hostname) else hostname, port)


def is_own_machine(hostname: str) -> bool:
    """Whether the name means "here" to whichever device uses it."""
    address = parse_address(hostname)
    if address is None:
        return hostname.lower().rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _is_everywhere(hostname: str) -> bool:
    address = parse_address(hostname)
    return address is not None and address.is_unspecified


def _url(hostname: str, port: int) -> URL:
    return URL.build(scheme="http", host=hostname, port=port, path="/")


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address
