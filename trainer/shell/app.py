"""The Streamlit script: the menu, and the page that was asked for."""

import streamlit as st

from data.store.friends_tables import FriendsTables
from data.store.record import Record
from engine.errors import PokerError
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.friends.seating import seat_of
from trainer.shell import frame, navigation, work_bar
from trainer.shell.card_search import prepare_cards
from trainer.shell.learner_changes import follow_learner, take_news
from trainer.shell.menu import ENTRIES, PAGES
from trainer.shell.messages import refusal, success
from trainer.shell.site import site

# A white spade on the felt's green.
_FAVICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-18 -18 136 136">'
    '<rect x="-18" y="-18" width="136" height="136" rx="28" fill="#14683f"/>'
    '<path fill="#fff" d="M50 3C26 28 5 42 5 60c0 12 9 20 20 20 8 0 15-4 20-10-1 12-5 20-13 27h36'
    'c-8-7-12-15-13-27 5 6 12 10 20 10 11 0 20-8 20-20C95 42 74 28 50 3z"/></svg>'
)
_LOOK_SECONDS = 3


def main() -> None:
    st.set_page_config(page_icon=_FAVICON, layout="wide")
    page = navigation.page_asked_for()
    navigation.go_if_asked()  # First, or the page that is being left could still rewrite the address.
    st.set_page_config(page_title=f"{page.title} · Poker trainer")
    frame.add_styles_and_script()
    _show_menu(page.url_path or "home")
    try:
        record = follow_learner()
        prepare_cards(record.settings.rules.value, record.settings.goal)
        with st.container(key="news"):  # Always there, so that news moves nothing below it.
            if news := take_news():
                success(news)
            _show_table_bar(record, page.url_path)
        with st.container(key="work_bar"):
            work_bar.show(record)
        page.run()
    except PokerError as error:
        refusal(error)


def apologise(error: Exception) -> bool:
    """Shows an apology, with no details of the code, for an unexpected error that Streamlit has logged."""
    refusal("Something went wrong in the trainer. What you played is saved: reload the page to go on.")
    return True


def _show_menu(path: str) -> None:
    """Draws the menu, which is under the thumb on a phone, and the tabs of the entry that is open."""
    here = PAGES[path].entry
    entries = (
        _link(_first_page(entry), f'<i aria-hidden="true" data-icon="{icon}"></i>{entry}', entry == here)
        for entry, icon in ENTRIES.items()
    )
    tabs = [
        _link(each, page.tab, each == path) for each, page in PAGES.items() if page.entry == here and page.tab
    ]
    st.html(
        f'<nav class="menu" aria-label="Menu">{"".join(entries)}</nav>'
        + (f'<nav class="tabs" aria-label="{here}">{"".join(tabs)}</nav>' if tabs else "")
    )


def _first_page(entry: str) -> str:
    return next(path for path, page in PAGES.items() if page.entry == entry)


def _link(path: str, label: str, is_current: bool) -> str:
    current = ' aria-current="true"' if is_current else ""
    return f'<a href="./{"" if path == "home" else path}"{current}>{label}</a>'


def _show_table_bar(record: Record, path: str) -> None:
    """On other pages, links back to the learner's table with friends, and says when it is their turn."""
    tables = FriendsTables(record)

    @st.fragment(run_every=_LOOK_SECONDS)
    def bar() -> None:
        if (stored := tables.own()) and not stored.table.state.is_over:
            is_up = stored.table.actor == seat_of(stored.table.state, record.id)
            news = "**It is your turn.**" if is_up else "You have a seat with friends."
            st.page_link(navigation.page(FriendsMatch.mode), label=f"{news} Back to the table ›")

    if site().has_visitors and path != FriendsMatch.mode and tables.own_id():
        bar()
