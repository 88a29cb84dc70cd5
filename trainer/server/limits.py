"""Middleware that limits the size of each request's body, and of each websocket message."""

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.status import WS_1009_MESSAGE_TOO_BIG
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from data.formats.files import MAX_UPLOAD_BYTES, MB

MAX_MESSAGE_BYTES = 1 * MB
"""The size limit for anything but an uploaded file. The card table sends a twentieth of it at most."""
_UPLOADS = "/_stcore/upload_file/"
# Streamlit's megabytes are larger than ours, and a file that its uploader takes must get our own refusal.
_MAX_UPLOAD_BODY = MAX_UPLOAD_BYTES // MB * 2**20 + MAX_MESSAGE_BYTES


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self._usual = RequestBodyLimitMiddleware(app, MAX_MESSAGE_BYTES)
        self._for_uploads = RequestBodyLimitMiddleware(app, _MAX_UPLOAD_BODY)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_if_short() -> Message:
            message = await receive()
            if len(message.get("bytes") or message.get("text") or "") <= MAX_MESSAGE_BYTES:
                return message
            await send({"type": "websocket.close", "code": WS_1009_MESSAGE_TOO_BIG})
            return {"type": "websocket.disconnect", "code": WS_1009_MESSAGE_TOO_BIG}

        app = self._for_uploads if scope.get("path", "").startswith(_UPLOADS) else self._usual
        await app(scope, receive_if_short if scope["type"] == "websocket" else receive, send)
