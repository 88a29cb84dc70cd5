"""A day played stays played, wherever the learner travels."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from data.store.backups import export_backup, import_backup
from data.store.history import days_played
from data.store.learners import Learners
from data.store.sheets import decisions_csv
from data.store.whole_log import whole_log
from lessons.progress.decision_log import decisions_by_day
from lessons.progress.habit import streaks
from tests.data.store.test_record import act
from tests.support import backup_from

LOS_ANGELES, NEW_YORK = ZoneInfo("America/Los_Angeles"), ZoneInfo("America/New_York")
# Some are before midnight in New York and some after, and the clocks change among them.
EVENINGS = [
    datetime(2026, 3, 5, hour, 30, tzinfo=LOS_ANGELES) + timedelta(days=day)
    for day, hour in enumerate((20, 23, 20, 22, 23, 19, 22))
]
LANDED = datetime(2026, 3, 12, 15, tzinfo=NEW_YORK)


def play_the_evenings(record, monkeypatch):
    for evening in EVENINGS:
        monkeypatch.setattr(time, "time", evening.timestamp)
        act(record, "start")
        act(record, "swap")
    monkeypatch.undo()


def assert_seven_days(record):
    days = {evening.date() for evening in EVENINGS}
    assert days_played(record, LANDED) == set(decisions_by_day(whole_log(record, LANDED))) == days
    assert streaks(days_played(record, LANDED), date(2026, 3, 12)) == (7, 7)
    assert b'"2026-03-06 23:30:00"' in decisions_csv(record, NEW_YORK)


@pytest.mark.parametrize("by_backup", [False, True])
def test_seven_evenings_in_los_angeles_are_seven_days_in_new_york(database, record, monkeypatch, by_backup):
    record.in_zone(NEW_YORK)
    play_the_evenings(Learners(database).current().in_zone(LOS_ANGELES), monkeypatch)
    if by_backup:
        import_backup(Learners(database).add("Moved"), backup_from(export_backup(record)))
    assert_seven_days(Learners(database).current().in_zone(NEW_YORK))


def test_days_that_were_stored_with_no_offset_stay_as_they_were_first_shown(database, record, monkeypatch):
    play_the_evenings(record, monkeypatch)
    record.in_zone(LOS_ANGELES)
    Learners(database).current().in_zone(NEW_YORK)
    assert_seven_days(Learners(database).current())
