"""What a learner's decisions add up to: the rating, the review plan and recent form."""

from datetime import datetime

from data.store.record import Record
from data.store.schema import decisions, games
from lessons.grading.grades import Grade
from lessons.grading.rating import QuizAnswer, Rating, last_rating
from lessons.modes.judged import Judged
from lessons.modes.quiz import Quiz
from lessons.modes.review import Review
from lessons.progress.next_step import RECENT, Recent
from lessons.progress.schedule import Attempt, Plan, plan


def current_rating(record: Record) -> Rating:
    rows = record.decision_rows(*QuizAnswer._fields, where=games.c.mode == Quiz.mode)
    return last_rating(map(QuizAnswer._make, rows))


def review_plan(record: Record, now: datetime) -> Plan:
    missed = decisions.c.grade.in_([grade for grade in Grade if not grade.right])
    counted = (missed | (games.c.mode == Review.mode)) & ~decisions.c.retry
    return plan(map(Attempt._make, record.decision_rows(*Attempt._fields, where=counted)), now)


def recent_decisions(record: Record) -> list[Recent]:
    return [
        Recent._make(row)
        for row in record.decision_rows(*Recent._fields, where=~decisions.c.retry, last=RECENT)
    ]


def past_decision(record: Record, game_id: int, turn: int) -> Judged | None:
    """As it was stored. None if the learner has no graded move there."""
    found = record.game(game_id)
    if found is None or not 0 <= turn < len(found.log.moves) or found.log.moves[turn].decision is None:
        return None
    return found.game.replay(found.log.setup, found.log.moves[: turn + 1]).last_judged
