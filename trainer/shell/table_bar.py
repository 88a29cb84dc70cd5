"""On other pages, shows a link back to the learner's table with friends, and says when it is their turn."""

import streamlit as st

from data.store.friends_tables import FriendsTables
from data.store.record import Record
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.friends.seating import seat_of
from trainer.shell import navigation
from trainer.shell.site import site

_LOOK_SECONDS = 3


def show(record: Record, path: str) -> None:
    tables = FriendsTables(record)

    @st.fragment(run_every=_LOOK_SECONDS)
    def bar() -> None:
        if (stored := tables.own()) and not stored.table.state.is_over:
            is_up = stored.table.actor == seat_of(stored.table.state, record.id)
            news = "**It is your turn.**" if is_up else "You have a seat with friends."
            st.page_link(navigation.page(FriendsMatch.mode), label=f"{news} Back to the table ›")

    if site().has_visitors and path != FriendsMatch.mode and tables.own_id():
        bar()
