"""Takes the files that learners bring. Each is used once, and then dropped from memory."""

from collections.abc import Callable
from typing import NamedTuple

import streamlit as st

from data.formats.files import MAX_UPLOAD_BYTES, MB
from engine.errors import PokerError
from lessons.wording.names import isolated
from trainer.shell.messages import message
from trainer.shell.patches import free_upload


class Upload(NamedTuple):
    name: str
    content: bytes


def take_upload(label: str, key: str, limit: int, use: Callable[[bytes], str]) -> None:
    """Draws an uploader for one file, passes its bytes to `use`, and shows `use`'s message or error."""

    def use_one(uploads: list[Upload]) -> str:
        name = isolated(uploads[0].name)
        try:
            said = use(uploads[0].content)
        except PokerError as error:
            raise PokerError(f"{name}: {error}") from None
        return said and f"{name}: {said}"

    _uploader(f"{label} Up to {limit // MB} MB.", key, limit, use_one, many=False)


def take_uploads(label: str, key: str, use: Callable[[list[Upload]], str]) -> None:
    """Draws an uploader for several files, passes them to `use`, and shows the message or error that results.

    `use` must check their sizes, so that a file that is too large can be refused by name.
    """
    _uploader(label, key, MAX_UPLOAD_BYTES, use, many=True)


def _uploader(label: str, key: str, limit: int, use: Callable[[list[Upload]], str], *, many: bool) -> None:
    """Draws a file uploader that hands its files to `use`, empties itself, and shows what `use` said."""
    state, said, taken, fresh = st.session_state, f"{key}_said", f"{key}_taken", f"{key}_fresh"
    count = state.get(taken, 0)
    uploader = f"{key}_{count}"

    def uploaded() -> None:
        if not state[uploader]:
            return
        files = state[uploader] if many else [state[uploader]]
        state[taken], state[fresh] = count + 1, True
        for file in files:
            free_upload(file.file_id)
        try:
            state[said] = use([Upload(file.name, file.getvalue()) for file in files]), "status"
        except PokerError as error:
            state[said] = str(error), "alert"

    # Streamlit forgets a widget when its page is left. What was said goes with it.
    if not state.pop(fresh, False) and uploader not in state:
        state.pop(said, None)
    st.file_uploader(
        label, accept_multiple_files=many, key=uploader, max_upload_size=limit // MB, on_change=uploaded
    )
    text, role = state.get(said, ("", ""))
    if text:
        headline, _, details = text.partition("\n")
        message(headline, role)
        if details:
            st.text(details)
