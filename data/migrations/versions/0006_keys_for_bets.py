"""Stores each bet and draw at the table by its key, in place of its words."""

import json

import sqlalchemy as sa
from alembic import op

from data.formats.older_games import key_for, store_keys

revision = "0006"
down_revision = "0005"

_SAME_TURN = "game_id = :game_id AND turn = :turn"


def upgrade() -> None:
    _rewrite_decisions()
    _rewrite_questions("games", "setup", "id = :id")
    _rewrite_questions("moves", "move", _SAME_TURN)
    op.execute("DELETE FROM tallies")


def _rewrite_decisions() -> None:
    connection = op.get_bind()
    stored = sa.text(
        "SELECT game_id, turn, kind, cards, choice, answer FROM decisions WHERE kind IN ('bet', 'draw')"
    )
    rows = [
        dict(row) | {field: key_for(row["kind"], row["cards"], row[field]) for field in ("choice", "answer")}
        for row in connection.execute(stored).mappings()
    ]
    if rows:
        change = "UPDATE decisions SET choice = :choice, answer = :answer"
        connection.execute(sa.text(f"{change} WHERE {_SAME_TURN}"), rows)


def _rewrite_questions(table: str, column: str, same_row: str) -> None:
    connection, as_text = op.get_bind(), f"CAST({column} AS TEXT)"
    stored = sa.text(f"SELECT *, {as_text} AS stored FROM {table} WHERE {as_text} LIKE '%stands_for%'")
    change = sa.text(f"UPDATE {table} SET {column} = :new WHERE {same_row}").bindparams(
        sa.bindparam("new", type_=sa.JSON)
    )
    for row in connection.execute(stored).mappings():
        try:
            data = json.loads(row["stored"])
        except (ValueError, RecursionError):
            continue  # A damaged game is kept as it is, and set aside when it is read.
        store_keys(data)
        connection.execute(change, dict(row) | {"new": data})
