"""Draws the menu, which is under the thumb on a phone, and the tabs of the entry that is open."""

import streamlit as st

from trainer.shell.menu import ENTRIES, PAGES


def show(path: str) -> None:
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
