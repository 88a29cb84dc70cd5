"""Adds draws and bets from hand histories to a learner's record, each hand once."""

from collections.abc import Iterable

from data.formats.backups import PlainGame
from data.store.logs import insert_games, stored_uids
from data.store.long_work import Progress, unwatched
from data.store.profile import let_others_write
from data.store.record import Record
from lessons.coach.real_bets import RealPlay
from lessons.grading.real_draws import RealDraw
from lessons.modes.real_hands import log_of, log_of_bets
from lessons.stored.games import Result

# A batch is so small that other learners' answers never wait long for the database.
_BATCH = 400


def add_real_hands(
    record: Record, draws: Iterable[RealDraw], plays: Iterable[RealPlay] = (), progress: Progress = unwatched
) -> int:
    """Adds draws and bets from hand histories to a record, and returns how many hands had anything new.

    It is safe to run again. The oldest go in first, so that a run that is cut off leaves a fair sample.
    """
    parts: list[RealDraw | RealPlay] = [*draws, *plays]
    parts.sort(key=lambda part: (part.at, part.id))
    added = set()
    for start in range(0, len(parts), _BATCH):
        batch = parts[start : start + _BATCH]
        logs = [log_of(part) if isinstance(part, RealDraw) else log_of_bets(part) for part in batch]
        games = {log.uid: PlainGame.of(log, Result()) for log in logs}
        with record.writing() as connection:
            for uid in stored_uids(connection, record.id, games):
                del games[uid]
            if games:
                insert_games(connection, record.id, list(games.values()))
        let_others_write()
        added |= {part.id for part, log in zip(batch, logs, strict=True) if log.uid in games}
        progress(start + len(batch), len(parts))
    return len(added)
