"""Describes the browser tab, both while its page runs and while a move is answered without a run."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any, NamedTuple

import streamlit as st

from data.store.learners import zone_named

COOKIE = "poker_trainer"
THIS_COMPUTER = "localhost", "127.0.0.1", "::1"


class Tab(NamedTuple):
    cookie: str | None
    is_this_computer: bool
    """Whether the browser asked for the app by one of the names that lead only to this computer."""
    url: str
    query: Mapping[str, str]
    timezone: str
    minutes_behind_utc: int
    memory: dict[str, Any]
    """The tab's own storage. It lasts as long as the session state, but can be used from any thread."""


_ANSWERING: ContextVar[Tab | None] = ContextVar("answering", default=None)


def this_tab() -> Tab:
    return _ANSWERING.get() or Tab(
        st.context.cookies.get(COOKIE),
        names_this_computer(st.context.headers.get("host", "")),
        st.context.url or "",
        st.query_params.to_dict(),
        st.context.timezone or "",
        st.context.timezone_offset or 0,
        st.session_state.setdefault("memory", {}),
    )


def names_this_computer(host: str) -> bool:
    """Says whether a `Host` header holds a name that leads only to this computer."""
    return any(re.fullmatch(rf"\[?{re.escape(name)}]?(:\d+)?", host, re.IGNORECASE) for name in THIS_COMPUTER)


@contextmanager
def answering(tab: Tab) -> Iterator[None]:
    """Makes `this_tab` return `tab` inside the block. No page is running there, so don't call Streamlit."""
    before = _ANSWERING.set(tab)
    try:
        yield
    finally:
        _ANSWERING.reset(before)


def end_the_run_if_left() -> None:
    """Ends this run of the page if its tab has closed or moved on. Any read of session state checks that."""
    st.session_state.get("memory")


def whole_number_in_address(key: str) -> int | None:
    """Returns a query parameter as a number, or None unless it is 1 to 9 digits, as a database id can be."""
    text = this_tab().query.get(key, "")
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def local_now() -> datetime:
    """Returns the current time in the browser's time zone."""
    return datetime.now(local_zone())


def local_zone() -> tzinfo:
    tab = this_tab()
    return zone_named(tab.timezone) or timezone(timedelta(minutes=-tab.minutes_behind_utc))
