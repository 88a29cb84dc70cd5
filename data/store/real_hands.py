"""Adds draws from hand histories to a learner's record, each hand once."""

from collections.abc import Callable, Sequence

import sqlalchemy as sa

from data.store.record import Record, insert_steps
from data.store.schema import games, learners
from lessons.modes.real_hands import RealDraw, RealHand

# Small enough that other learners' answers never wait long for the database.
_BATCH = 400


def add_real_hands(
    record: Record, draws: Sequence[RealDraw], progress: Callable[[int], object] = lambda done: None
) -> int:
    """How many were new. If it is interrupted, doing it again adds the rest."""
    added = 0
    for start in range(0, len(draws), _BATCH):
        batch = {f"pokerstars-{draw.id}": (draw, draw.step()) for draw in draws[start : start + _BATCH]}
        with record.database.writing() as connection:
            connection.execute(sa.select(learners.c.id).where(learners.c.id == record.id).with_for_update())
            for uid in connection.scalars(
                sa.select(games.c.uid).where(games.c.learner_id == record.id, games.c.uid.in_(batch))
            ):
                del batch[uid]
            if batch:
                shared = {"learner_id": record.id, "mode": RealHand.mode, "result": {}}
                rows = [
                    shared | {"uid": uid, "started_at": draw.at, "setup": draw.setup()}
                    for uid, (draw, _) in batch.items()
                ]
                made = connection.execute(sa.insert(games).returning(games.c.id, games.c.uid), rows).all()
                insert_steps(
                    connection, [(game_id, 0, batch[uid][0].at, batch[uid][1]) for game_id, uid in made]
                )
        added += len(batch)
        progress(min(len(draws), start + _BATCH))
    return added
