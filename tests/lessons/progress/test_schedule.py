from datetime import UTC, datetime, timedelta, timezone

from lessons.progress.schedule import DAILY_CAP, plan, why_asking
from lessons.questions.catalogue import CATALOGUE
from tests.support.learners import attempt

START = datetime(2026, 3, 1, 12, tzinfo=UTC)
SLIP = "chased-gutshot"


def test_a_miss_is_due_at_once_and_then_at_growing_intervals():
    log, now, gaps = [attempt(START, "practice", "blunder")], START, []
    for _ in range(4):
        assert [each.slip.key for each in plan(log, now).today] == [SLIP]
        log.append(attempt(now, "review", "best", SLIP))
        [waiting] = plan(log, now).later
        gaps.append(waiting.due - now)
        now = waiting.due
    assert gaps == sorted(set(gaps))
    assert plan([*log, attempt(now, "review", "mistake", SLIP)], now).later[0].due - now < gaps[-1]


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
    assert why_asking(due, now) == "You missed one like this 3 days ago (hand practice)."


def test_an_answer_that_the_hints_gave_away_is_no_success():
    now = START + timedelta(days=3)

    def after(grade, hints):
        log = [attempt(START, "practice", "blunder"), attempt(now, "review", grade, SLIP, hints)]
        return plan(log, now).later[0]

    assert after("best", 2).due == after("mistake", 0).due < after("best", 0).due
    assert "the hints gave it away" in why_asking(after("best", 2), now)
    assert "got it right since" in why_asking(after("best", 1), now)
