"""The Streamlit script: the frame around every page."""

import streamlit as st

from engine.errors import PokerError
from trainer import navigation
from trainer.views.widgets import refusal

_FRAME = """<style>
[data-testid="stElementContainer"]:has(> [data-testid="stHtml"] > style) { display: none; }
[data-testid="stMainBlockContainer"] { max-width: 1060px; padding: 4.2rem 1.5rem 3rem; }
@media (max-width: 640px) { [data-testid="stMainBlockContainer"] { padding: 4rem 0.6rem 2rem; } }
[data-testid="stExpandSidebarButton"] { width: auto; }
[data-testid="stExpandSidebarButton"]::after { content: "Menu"; padding: 0 0.4rem; }
.message { margin: 0; padding: 0.7rem 1rem; border-radius: 0.6rem; overflow-wrap: anywhere; }
.message[role="status"] { border-left: 5px solid #2f9e68; background: rgb(47 158 104 / 0.16); }
.message[role="alert"] { border-left: 5px solid #d43c3c; background: rgb(212 60 60 / 0.14); }
</style>
<script>
// On a phone the menu is a drawer, which Streamlit leaves open over the chosen page.
window.closesMenu ??= !addEventListener("click", (event) => {
  if (event.target.closest?.('[data-testid="stSidebarNavLink"]'))
    document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click();
});
</script>"""


def main() -> None:
    page = navigation.menu()
    st.set_page_config(page_title=f"{page.title} · Poker trainer", page_icon="🃏", layout="wide")
    st.html(_FRAME, unsafe_allow_javascript=True)
    try:
        page.run()
    except PokerError as error:
        refusal(error)


def apologise(error: Exception) -> bool:
    """For a fault of our own. Streamlit has logged it; the page says nothing of the code."""
    refusal("Something went wrong in the trainer. What you played is saved: reload the page to go on.")
    return True
