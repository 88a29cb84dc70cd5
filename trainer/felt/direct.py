"""Takes a move to its game by HTTP POST. Running the Streamlit page for it would cost 50% more.

If a move is not answered here, the browser sends it again through Streamlit. A move that comes too late is
ignored, so none is made twice. Other people's moves come back by a websocket at the same address.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import NamedTuple
from weakref import WeakValueDictionary

import orjson
import streamlit as st
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from data.errors import StoreError
from trainer.felt.lookout import Lookout, Watch
from trainer.shell.tab import COOKIE, Tab, answering, this_tab

Answer = Callable[[Mapping[str, object]], bytes | None]
"""A function that handles an event and returns the table's next update, or None if the page must run."""


class Sight(NamedTuple):
    """What a card table shows now: the encoded scene for the browser, and what to watch for changes."""

    update: bytes
    watch: Watch | None
    news: str
    """The scene in a few words. They can change even though the watch's turn does not."""


Look = Callable[[], Sight | None]
"""A function that draws the table again, or returns None if the page must run."""

# Enough that the few moves which wait for an odds table hold up no other. With many more, moves on an
# overloaded server would wait at the database's lock, where they time out, and not in this queue.
_THREADS = ThreadPoolExecutor(24, "move")
# One move has every seat redrawn. Many threads at that would only slow each other down.
_REDRAWING = ThreadPoolExecutor(3, "redraw")
# An update is about 10 KB, and compressing it would add a twentieth to the cost of a move.
_UNCOMPRESSED = {"content-encoding": "identity"}
_RELOAD = 4000
"""The code with which a websocket is closed if the page must run. `watching.js` knows it too."""
_RETRY_SECONDS = 1
_LOOKOUT = Lookout()


@dataclass(frozen=True)
class _OpenTable:
    tab: Tab
    answer: Answer
    look: Look

    def look_now(self) -> Sight | None:
        with answering(self.tab):
            return self.look()

    def take(self, event: Mapping[str, object]) -> bytes | None:
        with answering(self.tab):
            return self.answer(event)


_open_tables: WeakValueDictionary[str, _OpenTable] = WeakValueDictionary()


def open_table(answer: Answer, look: Look) -> str:
    """Registers this tab's card table, and returns the secret URL for its moves and its websocket.

    Posts go to `answer`, and the websocket sends what `look` returns, until the tab opens another or closes.
    """
    secret = secrets.token_urlsafe()
    _open_tables[secret] = st.session_state["open_table"] = _OpenTable(this_tab(), answer, look)
    return f"moves/{secret}"


def _table_at(request: HTTPConnection) -> _OpenTable | None:
    table = _open_tables.get(request.path_params["secret"])
    # The address alone is not enough, since a proxy writes it in its log.
    return table if table and table.tab.cookie == request.cookies.get(COOKIE) else None


async def _take_move(request: Request) -> Response:
    if (table := _table_at(request)) is None:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    try:
        event = orjson.loads(await request.body())
    except orjson.JSONDecodeError:
        event = None
    if not isinstance(event, dict):
        return Response("A move is one JSON object.", HTTPStatus.BAD_REQUEST)
    update = await asyncio.wrap_future(_THREADS.submit(table.take, event))
    if update is None:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    return Response(update, headers=_UNCOMPRESSED, media_type="application/json")


async def _send_changes(socket: WebSocket) -> None:
    """Sends the scene down a websocket whenever it changes, waiting for the browser's reply each time."""
    if (table := _table_at(socket)) is None:
        return await socket.close()
    await socket.accept()
    sent = None
    with suppress(WebSocketDisconnect):
        while True:
            try:
                found = await asyncio.wrap_future(_REDRAWING.submit(table.look_now))
            except StoreError:
                await asyncio.sleep(_RETRY_SECONDS)
                await socket.send_bytes(b"")
                await socket.receive_text()
                continue
            if found is None:
                return await socket.close(_RELOAD)
            update, watch, news = found
            await socket.send_bytes(b"" if watch and sent == (watch.topic, watch.turn, news) else update)
            await socket.receive_text()
            if watch is None:
                return await socket.close()
            sent = watch.topic, watch.turn, news
            await _wait_unless_closed(socket, watch)


async def _wait_unless_closed(socket: WebSocket, watch: Watch) -> None:
    change, closing = asyncio.create_task(_LOOKOUT.wait(watch)), asyncio.create_task(socket.receive())
    done, _ = await asyncio.wait([change, closing], return_when=asyncio.FIRST_COMPLETED)
    change.cancel()
    closing.cancel()
    if closing in done:
        raise WebSocketDisconnect


MOVES_ROUTES = [
    Route("/moves/{secret}", _take_move, methods=["POST"]),
    WebSocketRoute("/moves/{secret}", _send_changes),
]
