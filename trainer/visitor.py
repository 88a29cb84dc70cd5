"""Who is playing."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import streamlit as st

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


def local_now() -> datetime:
    """The time on the learner's own clock."""
    try:
        return datetime.now(ZoneInfo(st.context.timezone or ""))
    except (KeyError, ValueError, OSError):
        return datetime.now(timezone(timedelta(minutes=-(st.context.timezone_offset or 0))))
