"""Starts the app, for `poker-trainer`."""

import errno
import os
import socket

import streamlit as st

from engine.errors import PokerError
from trainer.server.assembly import assemble
from trainer.server.hosting import Hosting
from trainer.server.options import OPTIONS
from trainer.shell import patches


def serve(hosting: Hosting, location: str | None, *, open_browser: bool) -> None:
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
