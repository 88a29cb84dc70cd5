"""What a learner's decisions add up to: the rating, the review plan and recent form."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import islice, zip_longest
from random import Random

import sqlalchemy as sa

from data.store.record import Record
from data.store.schema import decisions, games
from engine.cards import SUIT_LETTERS
from lessons.grading.grades import Grade
from lessons.grading.rating import QuizAnswer, Rating, last_rating
from lessons.modes.focus import LENGTH, slip_focus
from lessons.modes.judged import Judged
from lessons.modes.quiz import Quiz
from lessons.modes.review import Review, review_item
from lessons.progress.next_step import RECENT
from lessons.progress.schedule import Attempt, Plan, plan, why_asking
from lessons.questions.catalogue import SolutionSource
from lessons.stored.review import ReviewItem
from lessons.stored.rounds import Focus
from lessons.wording.units import Unit

_MISSED = decisions.c.grade.in_([grade for grade in Grade if not grade.right])
_TRIED_FOR_REVIEW = 3
_RECENT_MISSES = 30
_WITHOUT_SUITS = str.maketrans("", "", SUIT_LETTERS)


def current_rating(record: Record) -> Rating:
    rows = record.decision_rows(*QuizAnswer._fields, where=games.c.mode == Quiz.mode)
    return last_rating(map(QuizAnswer._make, rows))


def _attempts(record: Record, where: sa.ColumnElement[bool], last: int | None = None) -> list[Attempt]:
    rows = record.decision_rows(*Attempt._fields, where=where & ~decisions.c.retry, last=last)
    return list(map(Attempt._make, rows))


def review_plan(record: Record, now: datetime) -> Plan:
    return plan(_attempts(record, _MISSED | (games.c.mode == Review.mode)), now)


def review_items(record: Record, now: datetime, rng: Random, solution: SolutionSource) -> list[ReviewItem]:
    return [
        review_item(each.slip, misses, why_asking(each, now), rng, solution)
        for each in review_plan(record, now).today
        if (misses := _looked_up(record, each.misses, _TRIED_FOR_REVIEW))
    ]


def slip_drill(record: Record, key: str, rng: Random, *, for_points: bool = False) -> Focus:
    is_for_points = decisions.c.unit == Unit.POINTS
    misses = _attempts(record, _MISSED & (is_for_points if for_points else ~is_for_points))
    alike = (each for each in reversed(misses) if (slip := each.slip) and slip.key == key)
    return slip_focus(key, _looked_up(record, _varied(islice(alike, _RECENT_MISSES)), LENGTH), rng)


def _varied(misses: Iterable[Attempt]) -> list[Attempt]:
    """One for each right answer, suits aside, then a second for each, and so on."""
    by_answer = defaultdict(list)
    for each in misses:
        by_answer[each.answer.translate(_WITHOUT_SUITS)].append(each)
    return [each for one_of_each in zip_longest(*by_answer.values()) for each in one_of_each if each]


def _looked_up(record: Record, misses: Iterable[Attempt], most: int) -> list[Judged]:
    """The first few, from their games, which alone know the scoring."""
    found = (past_decision(record, each.game_id, each.turn) for each in islice(misses, most))
    return [judged for judged in found if judged]


def recent_decisions(record: Record) -> list[Attempt]:
    return _attempts(record, sa.true(), last=RECENT)


def past_decision(record: Record, game_id: int, turn: int) -> Judged | None:
    """As it was stored. None if the learner has no graded move there."""
    found = record.game(game_id)
    if found is None or not 0 <= turn < len(found.log.moves) or found.log.moves[turn].decision is None:
        return None
    return found.game.replay(found.log.setup, found.log.moves[: turn + 1]).last_judged
