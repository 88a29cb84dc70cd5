"""Messages outside the card table. They are plain text, since they may quote what a user typed."""

from html import escape

import streamlit as st

from engine.errors import PokerError


def refusal(error: PokerError | str) -> None:
    message(str(error), "alert")


def floating_refusal(error: PokerError) -> None:
    """Shows an error at the foot of the window. It is for callbacks, whose output may be scrolled away."""
    st.html(f'<p class="message floating" role="alert">{escape(str(error))}</p>')


def success(text: str) -> None:
    message(text, "status")


def message(text: str, role: str) -> None:
    """Shows plain text that screen readers announce. Streamlit's boxes read Markdown; `st.text` is silent."""
    st.html(f'<p class="message" role="{role}">{escape(text)}</p>')
