from collections.abc import Mapping
from importlib import import_module
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st

from trainer.shell import frame
from trainer.shell.menu import PAGES, Go, view_module


def page(path: str) -> st.Page:
    def show() -> None:
        import_module(view_module(path)).show()  # Late, so that only charts wait for pandas.

    return st.Page(show, title=PAGES[path].title, url_path=path, default=path == "home")


def page_asked_for() -> st.Page:
    return st.navigation(list(map(page, PAGES)), position="hidden")


def ask_for(going: Go) -> None:
    """Notes a page to open on the next run, since a callback can't switch pages itself."""
    if going.page in PAGES:
        st.session_state["going"] = going
        st.session_state[f"start_{going.page}"] = going.start


def go_to(path: str, query: Mapping[str, str] | None = None) -> None:
    ask_for(Go(path, dict(query or {}), None))


def go_if_asked() -> None:
    if going := st.session_state.pop("going", None):
        st.switch_page(page(going.page), query_params=going.query)


def correct_address(path: str, query: Mapping[str, str]) -> None:
    """Rewrites the query in the address bar of the page at `path`, with no new entry in the history.

    `st.query_params` would add one, and the Back button could then never leave the page.
    """
    script = ""
    if query != st.query_params.to_dict():
        replace = f'history.replaceState(history.state, "", "?{urlencode(query)}")'
        run_again = f"/* {uuid4()} */"
        script = f'if (location.pathname.endsWith("/{path}")) {replace}; {run_again}'
    frame.run_script(script)  # Even if empty, so that what follows keeps its place on the page.


def asked_start(path: str) -> dict[str, object] | None:
    """Removes and returns the choices for the game that a link asked to begin on this page, if any."""
    start: dict[str, object] | None = st.session_state.pop(f"start_{path}", None)
    return start
