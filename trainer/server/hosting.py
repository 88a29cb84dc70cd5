"""Decides which host names the server answers to, and whether each browser is its own learner."""

import socket
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr

from engine.errors import PokerError
from trainer.shell.tab import THIS_COMPUTER

_OF_CONTAINERS = IPv4Network("172.16.0.0/12")
_NEARBY = ("127.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16")
PROXIES = [
    *_NEARBY,
    *(f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in map(IPv4Network, _NEARBY)),
    "::1",
    "fc00::/7",
]
"""The addresses whose `X-Forwarded-For` is believed: this machine and private networks, in IPv4 and IPv6."""
# This address is reserved for examples, so only the default route leads there.
_FAR_AWAY = "198.51.100.1", 9


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _address_of_the_default_route() -> str | None:
    """Returns this machine's address on its default route, if any. Connecting by UDP sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _any_own_address() -> str | None:
    """Returns an address of this machine, for a network with no default route. Docker's bridges come last."""
    own = (IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4)
    reachable = [address for address in own if not (address.is_loopback or address.is_link_local)]
    return str(min(reachable, key=lambda address: address in _OF_CONTAINERS)) if reachable else None


@dataclass(frozen=True)
class Hosting:
    host: str = "127.0.0.1"
    port: int = 8501
    asked_shared: bool = False
    public_names: Sequence[str] = ()
    https: bool = False
    for_a_phone: bool = False
    """Whether other devices, once paired, play as this computer's own learners."""
    for_friends: bool = False
    """Whether other devices get records of their own, while this computer keeps its learners."""
    given_address: str | None = None
    """The address to give a phone, in place of the one that would be found."""

    @classmethod
    def at_home(cls, port: int, address: str | None, *, phone: bool, friends: bool) -> "Hosting":
        """Returns the hosting for `--phone` or `--friends`, which listens on every network interface.

        `address` is the one to give out, if the user named one. A bad one, or no network, raises
        `PokerError`.
        """
        if address in THIS_COMPUTER or not (address is None or isinstance(_address(address), IPv4Address)):
            raise PokerError(
                f"With {'--phone' if phone else '--friends'}, --host must be this computer's address on your "
                "network, such as 192.168.1.20."
            )
        given = None if address == "0.0.0.0" else address
        hosting = cls("0.0.0.0", port, for_a_phone=phone, for_friends=friends, given_address=given)
        if hosting.network_address() is None:
            raise PokerError(
                "This computer is on no network, so a phone can't reach it. Join your Wi-Fi first."
            )
        return hosting

    def phone_url(self) -> str:
        return f"http://{self.network_address() or THIS_COMPUTER[0]}:{self.port}"

    @property
    def local_url(self) -> str:
        """The URL at which a browser on this machine opens the app."""
        host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        scheme = "https" if self.https else "http"
        return f"{scheme}://[{host}]:{self.port}" if ":" in host else f"{scheme}://{host}:{self.port}"

    def network_address(self) -> str | None:
        """Returns the IP address at which others reach the server, if it listens on every interface."""
        if self.host not in ("0.0.0.0", ""):
            return None
        return self.given_address or _address_of_the_default_route() or _any_own_address()

    @property
    def on_loopback(self) -> bool:
        address = _address(self.host)
        return address.is_loopback if address else self.host.lower() == "localhost"

    @property
    def is_at_home(self) -> bool:
        """Whether the trainer was started with `--phone` or `--friends`."""
        return self.for_a_phone or self.for_friends

    @property
    def shared(self) -> bool:
        """Whether each browser gets a record of its own, as on a public site.

        That is so with `--shared`, `--allow-host` or a host that others can reach, but never with `--phone`
        or `--friends`.
        """
        return not self.is_at_home and (self.asked_shared or not self.on_loopback or bool(self.public_names))

    def answers_to(self, name: str) -> bool:
        if name in THIS_COMPUTER or name in (each.lower() for each in (self.host, *self.public_names)):
            return True
        # DNS rebinding needs a name, so on a network any bare address is safe.
        machine = socket.gethostname().lower()
        return not self.on_loopback and (_address(name) is not None or name in (machine, f"{machine}.local"))
