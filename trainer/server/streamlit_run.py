"""Starts the app under `streamlit run`, whose server is already listening when it imports the app."""

import os
import sys

import streamlit as st

from engine.errors import PokerError
from trainer.server.assembly import AppArguments, assemble
from trainer.server.hosting import Hosting
from trainer.server.options import OPTIONS
from trainer.shell import patches

_ALREADY_IN_FORCE = ("server.address", "server.port", "server.sslCertFile", "server.sslKeyFile")
_EVERY_INTERFACE = "0.0.0.0"


def take_over() -> AppArguments:
    """Replaces the user's Streamlit options with the app's, and returns the arguments for `st.App`."""
    hosting, open_browser = _hosting(), not st.get_option("server.headless")
    in_force = {key: st.get_option(key) for key in _ALREADY_IN_FORCE}
    patches.hide_users_settings()
    patches.reload_options(OPTIONS | in_force)
    try:
        return assemble(hosting, os.environ.get("POKER_TRAINER_DATABASE"), open_browser=open_browser)
    except PokerError as error:
        sys.exit(str(error))


def _hosting() -> Hosting:
    return Hosting(
        st.get_option("server.address") or _EVERY_INTERFACE,
        st.get_option("server.port"),
        public_names=os.environ.get("POKER_TRAINER_ALLOW_HOST", "").replace(",", " ").split(),
        https=bool(st.get_option("server.sslCertFile")),
    )
