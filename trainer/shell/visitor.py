"""Finds the record of whoever is using this browser."""

import streamlit as st

from data.store.codes import Guesser
from data.store.learners import Learners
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
    database = site().database
    record = Visitors(database).known_by(browser_token()) if site().shared else Learners(database).current()
    return record.in_zone(local_zone())
