"""Writes a learner's own part in a game with others into their record."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from data.store.logs import append_steps, timed
from data.store.profile import update_learner
from data.store.schema import NEWEST_FIRST, games, learners, moves
from lessons.stored.games import Move, Setup, Step
from lessons.stored.values import checked_data


def add_to_own_part(
    connection: sa.Connection,
    learner_id: int,
    game: tuple[str, str, Setup],
    steps: Sequence[Step[Move]],
    utc_offset: int | None,
) -> None:
    """Appends moves to the learner's own record of a game with others, such as a live round.

    `game` is its mode, uid and setup, and it is created if need be. For a deleted learner this does nothing.
    """
    (mode, uid, setup), now = game, time.time()
    if not connection.execute(sa.select(learners.c.id).filter_by(id=learner_id).with_for_update()).first():
        return
    own = sa.select(games.c.id, games.c.started_at).filter_by(learner_id=learner_id, mode=mode)
    latest = connection.execute(own.order_by(*NEWEST_FIRST).limit(1)).first()
    game_id = connection.scalar(own.filter_by(uid=uid))
    if game_id is None:
        row = {"learner_id": learner_id, "uid": uid, "mode": mode, "setup": checked_data(setup)}
        added = sa.insert(games).values(**row, started_at=max(now, latest.started_at if latest else 0))
        game_id = connection.scalars(added.returning(games.c.id)).one()
    elif latest and latest.id != game_id:  # Tallies expect new moves only in a mode's latest game.
        update_learner(connection, learner_id, edition=learners.c.edition + 1)
    turns = connection.scalars(sa.select(sa.func.count()).where(moves.c.game_id == game_id)).one()
    append_steps(connection, game_id, turns, timed(steps, now, utc_offset), None)
