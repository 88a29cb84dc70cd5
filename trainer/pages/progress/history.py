"""What each tab draws from. A tab with too little to draw says what to do."""

from dataclasses import dataclass
from datetime import datetime

import pandas as pd

from data.store.record import Record


@dataclass(frozen=True)
class History:
    record: Record
    now: datetime
    everything: pd.DataFrame
    shown: pd.DataFrame
