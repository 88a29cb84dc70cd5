"""Puts the app together, for both `poker-trainer` and `streamlit run`."""

import asyncio
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import TypedDict

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from streamlit.runtime import Runtime
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from data.store.database import Database
from data.store.friends_tables import end_idle_tables
from data.store.learners import Learners
from engine.errors import PokerError
from lessons.wording.glossary import LONGEST_FIRST
from trainer.felt.direct import MOVES_ROUTES
from trainer.felt.files import FELT_FILES, STYLES, STYLES_ROUTE
from trainer.server.guard import Guard
from trainer.server.home_gate import HomeGate
from trainer.server.hosting import PROXIES, Hosting
from trainer.server.limits import Limits
from trainer.server.tuning import tune_process, warm_up
from trainer.shell import background, patches
from trainer.shell.app import apologise, main
from trainer.shell.pairing import IF_OUT_OF_REACH, Pairing
from trainer.shell.site import Site, open_site, site
from trainer.shell.static_files import HOME_SCREEN_FILES, HOME_SCREEN_ROUTE, SHELL_FILES

_TIDY_SECONDS = 5
_NEVER_CHANGES = {"cache-control": "max-age=31536000, immutable"}


class AppArguments(TypedDict):
    """The arguments of `st.App`. The call is not here, since `streamlit run` must find it in its script."""

    script_path: Callable[[], None]
    routes: list[BaseRoute]
    middleware: list[Middleware]
    lifespan: Callable[[object], AbstractAsyncContextManager[None]]
    on_script_error: Callable[[Exception], bool]


def assemble(hosting: Hosting, location: str | None, *, open_browser: bool) -> AppArguments:
    """Opens the database, tunes the process, and returns the arguments for `st.App`."""
    database = Database(location)
    pairing = Pairing(hosting.phone_url) if hosting.for_a_phone else None
    # A link that a phone-only trainer gave out would open for nobody else.
    address_for_links = hosting.network_address if hosting.shared or hosting.for_friends else lambda: None
    open_site(Site(database, hosting.shared, address_for_links, pairing, hosting.for_friends))
    if hosting.is_at_home:
        # No proxy is believed here, or any device on the network could claim to be this computer.
        gate = Middleware(HomeGate, database=database, pairing=pairing, for_friends=hosting.for_friends)
    else:
        gate = Middleware(ProxyHeadersMiddleware, trusted_hosts=PROXIES)
    tune_process()

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        # The port is open by now, and so is the runtime that the card table registers with on import.
        patches.keep_downloads(Runtime.instance().media_file_mgr)
        url = hosting.local_url
        _announce(url, pairing.link_for(Learners(database).current().id) if pairing else None)
        if open_browser:
            _in_background(lambda: webbrowser.open(url))
        _in_background(lambda: warm_up(for_company=site().has_visitors))
        tidying = asyncio.create_task(_keep_tidy(database))
        yield
        tidying.cancel()
        await asyncio.to_thread(_shut, database)

    return AppArguments(
        script_path=main,
        routes=[
            *MOVES_ROUTES,
            Mount(HOME_SCREEN_ROUTE, StaticFiles(directory=HOME_SCREEN_FILES)),
            Route(f"/{SHELL_FILES.route}/glossary.json", _glossary),
            Route(f"/{STYLES_ROUTE}", _styles),
            *(
                Mount(f"/{each.route}", StaticFiles(directory=each.path))
                for each in (SHELL_FILES, FELT_FILES)
            ),
        ],
        middleware=[
            gate,
            Middleware(Guard, hosting=hosting),
            Middleware(Limits),
        ],
        lifespan=lifespan,
        on_script_error=apologise,
    )


async def _keep_tidy(database: Database) -> None:
    """Ends idle tables, and moves SQLite's write-ahead log into the database file, every few seconds.

    So however the app ends, that one file holds what was played, and nothing that was deleted.
    """
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        with suppress(PokerError):
            await asyncio.to_thread(end_idle_tables, database)
        await asyncio.to_thread(database.empty_log)


def _shut(database: Database) -> None:
    background.stop_all()
    if not database.close():
        words = (
            f"Another program is using {database.name}, so some of the record is in the -wal file beside it."
        )
        print(words, file=sys.stderr)


async def _glossary(_: Request) -> JSONResponse:
    return JSONResponse([term._asdict() for term in LONGEST_FIRST])


async def _styles(_: Request) -> Response:
    return Response(STYLES, media_type="text/css", headers=_NEVER_CHANGES)


def _announce(url: str, phone_link: str | None) -> None:
    try:
        print(f"Poker trainer is at {url} (Ctrl-C stops it).", flush=True)
        if site().for_friends:
            print("Friends can join once you open a table, under Friends.", flush=True)
        if phone_link:
            import segno  # Imported late, since it would slow every other launch.

            print(f"To play on your phone, scan this code or the one on Home. It leads to {phone_link}")
            segno.make(phone_link, micro=False).terminal(compact=True)
            print("If the phone can't open it:", *IF_OUT_OF_REACH, sep="\n- ", flush=True)
    except Exception as error:  # A closed or broken stdout is no reason to stop serving.
        print(error, file=sys.stderr)


def _in_background(task: Callable[[], object]) -> None:
    threading.Thread(target=task, daemon=True).start()
