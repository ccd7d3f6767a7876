import pytest
from ifaddr import IP, Adapter

from cluck.hosting.server.addresses import rank


def adapter(name, *ips, prefix=24):
    return Adapter(name, name, [IP(ip, prefix, name) for ip in ips])


def test_the_home_network_comes_before_containers_and_virtual_machines():
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", "10.0.0.7", ("fe80::1", 0, 3)),
    ]
    assert rank(adapters) == ["10.0.0.7", "192.168.56.1", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize("home", ["en0", "wlp2s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    "vpn",
    [
        *("WireGuard Tunnel", "NordLynx Tunnel", "Wintun Userspace Tunnel", "TAP-Windows Adapter V9"),
        *("Cloudflare WARP Interface Tunnel", "CloudflareWARP", "nordlynx", "ipsec0", "utun4", "ppp0", "wg0"),
    ],
)
def test_a_vpn_never_gets_the_qr_code(vpn, home):
    assert rank([adapter(vpn, "192.168.7.2"), adapter(home, "10.0.0.7")]) == ["10.0.0.7", "192.168.7.2"]


def test_a_vpn_with_a_name_of_its_own_is_known_by_having_no_neighbours():
    assert rank([adapter("office", "192.168.7.2", prefix=32), adapter("en0", "10.0.0.7")])[0] == "10.0.0.7"
