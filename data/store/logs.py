"""Games between the tables and the form that a backup gives them, in which they are read."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from msgspec import structs

from data.formats.backups import PlainGame
from data.store.schema import decisions, games, moves
from engine.errors import Unreadable
from lessons.modes.registry import read_log
from lessons.stored.decisions import Decision
from lessons.stored.games import AnyLog, Move, PlainLog, TimedStep, ending_uids
from lessons.stored.values import to_data

_DECISION_FIELDS = structs.fields(Decision)
_GAME_COLUMNS = "uid", "mode", "started_at", "setup"
# Plain data leaves out a decision's defaults, and a row has every column.
_DECISION_DEFAULTS = {
    field.encode_name: to_data(field.default) for field in _DECISION_FIELDS if not field.required
}
_COLUMN_OF_KEY = {field.encode_name: field.name for field in _DECISION_FIELDS}
_SAME_TURN = (decisions.c.game_id == moves.c.game_id) & (decisions.c.turn == moves.c.turn)
# What every action runs is built once: building a statement takes longer than running it.
_GAMES = sa.select(games.c.id, games.c.uid, games.c.mode, games.c.started_at, games.c.setup).where(
    games.c.id.in_(sa.bindparam("ids", expanding=True))
)
_STEPS = (
    sa.select(
        moves.c.game_id,
        moves.c.at,
        moves.c.utc_offset,
        moves.c.move,
        *(decisions.c[field.name] for field in _DECISION_FIELDS),
    )
    .select_from(moves.outerjoin(decisions, _SAME_TURN))
    .where(moves.c.game_id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(moves.c.game_id, moves.c.turn)
)
_ADD_MOVES, _ADD_DECISIONS = sa.insert(moves), sa.insert(decisions)
_ADD_GAMES = sa.insert(games).returning(games.c.uid, games.c.id)


def plain_logs(connection: sa.Connection, ids: Sequence[int]) -> dict[int, PlainLog]:
    """By id, in the order given."""
    logs = {
        row.id: {
            "uid": row.uid,
            "mode": row.mode,
            "started_at": row.started_at,
            "setup": row.setup,
            "moves": [],
        }
        for row in connection.execute(_GAMES, {"ids": ids})
    }
    for game_id, at, utc_offset, move, *values in connection.execute(_STEPS, {"ids": list(logs)}):
        step = {"at": at, "move": move}
        if utc_offset is not None:
            step["utc_offset"] = utc_offset
        if any(value is not None for value in values):
            pairs = zip(_DECISION_FIELDS, values, strict=True)
            step["decision"] = {field.encode_name: value for field, value in pairs if value != field.default}
        logs[game_id]["moves"].append(step)
    return {game_id: logs[game_id] for game_id in ids if game_id in logs}


def readable_endings(connection: sa.Connection, learner_id: int, log: AnyLog) -> dict[int, AnyLog]:
    """The stored endings of the same game, by id. One uid is not enough: moves fit only their own setup."""
    uids = ending_uids(log.root)
    query = sa.select(games.c.id).where(
        games.c.learner_id == learner_id, games.c.uid.in_(uids), games.c.problem.is_(None)
    )
    found = {}
    for game_id, data in plain_logs(connection, connection.scalars(query.order_by(games.c.id)).all()).items():
        with suppress(Unreadable):  # It is set aside when it is read for its own sake.
            other = read_log(data)
            if (other.mode, other.setup) == (log.mode, log.setup):
                found[game_id] = other
    return found


def insert_games(connection: sa.Connection, learner_id: int, new: Sequence[PlainGame]) -> None:
    """Whole games from a file, with their steps."""
    rows = [
        {
            "learner_id": learner_id,
            "result": result,
            "challenge": log["setup"].get("challenge", {}).get("key"),
        }
        | {column: log[column] for column in _GAME_COLUMNS}
        for log, result in new
    ]
    ids = {row.uid: row.id for row in connection.execute(_ADD_GAMES, rows)}
    _insert_steps(
        connection,
        [(ids[log["uid"]], turn, step) for log, _ in new for turn, step in enumerate(log["moves"])],
        imported=True,
    )


def append_steps(
    connection: sa.Connection,
    game_id: int,
    first_turn: int,
    steps: Sequence[TimedStep[Move]],
    result: object,
    *,
    imported: bool = False,
) -> None:
    """`result` is None while the game goes on. It may be plain data."""
    placed = [(game_id, turn, to_data(step)) for turn, step in enumerate(steps, first_turn)]
    _insert_steps(connection, placed, imported=imported)
    if result is not None:
        connection.execute(sa.update(games).where(games.c.id == game_id).values(result=to_data(result)))


def _insert_steps(
    connection: sa.Connection, placed: Sequence[tuple[int, int, dict[str, Any]]], *, imported: bool
) -> None:
    """Each is a game's id, a turn, and a `TimedStep` as plain data."""
    move_rows, decision_rows = [], []
    for game_id, turn, step in placed:
        place = {"game_id": game_id, "turn": turn, "at": step["at"], "utc_offset": step.get("utc_offset")}
        move_rows.append(place | {"move": step["move"]})
        if "decision" in step:
            decision = _DECISION_DEFAULTS | step["decision"]
            columns = {_COLUMN_OF_KEY[key]: value for key, value in decision.items()}
            decision_rows.append(place | columns | {"imported": imported})
    if move_rows:
        connection.execute(_ADD_MOVES, move_rows)
    if decision_rows:
        connection.execute(_ADD_DECISIONS, decision_rows)
