"""Turns away requests that another site, or a name we don't answer to, sends here."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] != "lifespan" and (reason := self._refusal(Headers(scope=scope))):
            answer = PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose(1008)
        await answer(scope, receive, send)

    def _refusal(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        try:
            if urlsplit(f"//{host}").hostname not in self._hosts:
                return "This app does not answer to that host name."
            if "origin" in headers and urlsplit(headers["origin"].lower()).netloc != host:
                return "Requests from other sites are refused."
        except ValueError:
            return "That address can't be read."
        return None
