"""Messages outside the card table. They are plain text, since they may quote what a user typed."""

from html import escape

import streamlit as st

from engine.errors import PokerError


def refusal(error: PokerError | str) -> None:
    message(str(error), "alert")


def floating_refusal(error: PokerError) -> None:
    """Refuses from a widget's callback, whose words come at the top of a page that may be scrolled."""
    st.html(f'<p class="message floating" role="alert">{escape(str(error))}</p>')


def success(text: str) -> None:
    message(text, "status")


def message(text: str, role: str) -> None:
    """Streamlit's own boxes read Markdown, and its plain text is not announced."""
    st.html(f'<p class="message" role="{role}">{escape(text)}</p>')
