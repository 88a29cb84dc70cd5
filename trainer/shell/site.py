"""The site that this process serves: its database, whether it is shared, and its address."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from data.store.database import Database
from trainer.shell.pairing import Pairing
from trainer.shell.tab import THIS_COMPUTER, this_tab


@dataclass(frozen=True)
class Site:
    database: Database
    shared: bool
    network_address: Callable[[], str | None] = lambda: None
    pairing: Pairing | None = None
    """The links for phones, if the trainer was started for one."""
    for_friends: bool = False
    """Whether other devices get records of their own, though the site is not shared."""

    @property
    def has_visitors(self) -> bool:
        return self.shared or self.for_friends


_sites: list[Site] = []


def open_site(opened: Site) -> None:
    _sites[:] = [opened]


def site() -> Site:
    return _sites[0]


def site_address() -> str:
    """Returns the site's URL, with no final slash, for links to share.

    On localhost it uses this computer's network address instead, if others can reach the site there.
    """
    url = urlsplit(this_tab().url)
    if url.hostname in THIS_COMPUTER and (address := site().network_address()):
        return f"{url.scheme}://{address}:{url.port}" if url.port else f"{url.scheme}://{address}"
    return f"{url.scheme}://{url.netloc}" if url.netloc else ""
