from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from lessons.progress import schedule
from lessons.progress.schedule import DAILY_CAP, Slips, why_asking
from lessons.questions.catalogue import CATALOGUE
from tests.support.learners import attempt

START = datetime(2026, 3, 1, 12, tzinfo=UTC)
SLIP = "chased-gutshot"
ZONES = [ZoneInfo(name) for name in ("Pacific/Auckland", "Asia/Kathmandu", "UTC", "America/Los_Angeles")]


def plan(attempts, now):
    return schedule.plan(Slips().including(attempts), now)


def test_a_miss_is_due_at_once_and_then_at_growing_intervals():
    log, now, gaps = [attempt(START, "practice", "blunder")], START, []
    for _ in range(4):
        assert [each.slip.key for each in plan(log, now).today] == [SLIP]
        log.append(attempt(now, "review", "best", SLIP))
        [waiting] = plan(log, now).later
        gaps.append(waiting.due - now.date())
        now += gaps[-1]
    assert gaps == sorted(set(gaps))
    assert plan([*log, attempt(now, "review", "mistake", SLIP)], now).later[0].due - now.date() < gaps[-1]


@pytest.mark.parametrize("zone", ZONES, ids=str)
@pytest.mark.parametrize("mode", ["review", "today"])
def test_tomorrow_is_due_at_any_hour_tomorrow(zone, mode):
    late = datetime(2026, 3, 1, 23, 50, tzinfo=zone)
    log = [attempt(late, "practice", "blunder"), attempt(late, mode, "mistake", SLIP)]
    [waiting] = plan(log, late).later
    assert waiting.due == date(2026, 3, 2)
    assert plan(log, late + timedelta(minutes=9)).today == []
    assert len(plan(log, late + timedelta(minutes=11)).today) == 1


def test_a_days_misses_are_one_lapse_in_every_time_zone():
    def due_after(hours, zone):
        def at(day, hour):
            return datetime.combine(date(2026, 3, day), time(hour), zone)

        log = [attempt(at(1, hour), "practice", "blunder") for hour in hours]
        log += [attempt(at(day, 9), "review", "best", SLIP) for day in (2, 5, 14)]
        return plan(log, at(14, 10)).later[0].due

    assert len({due_after(hours, zone) for zone in ZONES for hours in ([12], range(24))}) == 1


@pytest.mark.parametrize("future_mode", ["review", "practice"])
def test_an_answer_stamped_in_the_future_neither_blocks_nor_nags(future_mode):
    future = [attempt(START + timedelta(days=300), future_mode, "mistake", SLIP)] * DAILY_CAP
    log = [attempt(START, "practice", "blunder"), *future]
    assert len(plan(log, START).today) == 1
    assert plan([*log, attempt(START, "review", "best", SLIP)], START).today == []


def test_a_backlog_is_capped_by_the_learners_own_day():
    patterns = list(CATALOGUE)[:25]
    log = [attempt(START, "quiz", "mistake", pattern)._replace(kind="bet") for pattern in patterns]
    assert len(plan(log, START + timedelta(days=90)).today) == DAILY_CAP
    log += [attempt(START, "review", "best", pattern) for pattern in patterns[:DAILY_CAP]]
    evening = START + timedelta(hours=5)
    assert plan(log, evening).today == []
    assert len(plan(log, evening.astimezone(timezone(timedelta(hours=9)))).today) == DAILY_CAP


def test_review_says_why_it_asks():
    now = START + timedelta(days=3)
    [due] = plan([attempt(START, "practice", "blunder")], now).today
    assert why_asking(due) == "You missed this before."


def test_an_answer_that_the_hints_gave_away_is_no_success():
    now = START + timedelta(days=3)

    def after(grade, hints):
        log = [attempt(START, "practice", "blunder"), attempt(now, "review", grade, SLIP, hints)]
        return plan(log, now).later[0]

    assert after("best", 2).due == after("mistake", 0).due < after("best", 0).due
    assert "the hints gave this away" in why_asking(after("best", 2))
    assert "got it right since" in why_asking(after("best", 1))
