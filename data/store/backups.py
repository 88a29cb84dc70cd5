"""A learner's whole record, out to a file and back in."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import takewhile
from operator import eq
from pathlib import Path

import sqlalchemy as sa

from data.errors import BadFile
from data.formats.backups import FORMAT, VERSION, Backup, GameLog
from data.store.record import Record, write_steps
from data.store.schema import decisions, games, learners, moves
from lessons.modes.game import Json, Step
from lessons.stored.decisions import Decision
from lessons.wording.numbers import plural

_BRANCH = "+"


@dataclass(frozen=True)
class Merged:
    games: int
    decisions: int

    def __str__(self) -> str:
        if not self.games:
            return "Nothing new: all of it was here already."
        return f"Added {plural(self.decisions, 'decision')} from {plural(self.games, 'game')}."


def export_backup(record: Record) -> bytes:
    mine = games.c.learner_id == record.id
    graded = [decisions.c[field.name] for field in fields(Decision)]
    same_turn = (decisions.c.game_id == moves.c.game_id) & (decisions.c.turn == moves.c.turn)
    steps = (
        sa.select(moves, *graded).select_from(moves.join(games).outerjoin(decisions, same_turn)).where(mine)
    )
    played = defaultdict(list)
    with record.database.reading() as connection:
        rows = connection.execute(sa.select(games).where(mine).order_by(games.c.started_at, games.c.id)).all()
        for game_id, _, at, move, *values in connection.execute(
            steps.order_by(moves.c.game_id, moves.c.turn)
        ):
            given = {
                field.name: value
                for field, value in zip(fields(Decision), values, strict=True)
                if value != field.default
            }
            played[game_id].append({"at": at, "move": move} | ({"decision": given} if values[0] else {}))
    logs = [
        {
            "uid": row.uid,
            "mode": row.mode,
            "started_at": row.started_at,
            "setup": row.setup,
            "moves": played[row.id],
        }
        for row in rows
    ]
    whole = {
        "format": FORMAT,
        "version": VERSION,
        "name": record.name,
        "settings": record.settings.to_data(),
        "games": logs,
    }
    return json.dumps(whole, separators=(",", ":")).encode()


def save_backup(record: Record, path: Path) -> None:
    """Replaces only an earlier backup, and only once the new one is whole."""
    content, partial = export_backup(record), path.parent / f"{path.name}.partial"
    try:
        if path.exists() and path.stat().st_size:
            with path.open("rb") as old:
                if FORMAT.encode() not in old.read(200):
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
    return merge_games(record, backup.games, backup.settings.to_data())


def merge_games(record: Record, logs: Sequence[GameLog], settings: Json | None = None) -> Merged:
    """All or nothing. A game that is here already gains only the moves that it lacks."""
    changed = added = 0
    with record.database.writing() as connection:
        owner = learners.c.id == record.id
        connection.execute(sa.select(learners.c.id).where(owner).with_for_update())
        here = sa.select(games.c.uid, games.c.id).where(games.c.learner_id == record.id)
        known = defaultdict(list)
        for uid, game_id in connection.execute(here):
            known[uid.partition(_BRANCH)[0]].append(game_id)
        if settings and not known:
            connection.execute(sa.update(learners).where(owner).values(settings=settings))
        for log in logs:
            if (steps := _merge(connection, record.id, known, log)) is not None:
                changed, added = changed + 1, added + sum(step.decision is not None for step in steps)
    return Merged(changed, added)


def _merge(
    connection: sa.Connection, learner_id: int, known: dict[str, list[int]], log: GameLog
) -> list[Step] | None:
    """The steps that were added, or None if nothing was.

    A game continued on two devices has two branches. Both are kept, and their common start counts once.
    """
    root = log.uid.partition(_BRANCH)[0]
    theirs = [(at, step.move) for at, step in zip(log.times, log.steps, strict=True)]
    counted = 0
    for game_id in known[root]:
        stored = sa.select(moves.c.at, moves.c.move).where(moves.c.game_id == game_id).order_by(moves.c.turn)
        ours = [tuple(row) for row in connection.execute(stored)]
        shared = sum(1 for _ in takewhile(bool, map(eq, ours, theirs)))
        if shared == len(theirs):
            return None
        if shared == len(ours):
            write_steps(connection, game_id, shared, log.steps[shared:], log.times[shared:], log.result)
            return log.steps[shared:]
        counted = max(counted, shared)
    uid = f"{root}{_BRANCH}{len(known[root])}" if known[root] else root
    row = {
        "learner_id": learner_id,
        "uid": uid,
        "mode": log.mode,
        "started_at": log.started_at,
        "setup": log.setup,
    }
    known[root].append(connection.scalars(sa.insert(games).returning(games.c.id), row).one())
    steps = [Step(step.move) for step in log.steps[:counted]] + log.steps[counted:]
    write_steps(connection, known[root][-1], 0, steps, log.times, log.result)
    return steps
