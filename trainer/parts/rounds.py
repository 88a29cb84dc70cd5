"""What the pages with rounds of questions add to `play`: retrying the misses."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from data.store.record import Record
from data.store.sittings import Sitting
from lessons.modes.game import Json
from lessons.modes.rounds import Round
from trainer.felt.nodes import Scene
from trainer.parts.playing import play

R = TypeVar("R", bound=Round)


def play_rounds(
    kind: type[R],
    scene_of: Callable[[R | None, Record], Scene],
    new_setup: Callable[[Json, Record, Random], Json],
) -> None:
    def new_or_retry(event: Json, record: Record, rng: Random) -> Json:
        last = Sitting.load(record, kind).game if event.get("retry") else None
        return last.retry_setup(rng) if last and last.missed else new_setup(event, record, rng)

    play(kind, scene_of, new_or_retry)
