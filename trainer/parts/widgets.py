"""Streamlit widgets that several pages use."""

from collections.abc import Callable, Mapping
from datetime import datetime
from math import ceil
from typing import TypeVar

import streamlit as st

from data.store.record import Record
from data.store.sheets import decisions_csv
from engine.errors import PokerError
from trainer.shell.messages import message, refusal

T = TypeVar("T")
_PAGE_SIZE = 15


def saved_choice(
    label: str,
    options: Mapping[T, str],
    stored: T,
    save: Callable[[T], None],
    captions: list[str] | None = None,
) -> None:
    """A radio that always shows what is stored, even if another tab changed it."""
    values, key = list(options), f"choice_{label}"

    def changed() -> None:
        try:
            save(values[st.session_state[key]])
        except PokerError as error:
            refusal(error)

    st.session_state[key] = values.index(stored) if stored in values else None
    st.radio(
        label,
        range(len(values)),
        format_func=lambda place: options[values[place]],
        captions=captions,
        key=key,
        on_change=changed,
    )


def take_upload(label: str, key: str, megabytes: int, use: Callable[[bytes], str]) -> None:
    """Uses each uploaded file once, and shows what `use` said or why it refused."""
    said = f"{key}_said"

    def uploaded() -> None:
        st.session_state.pop(said, None)
        if file := st.session_state[key]:
            try:
                st.session_state[said] = use(file.getvalue()), "status"
            except PokerError as error:
                st.session_state[said] = str(error), "alert"

    if (
        st.file_uploader(label, key=key, max_upload_size=megabytes, on_change=uploaded)
        and said in st.session_state
    ):
        message(*st.session_state[said])


def download_decisions(record: Record, now: datetime) -> None:
    st.download_button(
        "Export decisions as CSV",
        lambda: decisions_csv(record, now.tzinfo),
        "decisions.csv",
        "text/csv",
        on_click="ignore",
    )


def page_of(count: int) -> slice:
    """Lets the learner page through a long list."""
    pages = ceil(count / _PAGE_SIZE)
    page = st.number_input(f"Page (of {pages:,})", 1, pages, width=150) if pages > 1 else 1
    return slice((page - 1) * _PAGE_SIZE, page * _PAGE_SIZE)
