import socket
from unittest.mock import MagicMock

import ifaddr
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from trainer.server.hosting import PROXIES, Hosting


@pytest.mark.parametrize(
    ("hosting", "shared"),
    [
        (Hosting(), False),
        (Hosting("localhost"), False),
        (Hosting("::1"), False),
        (Hosting(asked_shared=True), True),
        (Hosting("0.0.0.0"), True),
        (Hosting("club.example"), True),
        (Hosting(public_names=["club.example"]), True),
    ],
)
def test_whatever_others_can_reach_is_shared(hosting, shared):
    assert hosting.shared == shared


def test_the_names_that_are_answered_to():
    names = ["localhost", "192.0.2.7", "club.example", "other.example", ""]
    assert [name for name in names if Hosting().answers_to(name)] == names[:1]
    assert [
        name for name in names if Hosting("0.0.0.0", public_names=["Club.Example"]).answers_to(name)
    ] == names[:3]


@pytest.mark.parametrize(("routed_from", "address"), [("10.0.0.5", "10.0.0.5"), (None, "192.168.56.1")])
def test_the_address_for_others_is_the_default_routes_or_else_any_networks(monkeypatch, routed_from, address):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.3", ("fe80::1", 0, 2), "192.168.56.1", "10.0.0.5"]
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", [ifaddr.IP(each, 8, "") for each in own])]
    )
    monkeypatch.setattr(socket, "socket", make_socket := MagicMock())
    probe = make_socket.return_value.__enter__.return_value
    probe.getsockname.return_value = routed_from, 1234
    probe.connect.side_effect = None if routed_from else OSError("Network is unreachable")
    assert [Hosting(host).network_address() for host in ("0.0.0.0", "127.0.0.1")] == [address, None]


def test_only_a_nearby_proxy_is_believed_about_who_is_asking():
    peers = [
        "127.0.0.1",
        "::ffff:127.0.0.1",
        "::1",
        "192.168.1.9",
        "::ffff:10.1.1.1",
        "203.0.113.9",
        "2001:db8::1",
    ]
    believed = ProxyHeadersMiddleware(None, PROXIES).trusted_hosts
    assert [peer for peer in peers if peer in believed] == peers[:5]
