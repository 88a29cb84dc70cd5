"""All of a learner's decisions as a data frame. A copy is kept by column, which reads many times quicker."""

from datetime import datetime
from io import BytesIO

import pandas as pd
import sqlalchemy as sa

from data.store.record import Record
from data.store.tallies import Packing, Tally
from lessons.progress.decision_log import COLUMNS, as_columns, dated, with_rows


def _packed(columns: pd.DataFrame) -> bytes:
    file = BytesIO()
    columns.to_feather(file)
    return file.getvalue()


LOG_BY_COLUMN = Tally(
    f"log of {len(COLUMNS)} columns",
    Packing(_packed, lambda packed: pd.read_feather(BytesIO(packed), use_threads=False)),
    as_columns([]),
    COLUMNS,
    sa.true(),
    with_rows,
)


def whole_log(record: Record, now: datetime) -> pd.DataFrame:
    return dated(LOG_BY_COLUMN.of(record), record.first_zone or now.tzinfo)
