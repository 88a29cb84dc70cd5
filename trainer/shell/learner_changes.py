"""Tells a tab when it has begun to show another learner's record, and why."""

from typing import NamedTuple

import streamlit as st

from data.store.learners import Learners
from data.store.record import Record
from lessons.wording.names import isolated
from trainer.shell.visitor import current_record


class _Shown(NamedTuple):
    """The learner that this tab last showed."""

    id: int
    name: str


_SHOWN, _NEWS = "learner_shown", "learner_news"


def follow_learner() -> Record:
    """Returns the current learner's record, for any code that draws a page.

    If this tab last showed another learner, it reruns the page and says why. That also drops any press that
    was meant for the other learner.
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
    if record.is_visitor:
        change = f"{name} is no longer signed in here."
    elif Learners(record.database).exists(shown.id):
        change = f"Another tab switched the learner from {name} to {isolated(record.name)}."
    else:
        change = f"The record of {name} was deleted in another tab."
    return f"{change} {now_showing(record)}"


def now_showing(record: Record) -> str:
    """Returns a sentence that says whose record the page now shows."""
    if not record.given_name and not record.has_played():
        return "This page now shows an empty record."
    return f"This page now shows the record of {isolated(record.name)}."


def announce(news: str) -> None:
    """Shows a message at the top of the page on its next run, in place of any about a change of learner."""
    st.session_state[_NEWS] = news


def changed_learner(news: str) -> None:
    """Notes that this tab changed the learner, so that its next run shows `news` and no warning."""
    st.session_state.pop(_SHOWN, None)
    announce(news)


def take_news() -> str:
    return str(st.session_state.pop(_NEWS, ""))
