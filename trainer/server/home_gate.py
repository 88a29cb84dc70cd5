"""Middleware for `--phone` and `--friends`: it lets in only devices that have come by one of their links."""

import asyncio
from html import escape
from ipaddress import ip_address

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from data.store.codes import Guesser
from data.store.database import Database
from data.store.friends_tables import table_with_code
from data.store.learners import Learners
from data.store.phones import Phones
from data.store.visitors import Visitors, is_token, new_token
from engine.errors import Illegal
from trainer.server.guard import cookie_header
from trainer.shell.pairing import PAIRING_PATH, TABLE_KEY, Pairing
from trainer.shell.static_files import HOME_SCREEN_ROUTE
from trainer.shell.tab import COOKIE, names_this_computer

_REFUSAL = """<!doctype html><html lang="en"><title>Poker trainer</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 3rem auto; padding: 0 1rem">
<h1>{}</h1><p>{}</p>"""
_NOT_PAIRED = (
    "This device is not paired",
    "To play here, scan the code that the trainer shows on its Home page, on the computer. "
    "A code that was made before the trainer last started no longer works.",
)
_NOT_INVITED = "You need an invitation", "To play here, scan the code of the host's table, or open its link."
_KINDS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android phone"}


class HomeGate:
    def __init__(
        self, app: ASGIApp, database: Database, pairing: Pairing | None, for_friends: bool = False
    ) -> None:
        self._app, self._database, self._pairing, self._for_friends = app, database, pairing, for_friends

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app if scope["type"] == "lifespan" else await self._answer_to(HTTPConnection(scope))
        await answer(scope, receive, send)

    async def _answer_to(self, request: HTTPConnection) -> ASGIApp:
        path, is_http = request.scope["path"], request.scope["type"] == "http"
        is_pairing = is_http and path.startswith(PAIRING_PATH)
        # The pages go by the host name alone, so only this computer may use its own names.
        if any(map(names_this_computer, request.headers.getlist("host"))):
            is_let_in = request.client is not None and ip_address(request.client.host).is_loopback
        elif is_pairing and (paired := await asyncio.to_thread(self._pair, request)):
            return paired
        elif path.startswith(f"{HOME_SCREEN_ROUTE}/"):  # A phone asks for the icons without its cookie.
            is_let_in = is_http
        else:
            is_let_in = await asyncio.to_thread(self._knows, request.cookies.get(COOKIE, ""))
            if not is_let_in and is_http and self._for_friends and TABLE_KEY in request.query_params:
                return await asyncio.to_thread(self._welcome_a_friend, request)
        if is_let_in:
            return RedirectResponse("/", 303) if is_pairing else self._app
        words = _NOT_INVITED if self._for_friends and not is_pairing else _NOT_PAIRED
        return _refusal(*words) if is_http else WebSocketClose(1008)

    def _knows(self, token: str) -> bool:
        if self._pairing and Phones(self._database).is_paired(token):
            return True
        return self._for_friends and Visitors(self._database).knows(token)

    def _pair(self, request: HTTPConnection) -> Response | None:
        """Pairs the device and redirects it to Home, or returns None if its pairing link is not valid."""
        code = request.scope["path"].removeprefix(PAIRING_PATH)
        learner_id = self._pairing.learner_with(code) if self._pairing else None
        if learner_id is None or not Learners(self._database).exists(learner_id):
            return None
        token, browser = _token_for(request), request.headers.get("user-agent", "")
        name = next((name for word, name in _KINDS.items() if word in browser), "A device")
        Phones(self._database).pair(learner_id, token, name)
        return RedirectResponse("/", 303, {"set-cookie": cookie_header(token, request)})

    def _welcome_a_friend(self, request: HTTPConnection) -> Response:
        """Gives a device with a valid table link its own record, and redirects it there. Others get a 403."""
        token, address = _token_for(request), request.client.host if request.client else ""
        try:
            table = table_with_code(self._database, request.query_params[TABLE_KEY], Guesser(token, address))
        except Illegal as error:
            return _refusal(_NOT_INVITED[0], str(error))
        Visitors(self._database).known_by(token, as_a_friend=True)
        onward = f"/friends?{TABLE_KEY}={table.code}"
        return RedirectResponse(onward, 303, {"set-cookie": cookie_header(token, request)})


def _token_for(request: HTTPConnection) -> str:
    """Returns the secret in the device's cookie, or a new one if it has none that is valid."""
    return request.cookies[COOKIE] if is_token(request.cookies.get(COOKIE)) else new_token()


def _refusal(title: str, words: str) -> Response:
    return HTMLResponse(_REFUSAL.format(title, escape(words)), 403, {"cache-control": "no-store"})
