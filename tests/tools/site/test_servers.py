import pytest

from cluck.engine.errors import BadInput
from tools.site.servers import PUBLIC_SIGNALLING, PUBLIC_STUN, Servers, read_servers


@pytest.mark.parametrize(
    ("given", "socket_url"),
    [
        (PUBLIC_SIGNALLING, "wss://0.peerjs.com:443/peerjs"),
        ("http://127.0.0.1:9000/", "ws://127.0.0.1:9000/peerjs"),
        ("http://localhost:9000", "ws://localhost:9000/peerjs"),
        ("WSS://Peer.Example.org/my/app", "wss://peer.example.org:443/my/app/peerjs"),
    ],
)
def test_a_signalling_address_is_read_as_people_give_it(given, socket_url):
    assert read_servers(given, ["none"]).signalling.socket_url == socket_url


def test_a_turn_address_brings_its_login():
    ice = [PUBLIC_STUN, "turns://hen:e%3Ag@g@example.org:443?transport=tcp"]
    assert read_servers(PUBLIC_SIGNALLING, ice).ice == (
        {"urls": PUBLIC_STUN},
        {"urls": "turns:example.org:443?transport=tcp", "username": "hen", "credential": "e:g@g"},
    )


def test_none_names_no_server():
    assert read_servers("none", [PUBLIC_STUN]) == Servers()
    assert read_servers(PUBLIC_SIGNALLING, ["none"]).ice == ()


@pytest.mark.parametrize(
    ("signalling", "ice", "cause"),
    [
        ("example.org", [], "not a PeerServer"),
        ("https://example.org:99999/", [], "not a PeerServer"),
        ('https://example.org/"; script-src *', [], "not a PeerServer"),
        ("http://[::1]:9000/", [], "IPv6"),
        ("none", ["example.org:3478"], "not a STUN or TURN"),
        ("none", ["turn:example.org"], "turn:USER:PASSWORD@example.org"),
        ("none", ["none", PUBLIC_STUN], "alone"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(signalling, ice, cause):
    with pytest.raises(BadInput, match=cause):
        read_servers(signalling, ice)
