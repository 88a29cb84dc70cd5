"""What a class may see of its pupils' games: what they have played on this site since they joined."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from data.store.schema import IS_READABLE, assignments, decisions, games, moves, pupils
from lessons.grading.grades import Grade
from lessons.modes.friends.record import FriendsMatch
from lessons.progress.homework import Assignment, Effort
from lessons.stored.games import LEFT_EARLY
from lessons.stored.tasks import ChallengeTask, Task
from lessons.stored.values import from_data

PUPILS_DECISIONS = pupils.join(games, games.c.learner_id == pupils.c.learner_id).join(decisions)
IS_RIGHT = decisions.c.grade.in_([grade for grade in Grade if grade.right])


def counts_since(joined_at: float | sa.ColumnElement[float]) -> sa.ColumnElement[bool]:
    """Returns the SQL condition for the decisions that a teacher may see, of a pupil who joined then."""
    # Hands at a table for friends stay hidden, even from a teacher, who may have been sitting there.
    return (decisions.c.at >= joined_at) & ~decisions.c.imported & (games.c.mode != FriendsMatch.mode)


COUNTS = counts_since(pupils.c.joined_at) & IS_READABLE


def assignments_of(connection: sa.Connection, class_id: int) -> list[Assignment]:
    """Lists the work that is set for a class, the latest first."""
    query = sa.select(assignments).where(assignments.c.class_id == class_id).order_by(assignments.c.id.desc())
    return [
        Assignment(row.id, from_data(row.task, Task), row.set_at)  # type: ignore[arg-type]
        for row in connection.execute(query)
    ]


def efforts_at(
    connection: sa.Connection, work: Sequence[Assignment], whose: sa.ColumnElement[bool]
) -> dict[int, list[Effort]]:
    """Returns the games played toward these assignments, oldest first, by pupil id. `whose` picks the pupils.

    Only answers given since joining the class are counted, and a game with any imported answer is left out.
    """
    challenges = [each.task.key for each in work if isinstance(each.task, ChallengeTask)]
    rounds = [each.task.key for each in work if not isinstance(each.task, ChallengeTask)]
    imported = decisions.alias()
    query = (
        sa.select(
            pupils.c.id,
            *games.c["task", "challenge", "result"],
            sa.func.min(decisions.c.at),
            sa.select(sa.func.max(moves.c.at)).where(moves.c.game_id == games.c.id).scalar_subquery(),
            sa.func.count(),
            sa.func.count().filter(IS_RIGHT & (decisions.c.hints == 0)),
            sa.func.count().filter(IS_RIGHT & (decisions.c.hints > 0)),
            sa.func.count().filter(decisions.c.retry) > 0,
        )
        .select_from(PUPILS_DECISIONS)
        .where(whose, COUNTS, games.c.task.in_(rounds) | games.c.challenge.in_(challenges))
        .group_by(pupils.c.id, games.c.id)
        .having(~sa.exists().where(imported.c.game_id == games.c.id, imported.c.imported))
        .order_by(games.c.id)
    )
    found: dict[int, list[Effort]] = defaultdict(list)
    for pupil, task, challenge, result, *counts in connection.execute(query):
        is_left = result == LEFT_EARLY
        is_finished = result is not None and not is_left
        keys = filter(None, (task, challenge))
        found[pupil] += [Effort._make((key, *counts, is_finished, is_left)) for key in keys]
    return found
