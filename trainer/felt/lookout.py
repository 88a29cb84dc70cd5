"""Waits for a table or a live round to change, by asking the database. So it works across processes."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from data.errors import StoreError
from data.store.changes import Topic, latest_turns
from trainer.shell.site import site

POLL_SECONDS = 0.03
LONGEST_WAIT_SECONDS = 10


class Watch(NamedTuple):
    """The table or live round that a scene shows, with its change counter (`turn`) when it was drawn."""

    topic: Topic
    turn: int
    seconds: float = LONGEST_WAIT_SECONDS
    """The time after which to draw it again, even if nothing has changed."""


class Lookout:
    """Polls the database for changes, with one poll for all the waiting pages, and none if no page waits."""

    def __init__(self) -> None:
        self._watched: Counter[Topic] = Counter()
        self._turns: dict[Topic, int] = {}
        self._news = asyncio.Condition()
        self._polling: asyncio.Task[None] | None = None

    async def wait(self, watch: Watch) -> None:
        """Waits until the watched table or live round changes, or until `watch.seconds` (at most 10) pass."""
        self._watched[watch.topic] += 1
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(watch.seconds, LONGEST_WAIT_SECONDS)), self._news:
                    await self._news.wait_for(lambda: self._turns.get(watch.topic, 0) > watch.turn)
        finally:
            self._watched -= Counter([watch.topic])

    async def _poll(self) -> None:
        while self._watched:
            with suppress(StoreError):
                turns = await asyncio.to_thread(latest_turns, site().database, list(self._watched))
                if turns != self._turns:
                    self._turns = turns
                    async with self._news:
                        self._news.notify_all()
            await asyncio.sleep(POLL_SECONDS)
