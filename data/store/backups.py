"""A learner's whole record, out to a file and back in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from msgspec import structs

from data.errors import BadFile
from data.formats.backups import Backup, CheckedGame, backup_bytes, begins_like_a_backup
from data.store.logs import append_steps, insert_games, plain_logs
from data.store.record import Record
from data.store.schema import games, learners
from engine.errors import Unreadable
from lessons.modes.registry import read_game
from lessons.stored.games import BRANCH, GameLog, Move, Setup, TimedStep, uid_root
from lessons.stored.settings import Settings
from lessons.stored.values import to_data
from lessons.wording.numbers import plural


@dataclass(frozen=True)
class Merged:
    games: int
    decisions: int

    def __str__(self) -> str:
        if not self.games:
            return "Nothing new: all of it was here already."
        return f"Added {plural(self.decisions, 'decision')} from {plural(self.games, 'game')}."


def export_backup(record: Record) -> bytes:
    """A game that can't be read is left out, or the backup could not be imported."""
    return backup_bytes(record.name, record.settings, list(record.readable_logs()))


def save_backup(record: Record, path: Path) -> None:
    """Replaces only an earlier backup, and only once the new one is whole."""
    content, partial = export_backup(record), path.parent / f"{path.name}.partial"
    try:
        if path.exists() and path.stat().st_size:
            with path.open("rb") as old:
                if not begins_like_a_backup(old):
                    raise BadFile(f"{path} exists and is not a backup, so it was left alone.")
        try:
            partial.write_bytes(content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"Can't write {path}: {error.strerror}.") from None


def import_backup(record: Record, backup: Backup) -> Merged:
    """A learner who has not played yet takes the backup's settings too."""
    return merge_games(record, backup.games, backup.settings)


def merge_games(record: Record, incoming: Sequence[CheckedGame], settings: Settings | None = None) -> Merged:
    """All or nothing. A game that is here already gains only the moves that it lacks."""
    changed = added = 0
    with record.database.writing() as connection:
        record.lock(connection)
        endings: dict[str, dict[str, int]] = defaultdict(dict)
        for uid, game_id in connection.execute(
            sa.select(games.c.uid, games.c.id).where(games.c.learner_id == record.id)
        ):
            endings[uid_root(uid)][uid] = game_id
        if settings and not endings:
            connection.execute(
                sa.update(learners).where(learners.c.id == record.id).values(settings=to_data(settings))
            )
        for game in incoming:
            steps = _merge(connection, record.id, endings[game.log.root], game)
            if steps is not None:
                changed += 1
                added += sum(step.decision is not None for step in steps)
    return Merged(changed, added)


def _merge(
    connection: sa.Connection, learner_id: int, endings: dict[str, int], game: CheckedGame
) -> Sequence[TimedStep[Move]] | None:
    """The steps that were added, or None if nothing was. `endings` has the ids of this game's, by uid.

    A game continued on two devices has two endings. Both are kept, and their common start counts once.
    """
    theirs, counted = game.log, 0
    for game_id, ours in _same_games(connection, list(endings.values()), theirs):
        shared = _shared_moves(ours, theirs)
        if shared == len(theirs.moves):
            return None
        if shared == len(ours.moves):
            append_steps(connection, game_id, shared, theirs.moves[shared:], game.result)
            return theirs.moves[shared:]
        counted = max(counted, shared)
    uid = f"{theirs.root}{BRANCH}{len(endings)}" if endings else theirs.root
    steps = (
        *(structs.replace(step, decision=None) for step in theirs.moves[:counted]),
        *theirs.moves[counted:],
    )
    endings |= insert_games(
        connection, learner_id, [game._replace(log=structs.replace(theirs, uid=uid, moves=steps))]
    )
    return steps


def _same_games(
    connection: sa.Connection, ids: list[int], theirs: GameLog[Setup, Move]
) -> Iterator[tuple[int, GameLog[Setup, Move]]]:
    """Sharing a uid is not enough: moves fit only their own setup, and can't mend an unreadable game."""
    for game_id, data in plain_logs(connection, ids).items() if ids else ():
        try:
            ours = read_game(data).log
        except Unreadable:
            continue
        if (ours.mode, ours.setup) == (theirs.mode, theirs.setup):
            yield game_id, ours


def _shared_moves(ours: GameLog[Setup, Move], theirs: GameLog[Setup, Move]) -> int:
    for turn, (own, other) in enumerate(zip(ours.moves, theirs.moves, strict=False)):
        if (own.at, own.move) != (other.at, other.move):
            return turn
    return min(len(ours.moves), len(theirs.moves))
