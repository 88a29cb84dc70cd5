"""Joins a game to the store: load it, act on it, save what happened."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from data.shipped.solution import shipped_solution
from data.store.record import GameHead, Record
from lessons.modes.game import Game, Json

G = TypeVar("G", bound=Game)

RESULT_SECONDS = 30 * 60
"""After so long a finished game counts as left, and its page offers a new one in place of the result."""


@dataclass(frozen=True)
class Sitting(Generic[G]):
    """A learner at the latest game of one mode, as it stood when it was read."""

    record: Record
    kind: type[G]
    head: GameHead | None
    game: G | None

    @classmethod
    def load(cls, record: Record, kind: type[G], earlier: "Sitting[G] | None" = None) -> "Sitting[G]":
        """An `earlier` sitting that is still current saves reading and replaying the game."""
        if earlier and earlier.head and earlier.head == record.latest_head(kind.mode):
            return replace(earlier, record=record)
        saved = record.latest(kind.mode)
        if saved is None:
            return cls(record, kind, None, None)
        game = kind.replay(saved.setup, saved.moves, shipped_solution)
        if game.finished and time.time() - saved.last_played > RESULT_SECONDS:
            game.left = True
        return cls(record, kind, saved.head, game)

    @property
    def uid(self) -> str:
        return self.head.uid if self.head else ""

    @property
    def token(self) -> str:
        """Names this moment. An event that carries an older one comes from a stale page."""
        return f"{self.record.id}:{self.uid}:{self.head.turns if self.head else 0}"

    @property
    def under_way(self) -> bool:
        """Whether starting another game would end one that has been played in."""
        return bool(self.game and self.head and self.head.turns and not self.game.over)

    def act(self, event: Json, new_setup: Callable[[Json], Json]) -> "Sitting[G] | None":
        """The sitting that follows, or None if the event came too late. This one is spent either way."""
        if event.get("token", self.token) != self.token:
            return None
        event = event | {"now": time.time()}
        if event.get("do") == "start":
            started = self.record.start(self.kind.mode, new_setup(event), self.uid)
            return self.load(self.record, self.kind) if started else None
        if self.game is None or self.head is None:
            return None
        steps = self.game.play(event)
        if not self.record.append(self.head, steps, self.game.result):
            return None
        return replace(self, head=self.head._replace(turns=self.head.turns + len(steps)))
