"""Takes a move to its game by HTTP POST. Running the Streamlit page for it would cost 50% more.

If a move is not answered here, the browser sends it again through Streamlit. A move that comes too late is
ignored, so none is made twice.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http import HTTPStatus
from weakref import WeakValueDictionary

import orjson
import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from trainer.shell.tab import COOKIE, Tab, answering, this_tab

Answer = Callable[[Mapping[str, object]], bytes | None]
"""A function that handles an event and returns the table's next update, or None if the page must run."""

# A thread for each learner of a full server, so that a move that waits for a lock holds up no other.
_THREADS = ThreadPoolExecutor(200, "move")
# An update is about 10 KB, and compressing it would add a twentieth to the cost of a move.
_UNCOMPRESSED = {"content-encoding": "identity"}


@dataclass(frozen=True)
class _OpenTable:
    tab: Tab
    answer: Answer

    def take(self, event: Mapping[str, object]) -> bytes | None:
        with answering(self.tab):
            return self.answer(event)


_open_tables: WeakValueDictionary[str, _OpenTable] = WeakValueDictionary()


def open_table(answer: Answer) -> str:
    """Returns a secret URL whose posts go to `answer`, until this tab opens another or its session ends."""
    secret = secrets.token_urlsafe()
    _open_tables[secret] = st.session_state["open_table"] = _OpenTable(this_tab(), answer)
    return f"moves/{secret}"


async def _take_move(request: Request) -> Response:
    table = _open_tables.get(request.path_params["secret"])
    # The address alone is not enough, since a proxy writes it in its log.
    if table is None or table.tab.cookie != request.cookies.get(COOKIE):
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


MOVES_ROUTE = Route("/moves/{secret}", _take_move, methods=["POST"])
