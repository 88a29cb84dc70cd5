"""Who is playing."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from zoneinfo import ZoneInfo

import streamlit as st

from data.store.database import Database
from data.store.learners import Learners
from data.store.record import Record
from data.store.visitors import Visitors, is_token
from engine.errors import PokerError

COOKIE = "poker_trainer"


@dataclass(frozen=True)
class Site:
    database: Database
    shared: bool


_sites: list[Site] = []


def open_site(opened: Site) -> None:
    _sites[:] = [opened]


def site() -> Site:
    return _sites[0]


def browser_token() -> str:
    token = st.context.cookies.get(COOKIE)
    if not is_token(token):
        raise PokerError(
            "This site keeps your record with one cookie. Allow cookies for it, and reload the page."
        )
    return str(token)


def current_record() -> Record:
    if site().shared:
        return Visitors(site().database).known_by(browser_token())
    return Learners(site().database).current()


def local_now() -> datetime:
    """The time on the learner's own clock."""
    try:
        return datetime.now(ZoneInfo(st.context.timezone or ""))
    except (KeyError, ValueError, OSError):
        return datetime.now(timezone(timedelta(minutes=-(st.context.timezone_offset or 0))))
