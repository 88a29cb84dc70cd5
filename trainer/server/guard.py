"""Middleware: turns away other sites and unknown host names, and gives each browser its cookie."""

import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from data.store.visitors import is_token, new_token
from trainer.server.hosting import Hosting
from trainer.shell.tab import COOKIE

# The longest that browsers allow. Every visit renews it.
_COOKIE_SECONDS = 400 * 86_400


class Guard:
    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self._app = app
        self._hosting = hosting
        self._launch = secrets.token_hex(8)
        """A random id for this launch, by which an open page can tell that the server has restarted."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        if reason := self._refusal(request):
            refuse = PlainTextResponse(reason, 403) if scope["type"] == "http" else WebSocketClose(1008)
            return await refuse(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["x-launch"] = self._launch
                if "text/html" in headers.get("content-type", "") + request.headers.get("accept", ""):
                    self._protect_page(request, headers)
            await send(message)

        return await self._app(scope, receive, send_guarded)

    def _refusal(self, request: HTTPConnection) -> str | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        try:
            if not self._hosting.answers_to(urlsplit(f"//{host}").hostname or ""):
                return (
                    "This app does not answer to that host name. Whoever runs it can add one with "
                    "--allow-host, or under streamlit run with POKER_TRAINER_ALLOW_HOST."
                )
            if origin is not None and urlsplit(origin).netloc != host:
                return "Requests from other sites are refused."
        except ValueError:
            return "That address can't be read."
        return None

    def _protect_page(self, request: HTTPConnection, headers: MutableHeaders) -> None:
        headers["content-security-policy"] = "frame-ancestors 'none'"
        token = request.cookies.get(COOKIE, "")
        hosting = self._hosting
        if hosting.shared or hosting.for_friends or (hosting.for_a_phone and is_token(token)):
            headers.append("set-cookie", cookie_header(token if is_token(token) else new_token(), request))
            headers["cache-control"] = "no-store"


def cookie_header(token: str, request: HTTPConnection) -> str:
    secure = "; Secure" if request.headers.get("x-forwarded-proto", request.url.scheme) == "https" else ""
    return f"{COOKIE}={token}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
