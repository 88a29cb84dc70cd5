"""Tells whether a friends' table or a class's live round has changed, by a counter in its row."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa

from data.store.database import Database
from data.store.schema import friends_tables, live_rounds


class Counted(StrEnum):
    TABLE = "table"
    ROUND = "round"
    ROUND_AND_ANSWERS = "answers"


class Topic(NamedTuple):
    counted: Counted
    id: int
    """The id of the table, or of the class."""


_ID_AND_COUNTER = {
    Counted.TABLE: (friends_tables.c.id, friends_tables.c.turn),
    Counted.ROUND: (live_rounds.c.class_id, live_rounds.c.turn),
    Counted.ROUND_AND_ANSWERS: (live_rounds.c.class_id, live_rounds.c.turn + live_rounds.c.answers),
}


def latest_turns(database: Database, topics: Collection[Topic]) -> dict[Topic, int]:
    """Returns the change counter of each table or live round. It only goes up; deleted ones are left out."""
    found: dict[Topic, int] = {}
    with database.reading() as connection:
        for counted, (key, counter) in _ID_AND_COUNTER.items():
            if ids := [topic.id for topic in topics if topic.counted == counted]:
                rows = connection.execute(sa.select(key, counter).where(key.in_(ids)))
                found |= {Topic(counted, row_id): turn for row_id, turn in rows}
    return found
