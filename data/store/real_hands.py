"""Adds draws from hand histories to a learner's record, each hand once."""

from collections.abc import Iterable

import sqlalchemy as sa

from data.formats.backups import CheckedGame
from data.store.logs import insert_games
from data.store.long_work import Progress, unwatched
from data.store.profile import let_others_write
from data.store.record import Record
from data.store.schema import games
from lessons.grading.real_draws import RealDraw
from lessons.modes.real_hands import log_of
from lessons.stored.games import Result

# Small enough that other learners' answers never wait long for the database.
_BATCH = 400


def add_real_hands(record: Record, draws: Iterable[RealDraw], progress: Progress = unwatched) -> int:
    """Returns how many were new. If it is cut off, doing it again adds the rest.

    They go in as they were played, so that a part of them is never a sample of the worst.
    """
    draws, added = sorted(draws, key=lambda draw: (draw.at, draw.id)), 0
    for start in range(0, len(draws), _BATCH):
        batch = {log.uid: CheckedGame(log, Result()) for log in map(log_of, draws[start : start + _BATCH])}
        with record.writing() as connection:
            known = sa.select(games.c.uid).where(games.c.learner_id == record.id, games.c.uid.in_(batch))
            for uid in connection.scalars(known):
                del batch[uid]
            if batch:
                insert_games(connection, record.id, [game.plain() for game in batch.values()])
        let_others_write()
        added += len(batch)
        progress(min(len(draws), start + _BATCH), len(draws))
    return added
