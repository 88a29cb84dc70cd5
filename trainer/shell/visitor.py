"""Who is playing."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo
from typing import NamedTuple
from urllib.parse import urlsplit

import streamlit as st

from data.store.codes import Guesser
from data.store.database import Database
from data.store.learners import Learners, zone_named
from data.store.record import Record
from data.store.visitors import Visitors, is_token
from engine.errors import PokerError
from lessons.stored.names import FIRST_NAME
from lessons.wording.names import isolated
from trainer.shell.tab import this_tab

THIS_COMPUTER = "localhost", "127.0.0.1", "::1"


@dataclass(frozen=True)
class Site:
    database: Database
    shared: bool
    network_address: Callable[[], str | None] = lambda: None


class _Shown(NamedTuple):
    """The learner that this tab last showed."""

    id: int
    name: str


_SHOWN, _NEWS = "learner_shown", "learner_news"
_sites: list[Site] = []


def open_site(opened: Site) -> None:
    _sites[:] = [opened]


def site() -> Site:
    return _sites[0]


def browser_token() -> str:
    token = this_tab().cookie
    if not is_token(token):
        raise PokerError(
            "This site keeps your record with one cookie. Allow cookies for it, and reload the page."
        )
    return str(token)


def guesser() -> Guesser:
    return Guesser(browser_token(), st.context.ip_address or "")


def site_address() -> str:
    """For links to pass on, so the network's address stands in for a local one. It ends in no slash."""
    url = urlsplit(this_tab().url)
    if url.hostname in THIS_COMPUTER and (address := site().network_address()):
        return f"{url.scheme}://{address}:{url.port}" if url.port else f"{url.scheme}://{address}"
    return f"{url.scheme}://{url.netloc}" if url.netloc else ""


def whole_number_in_address(key: str) -> int | None:
    """None unless it is one that the database's ids can be."""
    text = this_tab().query.get(key, "")
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def current_record() -> Record:
    database = site().database
    record = Visitors(database).known_by(browser_token()) if site().shared else Learners(database).current()
    return record.in_zone(_local_zone())


def follow_learner() -> Record:
    """For whatever draws a page. If this tab last showed another learner, it starts over and says why.

    That also drops any press that was meant for the other.
    """
    record, state = current_record(), st.session_state
    shown: _Shown | None = state.get(_SHOWN)
    state[_SHOWN] = _Shown(record.id, record.name)
    if shown and shown.id != record.id:
        state.setdefault(_NEWS, _what_happened(shown, record))
        st.toast("This page now shows another record, so anything just pressed was not done.")
        st.rerun()
    return record


def _what_happened(shown: _Shown, record: Record) -> str:
    name = isolated(shown.name)
    if site().shared:
        change = f"{name} is no longer signed in here."
    elif Learners(record.database).exists(shown.id):
        change = f"Another tab switched the learner from {name} to {isolated(record.name)}."
    else:
        change = f"The record of {name} was deleted in another tab."
    return f"{change} {now_showing(record)}"


def now_showing(record: Record) -> str:
    if record.name == FIRST_NAME and not record.has_played():
        return "This page now shows an empty record."
    return f"This page now shows the record of {isolated(record.name)}."


def announce(news: str) -> None:
    """For a change of learner that this tab made itself. It is said on top of the next page."""
    st.session_state[_NEWS] = news


def changed_learner(news: str) -> None:
    """`announce`, where the change needs no warning beside it."""
    st.session_state.pop(_SHOWN, None)
    announce(news)


def take_news() -> str:
    return str(st.session_state.pop(_NEWS, ""))


def local_now() -> datetime:
    """The time on the learner's own clock."""
    return datetime.now(_local_zone())


def _local_zone() -> tzinfo:
    tab = this_tab()
    return zone_named(tab.timezone) or timezone(timedelta(minutes=-tab.minutes_behind_utc))
