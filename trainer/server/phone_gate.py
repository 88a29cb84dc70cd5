"""Middleware for `--phone` and `--friends`: it keeps this computer's own learners from every other device.

A phone that has scanned the code is paired. Any other is turned away, unless friends are let in.
"""

import asyncio
from ipaddress import ip_address

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from data.store.database import Database
from data.store.learners import Learners
from data.store.phones import Phones
from data.store.visitors import is_token, new_token
from trainer.server.guard import cookie_header
from trainer.shell.pairing import PAIRING_PATH, Pairing
from trainer.shell.static_files import HOME_SCREEN_ROUTE
from trainer.shell.tab import COOKIE, names_this_computer

_NOT_PAIRED = """<!doctype html><html lang="en"><title>Poker trainer</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font: 1.1rem/1.5 system-ui; max-width: 30rem; margin: 3rem auto; padding: 0 1rem">
<h1>This device is not paired</h1>
<p>To play here, scan the code that the trainer shows on its Home page, on the computer.
A code that was made before the trainer last started no longer works.</p>"""
_KINDS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android phone"}


class PhoneGate:
    def __init__(
        self, app: ASGIApp, database: Database, pairing: Pairing | None, for_friends: bool = False
    ) -> None:
        self._app, self._database, self._pairing, self._for_friends = app, database, pairing, for_friends

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app if scope["type"] == "lifespan" else await self._answer_to(HTTPConnection(scope))
        await answer(scope, receive, send)

    async def _answer_to(self, request: HTTPConnection) -> ASGIApp:
        path, is_http = request.scope["path"], request.scope["type"] == "http"
        # The pages go by the host name alone, so only this computer may use its own names.
        if any(map(names_this_computer, request.headers.getlist("host"))):
            is_let_in = request.client is not None and ip_address(request.client.host).is_loopback
        elif (
            is_http
            and path.startswith(PAIRING_PATH)
            and (paired := await asyncio.to_thread(self._pair, request))
        ):
            return paired
        elif self._for_friends and not path.startswith(PAIRING_PATH):
            is_let_in = True
        elif path.startswith(f"{HOME_SCREEN_ROUTE}/"):  # A phone asks for the icons without its cookie.
            is_let_in = is_http
        else:
            is_let_in = await asyncio.to_thread(
                Phones(self._database).is_paired, request.cookies.get(COOKIE, "")
            )
        if not is_let_in:
            return (
                HTMLResponse(_NOT_PAIRED, 403, {"cache-control": "no-store"})
                if is_http
                else WebSocketClose(1008)
            )
        return RedirectResponse("/", 303) if is_http and path.startswith(PAIRING_PATH) else self._app

    def _pair(self, request: HTTPConnection) -> Response | None:
        """Pairs the device and sends it to Home, or returns None if its code is not a live one."""
        code = request.scope["path"].removeprefix(PAIRING_PATH)
        learner_id = self._pairing.learner_with(code) if self._pairing else None
        if learner_id is None or not Learners(self._database).exists(learner_id):
            return None
        # The cookie may also be the key to a record on this computer's shared site, so it is kept.
        token = request.cookies[COOKIE] if is_token(request.cookies.get(COOKIE)) else new_token()
        browser = request.headers.get("user-agent", "")
        name = next((name for word, name in _KINDS.items() if word in browser), "A device")
        Phones(self._database).pair(learner_id, token, name)
        return RedirectResponse("/", 303, {"set-cookie": cookie_header(token, request)})
