"""The list of pages, and moving between them."""

from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

import streamlit as st

from lessons.game import Json


class Place(NamedTuple):
    group: str
    title: str
    icon: str


# By URL path, which is also the name of the module in `trainer.views`.
PLACES = {
    "home": Place("", "Home", "🏠"),
    "course": Place("Learn", "Course", "📖"),
    "drills": Place("Learn", "Ranking drills", "🏅"),
    "quiz": Place("Learn", "Keep quiz", "🎯"),
    "review": Place("Learn", "Review", "🔁"),
    "practice": Place("Play", "Hand practice", "🃏"),
    "table": Place("Play", "The table", "♠️"),
    "decades": Place("Play", "Decades", "🏛️"),
    "calculator": Place("Tools", "Odds calculator", "🧮"),
    "hands": Place("Tools", "My real hands", "📂"),
    "ledger": Place("Tools", "Chip ledger", "📒"),
    "progress": Place("You", "Progress", "📈"),
    "settings": Place("You", "Settings", "⚙️"),
}


def page(path: str) -> st.Page:
    def show() -> None:
        import_module(f"trainer.views.{path}").show()  # Late, so that only charts wait for pandas.

    place = PLACES[path]
    return st.Page(show, title=place.title, icon=place.icon, url_path=path, default=path == "home")


def menu() -> st.Page:
    groups: dict[str, list[st.Page]] = {}
    for path, place in PLACES.items():
        groups.setdefault(place.group, []).append(page(path))
    return st.navigation(groups, position="top")


def ask_for(path: str, query: Mapping[str, str], start: Json | None) -> None:
    """A callback can't switch pages, so it leaves the wish for the run that follows."""
    if path in PLACES:
        st.session_state["going"] = path, query
        st.session_state[f"start_{path}"] = start


def go_if_asked() -> None:
    if going := st.session_state.pop("going", None):
        st.switch_page(page(going[0]), query_params=going[1])


def asked_start(path: str) -> Json | None:
    """The choices for a game that a link wanted begun here; given once."""
    start: Json | None = st.session_state.pop(f"start_{path}", None)
    return start
