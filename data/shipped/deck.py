"""The deck that Decades comes with."""

import csv
from functools import cache
from pathlib import Path

from lessons.stored.decks import EventCard


@cache
def shipped_deck() -> list[EventCard]:
    with (Path(__file__).parent / "decades.csv").open(encoding="utf-8", newline="") as file:
        return [EventCard(row["event"], int(row["year"])) for row in csv.DictReader(file)]
