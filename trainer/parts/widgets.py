"""Streamlit widgets that several pages use."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

import streamlit as st

from data.errors import NotYours
from data.store.record import Record
from engine.errors import PokerError
from trainer.shell.messages import floating_refusal, refusal

T = TypeVar("T")
_PAGE_SIZE = 15
_MEDIA_TYPES = {".csv": "text/csv", ".json": "application/json"}


@contextmanager
def refused_in_place() -> Iterator[None]:
    """Catches a `PokerError` in the block and shows its message there, so the rest of the page is drawn."""
    try:
        yield
    except PokerError as error:
        refusal(error)


def showing_refusals(action: Callable[[], object]) -> Callable[[], None]:
    """Wraps `action` as a widget's callback that shows any `PokerError` as a floating message."""

    def callback() -> None:
        try:
            with suppress(NotYours):  # The page runs next, and says what became of the record.
                action()
        except PokerError as error:
            floating_refusal(error)

    return callback


def saved_choice(
    label: str,
    options: Mapping[T, str],
    stored: T,
    save: Callable[[T], object],
    captions: list[str] | None = None,
) -> None:
    """Draws radio buttons that save a choice, and show what is stored even if another tab changed it."""
    st.radio(label, captions=captions, **_saved(label, options, stored, save))


def saved_pick(label: str, options: Mapping[T, str], stored: T, save: Callable[[T], object]) -> None:
    """Draws a drop-down that works as `saved_choice` does, and is safe for options that users named."""
    st.selectbox(label, filter_mode=None, width=340, **_saved(label, options, stored, save))


def _saved(label: str, options: Mapping[T, str], stored: T, save: Callable[[T], object]) -> dict[str, Any]:
    """Returns the arguments of a Streamlit widget that shows `stored` and calls `save` on a change."""
    values, key = list(options), f"choice_{label}"
    st.session_state[key] = values.index(stored) if stored in values else None
    return {
        "options": range(len(values)),
        "format_func": lambda place: options[values[place]],
        "key": key,
        "on_change": showing_refusals(lambda: save(values[st.session_state[key]])),
    }


def download(label: str, record: Record, make: Callable[[], bytes], name: str) -> None:
    """Draws a button that makes a file when clicked, if the record still belongs to this browser."""

    def checked() -> bytes:
        record.check_still_mine()
        return make()

    # A run of the page would clear Streamlit's queue of messages, at times with the file's address in it.
    st.download_button(label, checked, name, _MEDIA_TYPES[Path(name).suffix], on_click="ignore")


def one_of(label: str, options: Mapping[str, T]) -> T:
    """Lets the learner pick one option, the first by default. A single option draws no control."""
    first = next(iter(options))
    if len(options) == 1:
        return options[first]
    return options[st.segmented_control(label, list(options), default=first, required=True)]


def pager(count: int) -> slice:
    """Draws a page number for a list of `count` items, and returns the slice of them to show."""
    pages = ceil(count / _PAGE_SIZE)
    page = st.number_input(f"Page, 1 to {pages:,}", 1, pages, width=150) if pages > 1 else 1
    return slice((page - 1) * _PAGE_SIZE, page * _PAGE_SIZE)
