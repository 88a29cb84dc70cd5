"""The Streamlit script: the frame around every page."""

import streamlit as st

from engine.errors import PokerError
from trainer import navigation
from trainer.views.widgets import refusal

_FRAME = """<style>
[data-testid="stElementContainer"]:has(> [data-testid="stHtml"]) { display: none; }
[data-testid="stMainBlockContainer"] { max-width: 1060px; padding: 4.2rem 1.5rem 3rem; }
@media (max-width: 640px) { [data-testid="stMainBlockContainer"] { padding: 4rem 0.6rem 2rem; } }
[data-testid="stExpandSidebarButton"] { width: auto; }
[data-testid="stExpandSidebarButton"]::after { content: "Menu"; padding: 0 0.4rem; }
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
