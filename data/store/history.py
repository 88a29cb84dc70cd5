"""What a learner's decisions add up to: the rating, the review plan and recent form."""

from datetime import datetime

from data.store.record import Record
from data.store.schema import decisions, games
from lessons.grading.grades import Grade
from lessons.grading.rating import Rating, is_rated, rating_history
from lessons.modes.quiz import Quiz
from lessons.progress.next_step import RECENT, Recent
from lessons.progress.schedule import REVIEW_MODE, Attempt, Plan, plan


def current_rating(record: Record) -> Rating:
    rows = record.decision_rows("grade", "difficulty", "hints", "retry", where=games.c.mode == Quiz.mode)
    return rating_history(
        (row.difficulty, Grade(row.grade).right)
        for row in rows
        if is_rated(row.difficulty, row.hints, row.retry)
    )[-1]


def review_plan(record: Record, now: datetime) -> Plan:
    missed = decisions.c.grade.in_([grade for grade in Grade if not grade.right])
    counted = (missed | (games.c.mode == REVIEW_MODE)) & ~decisions.c.retry
    return plan(map(Attempt._make, record.decision_rows(*Attempt._fields, where=counted)), now)


def recent_decisions(record: Record) -> list[Recent]:
    return [
        Recent._make(row)
        for row in record.decision_rows(*Recent._fields, where=~decisions.c.retry, last=RECENT)
    ]
