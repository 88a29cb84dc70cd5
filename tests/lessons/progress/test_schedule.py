from datetime import UTC, datetime, timedelta, timezone
from random import Random

from engine.rules import STANDARD
from lessons.grading.dilemmas import dilemma_of
from lessons.modes.review import Review, new_review
from lessons.progress.schedule import DAILY_CAP, Attempt, plan, review_items
from lessons.questions.catalogue import CATALOGUE
from lessons.stored.settings import Settings

START = datetime(2026, 3, 1, 12, tzinfo=UTC)


def attempt(when, mode, grade, pattern="gutshot"):
    return Attempt(when.timestamp(), mode, pattern, grade, 0, STANDARD.code, "points", 0)


def test_a_miss_is_due_at_once_and_then_at_growing_intervals():
    log, now, gaps = [attempt(START, "practice", "blunder")], START, []
    for _ in range(4):
        assert len(plan(log, now).today) == 1
        log.append(attempt(now, "review", "best"))
        [waiting] = plan(log, now).later
        gaps.append(waiting.due - now)
        now = waiting.due
    assert gaps == sorted(set(gaps))
    assert plan([*log, attempt(now, "review", "mistake")], now).later[0].due - now < gaps[-1]


def test_a_backlog_is_capped_by_the_learners_own_day():
    patterns = list(CATALOGUE)[:25]
    log = [attempt(START, "quiz", "mistake", pattern) for pattern in patterns]
    assert len(plan(log, START + timedelta(days=90)).today) == DAILY_CAP
    log += [attempt(START, "review", "best", pattern) for pattern in patterns[:DAILY_CAP]]
    evening = START + timedelta(hours=5)
    assert plan(log, evening).today == []
    assert len(plan(log, evening.astimezone(timezone(timedelta(hours=9)))).today) == DAILY_CAP


def test_review_asks_a_new_hand_of_the_pattern_and_says_why():
    now = START + timedelta(days=3)
    due = plan([attempt(START, "practice", "blunder")], now)
    reviews = [Review(new_review(review_items(due, Settings(), now), Random(seed))) for seed in range(5)]
    assert {dilemma_of(review.question.deal.value).key for review in reviews} == {"gutshot"}
    assert len({review.question.deal for review in reviews}) == 5
    assert reviews[0].why == "You missed one like this 3 days ago (hand practice)."
