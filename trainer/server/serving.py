"""Starts the app, for `poker-trainer` or under `streamlit run`."""

import errno
import os
import socket
import sys

import streamlit as st

from engine.errors import PokerError
from trainer.server.assembly import AppArguments, assemble
from trainer.server.hosting import Hosting
from trainer.server.options import OPTIONS
from trainer.shell import patches

_ALREADY_IN_FORCE = ("server.address", "server.port", "server.sslCertFile", "server.sslKeyFile")
_EVERY_INTERFACE = "0.0.0.0"


def serve(hosting: Hosting, location: str | None, *, open_browser: bool) -> None:
    """Starts the app, for `poker-trainer`."""
    _check_free(hosting.host, hosting.port)
    patches.hide_users_settings()
    app = st.App(**assemble(hosting, location, open_browser=open_browser))
    listening = {"server.address": hosting.host, "server.port": hosting.port}
    app.run(config=OPTIONS | listening)


def _check_free(host: str, port: int) -> None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            if os.name != "nt":  # There it would let two programs share the port.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PokerError(
                f"Port {port} is in use. The trainer may be running already; if not, choose another "
                "with --port."
            ) from None
        raise PokerError(f"Can't listen on {host}, port {port}: {error.strerror}.") from None


def take_over() -> AppArguments:
    """Replaces the user's Streamlit options with the app's, and returns the arguments for `st.App`.

    It is for `streamlit run`, whose server is already listening when it imports the app.
    """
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
