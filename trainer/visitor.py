"""Who is playing."""

from dataclasses import dataclass

from data.database import Database
from data.learners import Learners
from data.record import Record


@dataclass(frozen=True)
class Site:
    database: Database


_sites: list[Site] = []


def open_site(opened: Site) -> None:
    _sites[:] = [opened]


def site() -> Site:
    return _sites[0]


def current_record() -> Record:
    return Learners(site().database).current()
