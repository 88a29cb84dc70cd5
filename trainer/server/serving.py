"""Starts the app."""

import errno
import os
import socket
import threading
import time
import webbrowser

import streamlit as st
from starlette.middleware import Middleware
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from data.store.database import Database
from engine.errors import PokerError
from trainer.felt.files import FELT_FILES
from trainer.server.guard import Guard
from trainer.server.hosting import Hosting
from trainer.server.tuning import tune_process, warm_up
from trainer.shell import patches
from trainer.shell.app import apologise, main
from trainer.shell.static_files import SHELL_FILES
from trainer.shell.theme import THEME
from trainer.shell.visitor import Site, open_site


def serve(hosting: Hosting, location: str | None, *, open_browser: bool) -> None:
    host, port = hosting.host, hosting.port
    _check_free(host, port)
    open_site(Site(Database(location), hosting.shared))

    patches.before_serving()
    tune_process()
    threading.Thread(target=_once_serving, args=(host, port, open_browser), daemon=True).start()
    app = st.App(
        main,
        routes=[
            Mount(f"/{each.route}", StaticFiles(directory=each.path)) for each in (SHELL_FILES, FELT_FILES)
        ],
        middleware=[Middleware(Guard, hosting=hosting)],
        on_script_error=apologise,
    )
    app.run(config=_config(host, port))


def _config(host: str, port: int) -> dict[str, object]:
    return THEME | {
        "server.address": host,
        "server.port": port,
        # Guard checks every request's Host, and knows cases that this list can't express.
        "server.allowedHosts": [],
        "server.headless": True,
        "server.fileWatcherType": "none",
        "server.maxUploadSize": 100,
        "browser.gatherUsageStats": False,
        "client.toolbarMode": "minimal",
        "client.showErrorDetails": "none",
        "client.showErrorLinks": False,
        "global.developmentMode": False,
        "logger.hideWelcomeMessage": True,
        "logger.enableRich": False,
        "logger.level": "warning",
        "runner.magicEnabled": False,
        # A full collection after every action makes a busy server hundreds of times slower.
        "runner.postScriptGC": False,
    }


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


def _once_serving(host: str, port: int, open_browser: bool) -> None:
    local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    while True:
        try:
            socket.create_connection((local, port), timeout=1).close()
            break
        except OSError:
            time.sleep(0.05)
    url = f"http://[{local}]:{port}" if ":" in local else f"http://{local}:{port}"
    print(f"Poker trainer is at {url} (Ctrl-C stops it).", flush=True)
    patches.once_serving()
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    warm_up()
