"""Reads and writes whole games in the database as plain data, the form used to check and back them up."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from msgspec import structs

from data.formats.backups import PlainGame
from data.store.profile import void_tallies
from data.store.schema import IS_READABLE, NEWEST_FIRST, decisions, games, learners, moves
from engine.errors import Unreadable
from lessons.modes.registry import read_log
from lessons.stored.decisions import Decision
from lessons.stored.games import AnyLog, Move, PlainLog, Setup, Step, TimedStep, ending_uids
from lessons.stored.values import checked_data, to_data

_DECISION_FIELDS = structs.fields(Decision)
_GAME_COLUMNS = "uid", "mode", "started_at", "setup"
# Plain data leaves out a decision's defaults, and a row has every column.
_DECISION_DEFAULTS = {
    field.encode_name: to_data(field.default) for field in _DECISION_FIELDS if not field.required
}
_COLUMN_OF_KEY = {field.encode_name: field.name for field in _DECISION_FIELDS}
_SAME_TURN = (decisions.c.game_id == moves.c.game_id) & (decisions.c.turn == moves.c.turn)
_STEPS = (
    sa.select(*moves.c["game_id", "at", "utc_offset", "move"], *decisions.c[Decision.__struct_fields__])
    .select_from(moves.outerjoin(decisions, _SAME_TURN))
    .order_by(moves.c.game_id, moves.c.turn)
)


def plain_logs(connection: sa.Connection, ids: Sequence[int]) -> dict[int, PlainLog]:
    """Reads these games as plain data, and returns them by id in the order given."""
    rows = connection.execute(sa.select(games.c.id, *games.c[_GAME_COLUMNS]).where(games.c.id.in_(ids)))
    logs: dict[int, PlainLog] = {}
    for game_id, *values in rows:
        logs[game_id] = dict(zip(_GAME_COLUMNS, values, strict=True), moves=[])
    for game_id, at, utc_offset, move, *values in connection.execute(_STEPS.where(moves.c.game_id.in_(logs))):
        step = {"at": at, "move": move}
        if utc_offset is not None:
            step["utc_offset"] = utc_offset
        if any(value is not None for value in values):
            pairs = zip(_DECISION_FIELDS, values, strict=True)
            step["decision"] = {field.encode_name: value for field, value in pairs if value != field.default}
        logs[game_id]["moves"].append(step)
    return {game_id: logs[game_id] for game_id in ids if game_id in logs}


def readable_endings(connection: sa.Connection, learner_id: int, log: AnyLog) -> dict[int, AnyLog]:
    """Returns, by id, the learner's readable stored versions of this game that have its mode and setup.

    A game has several versions, or "endings", if it was continued differently on two devices.
    """
    uids = ending_uids(log.root)
    query = sa.select(games.c.id).where(games.c.learner_id == learner_id, games.c.uid.in_(uids), IS_READABLE)
    ids = connection.scalars(query.order_by(games.c.id)).all()
    found = {}
    for game_id, data in plain_logs(connection, ids).items():
        with suppress(Unreadable):  # It is set aside when it is read for its own sake.
            other = read_log(data)
            if (other.mode, other.setup) == (log.mode, log.setup):
                found[game_id] = other
    return found


def stored_uids(connection: sa.Connection, learner_id: int, uids: Iterable[str]) -> set[str]:
    """Returns those of the uids that the learner's games already have."""
    query = sa.select(games.c.uid).where(games.c.learner_id == learner_id, games.c.uid.in_(uids))
    return set(connection.scalars(query))


def insert_games(connection: sa.Connection, learner_id: int, new: Sequence[PlainGame]) -> None:
    """Inserts whole games from a file, with their moves and decisions."""
    rows = []
    for log, result in new:
        challenge = log["setup"].get("challenge", {}).get("key")
        copied = {column: log[column] for column in _GAME_COLUMNS}
        rows.append(copied | {"learner_id": learner_id, "result": result, "challenge": challenge})
    added = connection.execute(sa.insert(games).returning(games.c.uid, games.c.id), rows)
    ids = {row.uid: row.id for row in added}
    placed = [(ids[log["uid"]], turn, step) for log, _ in new for turn, step in enumerate(log["moves"])]
    _insert_steps(connection, placed, imported=True)


def timed(steps: Iterable[Step[Move]], at: float, utc_offset: int | None) -> list[TimedStep[Move]]:
    return [TimedStep(step.move, step.decision, at=at, utc_offset=utc_offset) for step in steps]


def append_steps(
    connection: sa.Connection,
    game_id: int,
    first_turn: int,
    steps: Sequence[TimedStep[Move]],
    result: object,
    *,
    imported: bool = False,
) -> None:
    """Adds moves to a game, and its result if it is over. The result may be plain data."""
    placed = [(game_id, turn, to_data(step)) for turn, step in enumerate(steps, first_turn)]
    _insert_steps(connection, placed, imported=imported)
    if result is not None:
        connection.execute(sa.update(games).where(games.c.id == game_id).values(result=to_data(result)))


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
        void_tallies(connection, learner_id)
    turns = connection.scalars(sa.select(sa.func.count()).where(moves.c.game_id == game_id)).one()
    append_steps(connection, game_id, turns, timed(steps, now, utc_offset), None)


def _insert_steps(
    connection: sa.Connection, placed: Sequence[tuple[int, int, dict[str, Any]]], *, imported: bool
) -> None:
    """Inserts moves and their decisions. Each of `placed` is a game's id, a turn and a plain `TimedStep`."""
    move_rows, decision_rows = [], []
    for game_id, turn, step in placed:
        place = {"game_id": game_id, "turn": turn, "at": step["at"], "utc_offset": step.get("utc_offset")}
        move_rows.append(place | {"move": step["move"]})
        if "decision" in step:
            decision = _DECISION_DEFAULTS | step["decision"]
            columns = {_COLUMN_OF_KEY[key]: value for key, value in decision.items()}
            decision_rows.append(place | columns | {"imported": imported})
    if move_rows:
        connection.execute(sa.insert(moves), move_rows)
    if decision_rows:
        connection.execute(sa.insert(decisions), decision_rows)
