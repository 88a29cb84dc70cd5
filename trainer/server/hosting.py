"""Who the server answers to, and whether each browser is its own learner."""

import socket
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address

import ifaddr

from trainer.shell.visitor import THIS_COMPUTER

_OF_CONTAINERS = IPv4Network("172.16.0.0/12")


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


@dataclass(frozen=True)
class Hosting:
    host: str = "127.0.0.1"
    port: int = 8501
    asked_shared: bool = False
    public_names: Sequence[str] = ()
    https: bool = False

    @property
    def local_url(self) -> str:
        """For a browser on this machine."""
        host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        scheme = "https" if self.https else "http"
        return f"{scheme}://[{host}]:{self.port}" if ":" in host else f"{scheme}://{host}:{self.port}"

    def network_address(self) -> str | None:
        """Where others can reach a server that listens on every interface. Docker's bridges come last."""
        if self.host not in ("0.0.0.0", ""):
            return None
        own = (
            IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4
        )
        reachable = [address for address in own if not (address.is_loopback or address.is_link_local)]
        return str(min(reachable, key=lambda address: address in _OF_CONTAINERS)) if reachable else None

    @property
    def on_loopback(self) -> bool:
        address = _address(self.host)
        return address.is_loopback if address else self.host.lower() == "localhost"

    @property
    def shared(self) -> bool:
        """Always, if anyone else can reach it: directly, or by a proxy's name."""
        return self.asked_shared or not self.on_loopback or bool(self.public_names)

    def answers_to(self, name: str) -> bool:
        if name in THIS_COMPUTER or name in (each.lower() for each in (self.host, *self.public_names)):
            return True
        # DNS rebinding needs a name, so on a network any bare address is safe.
        machine = socket.gethostname().lower()
        return not self.on_loopback and (_address(name) is not None or name in (machine, f"{machine}.local"))
