"""Who the server answers to, and whether each browser is its own learner."""

import socket
from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

_LOOPBACK_NAMES = frozenset(("localhost", "127.0.0.1", "::1"))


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

    @property
    def on_loopback(self) -> bool:
        address = _address(self.host)
        return address.is_loopback if address else self.host.lower() == "localhost"

    @property
    def shared(self) -> bool:
        """Always, if anyone else can reach it: directly, or by a proxy's name."""
        return self.asked_shared or not self.on_loopback or bool(self.public_names)

    def answers_to(self, name: str) -> bool:
        if name in _LOOPBACK_NAMES or name in (each.lower() for each in (self.host, *self.public_names)):
            return True
        # DNS rebinding needs a name, so on a network any bare address is safe.
        machine = socket.gethostname().lower()
        return not self.on_loopback and (_address(name) is not None or name in (machine, f"{machine}.local"))
