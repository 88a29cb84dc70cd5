"""Messages outside the card table. They are plain text, since they may quote what a user typed."""

from html import escape

import streamlit as st

from engine.errors import PokerError


def refusal(error: PokerError | str) -> None:
    message(str(error), "alert")


def floating_refusal(error: PokerError) -> None:
    """Shows an error fixed at the foot of the window, where it is seen however far the page is scrolled."""
    st.html(f'<p class="message floating" role="alert">{escape(str(error))}</p>')


def success(text: str) -> None:
    message(text, "status")


def message(text: str, role: str) -> None:
    """Shows text in a message box, exactly as written, and has screen readers read it out.

    `role` is the ARIA role: "alert" for an error, or "status" for other news.
    """
    st.html(f'<p class="message" role="{role}">{escape(text)}</p>')
