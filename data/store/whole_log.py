"""Loads all of a learner's decisions as a data frame, from a stored copy that is much quicker to read."""

from datetime import datetime
from io import BytesIO

import pandas as pd
import sqlalchemy as sa

from data.store.record import Record
from data.store.tallies import Tally
from lessons.progress.decision_log import COLUMNS, as_columns, dated, with_rows


class _FrameTally(Tally[pd.DataFrame]):
    def pack(self, total: pd.DataFrame) -> bytes:
        file = BytesIO()
        total.to_feather(file)
        return file.getvalue()

    def unpack(self, packed: bytes) -> pd.DataFrame:
        return pd.read_feather(BytesIO(packed), use_threads=False)


_NAME = f"log of {len(COLUMNS)} columns"
_LOG = _FrameTally(_NAME, pd.DataFrame, as_columns([]), COLUMNS, sa.true(), with_rows)


def whole_log(record: Record, now: datetime) -> pd.DataFrame:
    return dated(_LOG.of(record), record.first_zone or now.tzinfo)
