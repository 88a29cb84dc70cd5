"""Joins a game to the store: load it, act on it, save what happened."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from data.record import Record, SavedGame
from data.solutions import shipped_solution
from lessons.game import Game, Json

G = TypeVar("G", bound=Game)


@dataclass(frozen=True)
class Sitting(Generic[G]):
    """A learner at the latest game of one mode, as it stood when it was read."""

    record: Record
    kind: type[G]
    saved: SavedGame | None

    @classmethod
    def load(cls, record: Record, kind: type[G]) -> "Sitting[G]":
        return cls(record, kind, record.latest(kind.mode))

    @property
    def uid(self) -> str:
        return self.saved.uid if self.saved else ""

    @property
    def token(self) -> str:
        """Names this moment. An event that carries an older one comes from a stale page."""
        return f"{self.record.id}:{self.uid}:{len(self.saved.moves) if self.saved else 0}"

    def game(self) -> G | None:
        return self.kind.replay(self.saved.setup, self.saved.moves, shipped_solution) if self.saved else None

    def act(self, event: Json, new_setup: Callable[[Json], Json], at: float | None = None) -> bool:
        """False if the event came too late, and so changed nothing."""
        if event.get("token", self.token) != self.token:
            return False
        event = event | {"now": at or time.time()}
        if event.get("do") == "start":
            return self.record.start(self.kind.mode, new_setup(event), self.saved, at)
        game = self.game()
        if game is None or self.saved is None:
            return False
        steps = game.play(event)
        return self.record.append(self.saved, steps, game.result, at)
