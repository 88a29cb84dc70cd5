"""Joins a game to the store: load it, act on it, save what happened."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from msgspec import structs

from data.shipped.solution import shipped_solution
from data.store.record import GameHead, Record
from engine.errors import Unreadable
from lessons.modes.game import AnyGame
from lessons.stored.events import GameEvent, Resume, Start
from lessons.stored.games import Setup

G = TypeVar("G", bound=AnyGame)

RESULT_SECONDS = 30 * 60
"""After so long a finished game counts as left, and its page offers a new one in place of the result."""


@dataclass(frozen=True)
class Sitting(Generic[G]):
    """A learner's latest game in one mode, as it stood when it was loaded, ready to take their next event."""

    record: Record
    kind: type[G]
    head: GameHead | None
    game: G | None
    problem: str = ""
    """This says why the latest game can't be read, if so. A new one may then be started."""

    @classmethod
    def load(cls, record: Record, kind: type[G], earlier: "Sitting[G] | None" = None) -> "Sitting[G]":
        """Reads and replays the mode's latest game, unless the `earlier` sitting is still current."""
        head = record.latest_head(kind.mode)
        if earlier and head and earlier.head == head:
            return replace(earlier, record=record)
        try:
            found = record.game(head.id, shipped_solution) if head else None
        except Unreadable as error:
            return cls(record, kind, head, None, str(error))
        if head is None or found is None:
            return cls(record, kind, None, None)
        log, game = found
        last_played = log.moves[-1].at if log.moves else log.started_at
        if game.finished and time.time() - last_played > RESULT_SECONDS:
            game.left = True
        # Another tab may have moved since the head was read.
        return cls(record, kind, head._replace(turns=len(log.moves)), cast(G, game))

    @property
    def uid(self) -> str:
        return self.head.uid if self.head else ""

    @property
    def token(self) -> str:
        """A text that changes with every move, by which an event from an out-of-date page is recognised."""
        return f"{self.record.id}:{self.uid}:{self.head.turns if self.head else 0}"

    @property
    def under_way(self) -> bool:
        """Whether the game has at least one move and is not over."""
        return bool(self.game and self.head and self.head.turns and not self.game.over)

    def act(self, event: GameEvent, new_setup: Callable[[Any], Setup]) -> "Sitting[G] | None":
        """Plays an event and saves the result. Returns the updated sitting; this one must not be used again.

        Returns None if the event is stale, or has no game to be played in. `Start` begins a game with the
        setup from `new_setup`, and `Resume` brings back a game that an import hid.
        """
        if event.token not in (None, self.token):
            return None
        event = structs.replace(event, now=time.time())
        if isinstance(event, Resume):
            if hidden := self.record.hidden_game(self.kind.mode):
                self.record.bring_forward(self.kind.mode, hidden)
            return self.load(self.record, self.kind)
        if isinstance(event, Start):
            started = self.record.start(self.kind.mode, new_setup(event), self.uid)
            return self.load(self.record, self.kind) if started else None
        if self.game is None or self.head is None:
            return None
        steps = self.game.play(event)
        if not self.record.append(self.head, steps, self.game.result):
            return None
        return replace(self, head=self.head._replace(turns=self.head.turns + len(steps)))
