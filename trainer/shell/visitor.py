"""Finds the record of whoever is using this browser."""

import streamlit as st

from data.store.codes import Guesser
from data.store.learners import Learners
from data.store.phones import Phones
from data.store.record import Record
from data.store.visitors import Visitors, is_token
from engine.errors import PokerError
from trainer.shell.site import site
from trainer.shell.tab import local_zone, this_tab


def browser_token() -> str:
    token = this_tab().cookie
    if not is_token(token):
        raise PokerError(
            "This site keeps your record with one cookie. Allow cookies for it, and reload the page."
        )
    return str(token)


def guesser() -> Guesser:
    """Returns this browser's token and IP address, by which wrong guesses at codes are limited."""
    return Guesser(browser_token(), st.context.ip_address or "")


def current_record() -> Record:
    here, tab = site(), this_tab()
    database, is_open_to_others = here.database, here.pairing or here.for_friends
    if not here.shared and (tab.is_this_computer or not is_open_to_others):
        record = Learners(database).current()
    elif here.pairing and (paired := Phones(database).record_on(tab.cookie or "")):
        record = paired
    elif here.has_visitors:
        record = Visitors(database).known_by(browser_token(), as_a_friend=here.for_friends)
    else:
        raise PokerError(
            "This phone is no longer paired. To play on, scan the code on the computer's Home page."
        )
    return record.in_zone(local_zone())
