"""The bar at the foot of every page, which says how a learner's long work is going, or how it ended."""

from contextlib import suppress

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from data.store.long_work import LongWork
from data.store.record import Record
from engine.errors import PokerError
from trainer.shell import background
from trainer.shell.messages import message, refusal

_LOOK_SECONDS = 0.5
_CUT_OFF: dict[str, str] = {
    LongWork.IMPORT: (
        "Your last import did not finish, so its newest games are missing. Import the file again: nothing "
        "is counted twice."
    ),
    LongWork.REAL_HANDS: (
        "Adding your real hands did not finish, so the newest are missing. Add the same files again: "
        "nothing is counted twice."
    ),
}


def show(record: Record) -> None:
    job = background.jobs.get(record.id)
    if job and job.outcome is None:
        _watch(job)
    elif job and job.outcome:
        with _bar():
            message(job.outcome, "alert" if job.has_failed else "status")
            st.button("OK", on_click=background.put_away, args=(record, job))
    elif record.unfinished_work in _CUT_OFF:
        with _bar():
            refusal(_CUT_OFF[record.unfinished_work])
            st.button("OK", on_click=_forget, args=(record,))


def _bar() -> DeltaGenerator:
    return st.container(horizontal=True, wrap=False, vertical_alignment="center")


@st.fragment(run_every=_LOOK_SECONDS)
def _watch(job: background.Job) -> None:
    if job.outcome is not None:
        st.rerun()
    st.progress(job.share_done, f"{job.doing}… You can play on meanwhile.")


def _forget(record: Record) -> None:
    with suppress(PokerError):  # The bar stays, and the page says what is wrong.
        record.update(unfinished_work=None)
