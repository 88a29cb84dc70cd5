from dataclasses import dataclass
from datetime import datetime

import pandas as pd

from data.store.record import Record


@dataclass(frozen=True)
class History:
    """The data for a tab of Progress: `everything` is all decisions, and `shown` those the filters pass."""

    record: Record
    now: datetime
    everything: pd.DataFrame
    shown: pd.DataFrame
