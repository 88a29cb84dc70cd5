import ifaddr
import pytest

from trainer.server.hosting import Hosting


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


def test_the_address_for_others_is_the_networks(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.3.3", ("fe80::1", 0, 2), "192.168.1.20"]
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", [ifaddr.IP(each, 8, "") for each in own])]
    )
    assert [Hosting(host).network_address() for host in ("0.0.0.0", "127.0.0.1")] == ["192.168.1.20", None]
