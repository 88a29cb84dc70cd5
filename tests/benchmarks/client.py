"""A learner without a browser: it sends a server of our own what the page and its table would."""

import asyncio
import json
import re
import time
from urllib.parse import urlencode
from uuid import uuid4

import orjson
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from data.store.visitors import new_token
from trainer.shell.tab import COOKIE

_NOT_PLAYING_ON = ("go", "leave", "review", "hint", "look", "name")
_KEEP_ALIVE_SECONDS = 4  # The server closes an idle connection after five.
_POST = (
    "POST /{scene[direct]} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}={token}\r\n"
    "Accept-Encoding: gzip\r\nContent-Length: {size}\r\n\r\n"
)


def _is_last(answer):
    """A link ends one run early, and its page comes with the next."""
    return answer.HasField("script_finished") and answer.script_finished != answer.FINISHED_EARLY_FOR_RERUN


class Client:
    def __init__(self, server, address="127.0.0.1"):
        self.address = address
        self.server, self.token, self.socket = server, new_token(), None
        self._writer, self._kept_until = None, 0

    async def open(self, page, **query):
        if self.socket is None:
            url = f"ws://127.0.0.1:{self.server.port}/_stcore/stream"
            self.socket = await connect(
                url,
                additional_headers={"Cookie": f"{COOKIE}={self.token}"},
                proxy=None,
                local_addr=(self.address, 0),
                max_size=None,
                ping_interval=None,
            )
        self.page, self.query = page, urlencode(query)
        await self._exchange(self._rerun())

    async def close(self):
        self.hang_up()
        await self.socket.close()
        self.socket = None

    def _rerun(self):
        message = BackMsg()
        message.rerun_script.page_name, message.rerun_script.query_string = self.page, self.query
        return message

    async def act(self, event):
        before = self.scene["token"]
        if not (self.scene["direct"] and await self._post(event)):
            await self._exchange(self._pressing(event))
        assert self.scene["token"] != before, (event, self.scene.get("notice"))

    async def follow(self, link):
        await self._exchange(self._pressing(link))
        self.page, self.query = link["page"], urlencode(link["query"])
        assert self.scene["name"] == self.page, link

    def _as_sent(self, event):
        return event | {"id": uuid4().hex, "token": self.scene["token"]}

    async def _post(self, event):
        """Whether it was answered."""
        if time.monotonic() > self._kept_until:
            self.hang_up()
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        body = orjson.dumps(self._as_sent(event))
        self._kept_until = 0
        self._writer.write(_POST.format(**vars(self), cookie=COOKIE, size=len(body)).encode() + body)
        head = await self._reader.readuntil(b"\r\n\r\n")
        if head.startswith(b"HTTP/1.1 204"):
            return False
        assert head.startswith(b"HTTP/1.1 200"), head
        answer = await self._reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        self._kept_until = time.monotonic() + _KEEP_ALIVE_SECONDS
        self.scene = orjson.loads(answer)
        return True

    def hang_up(self):
        if self._writer:
            self._writer.close()
        self._writer, self._kept_until = None, 0

    def _pressing(self, event):
        message = self._rerun()
        message.rerun_script.fragment_id = self.fragment
        message.rerun_script.widget_states.widgets.add(id=self.component, json_value="{}")
        trigger = message.rerun_script.widget_states.widgets.add(
            id=_make_trigger_id(self.component, "events")
        )
        trigger.json_trigger_value = json.dumps([{"event": "event", "value": self._as_sent(event)}])
        return message

    async def _exchange(self, message):
        await self.socket.send(message.SerializeToString())
        while not _is_last(answer := ForwardMsg.FromString(await self.socket.recv())):
            element = answer.delta.new_element
            assert 'role="alert">' not in element.html.body, element.html.body
            if element.HasField("bidi_component"):
                self.component, self.fragment = element.bidi_component.id, answer.delta.fragment_id
                self.scene = orjson.loads(element.bidi_component.bytes)

    def buttons(self, node=None):
        node = node or self.scene["tree"]
        own = [node] if "event" in node else []
        return own + [
            button for child in node["children"] if isinstance(child, dict) for button in self.buttons(child)
        ]

    def events(self):
        """What the scene's buttons would send."""
        return [button["event"] for button in self.buttons()]

    def links_to(self, pages):
        return [
            event
            for event in self.events()
            if event["do"] == "go" and event["page"] in pages and "game" not in event["query"]
        ]

    def next_event(self, rng):
        button = rng.choice([each for each in self.buttons() if each["event"]["do"] not in _NOT_PLAYING_ON])
        marks = rng.sample(range(5), rng.randint(0, 3))
        if len(allowed := button.get("allowed", ())) == 1:  # As when every hand must be put in order.
            marks = [place for place in range(5) if allowed[0] >> place & 1]
            rng.shuffle(marks)
        return button["event"] | {"marks": marks}
