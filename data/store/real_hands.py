"""Adds draws from hand histories to a learner's record, each hand once."""

from collections.abc import Iterable

from data.formats.backups import PlainGame
from data.store.logs import insert_games, stored_uids
from data.store.long_work import Progress, unwatched
from data.store.profile import let_others_write
from data.store.record import Record
from lessons.grading.real_draws import RealDraw
from lessons.modes.real_hands import log_of
from lessons.stored.games import Result

# Small enough that other learners' answers never wait long for the database.
_BATCH = 400


def add_real_hands(record: Record, draws: Iterable[RealDraw], progress: Progress = unwatched) -> int:
    """Adds the draws, and returns how many were new. If it is cut off, doing it again adds the rest.

    They go in as they were played, so that a part of them is never a sample of the worst.
    """
    draws, added = sorted(draws, key=lambda draw: (draw.at, draw.id)), 0
    for start in range(0, len(draws), _BATCH):
        batch = {log.uid: PlainGame.of(log, Result()) for log in map(log_of, draws[start : start + _BATCH])}
        with record.writing() as connection:
            for uid in stored_uids(connection, record.id, batch):
                del batch[uid]
            if batch:
                insert_games(connection, record.id, list(batch.values()))
        let_others_write()
        added += len(batch)
        progress(min(len(draws), start + _BATCH), len(draws))
    return added
