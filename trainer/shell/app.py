"""The Streamlit script: the menu, and the page that was asked for."""

import streamlit as st

from engine.errors import PokerError
from trainer.shell import frame, menu_bar, navigation, table_bar, work_bar
from trainer.shell.card_search import prepare_cards
from trainer.shell.learner_changes import follow_learner, take_news
from trainer.shell.messages import refusal, success

# A white spade on the felt's green.
_FAVICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-18 -18 136 136">'
    '<rect x="-18" y="-18" width="136" height="136" rx="28" fill="#14683f"/>'
    '<path fill="#fff" d="M50 3C26 28 5 42 5 60c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 27h36'
    'c-8-7-12-15-13-27 5 6 12 10 20 10 11 0 20-8 20-20C95 42 74 28 50 3z"/></svg>'
)


def main() -> None:
    st.set_page_config(page_icon=_FAVICON, layout="wide")
    page = navigation.page_asked_for()
    navigation.go_if_asked()  # First, or the page that is being left could still rewrite the address.
    st.set_page_config(page_title=f"{page.title} · Poker trainer")
    frame.add_styles_and_script()
    menu_bar.show(page.url_path or "home")
    try:
        record = follow_learner()
        prepare_cards(record.settings.rules.value, record.settings.goal)
        with st.container(key="news"):  # Always there, so that news moves nothing below it.
            if news := take_news():
                success(news)
            table_bar.show(record, page.url_path)
        with st.container(key="work_bar"):
            work_bar.show(record)
        page.run()
    except PokerError as error:
        refusal(error)


def apologise(error: Exception) -> bool:
    """Shows an apology, with no details of the code, for an unexpected error that Streamlit has logged."""
    refusal("Something went wrong in the trainer. What you played is saved: reload the page to go on.")
    return True
