"""A learner's classes: starting one, joining and leaving, their pupil code, and the work that is set."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import sqlalchemy as sa

from data.store.challenges import tries_at
from data.store.class_work import assignments_of, efforts_at
from data.store.codes import CLASS_CODE, PUPIL_CODE, Guesser, guess
from data.store.course import lessons_under_way
from data.store.database import any_row
from data.store.profile import update_learner
from data.store.record import Record
from data.store.schema import assignments, classes, games, learners, moves, pupils
from data.store.visitors import person_with_id
from engine.errors import Illegal
from lessons.modes.registry import MODES
from lessons.progress.homework import Status
from lessons.stored.names import clean_name, name_that_looks_like
from lessons.stored.tasks import ChallengeTask, LessonTask, Task
from lessons.wording.names import isolated

MOST_CLASSES = 20
MOST_PUPILS = 200
_JUST_BEFORE_JOINING = 3600
"""Moves in an unfinished game, made within this many seconds of joining, don't count as earlier play."""
_NAME_IS_TAKEN = "Someone in your class has that name. Add an initial."


class Taught(NamedTuple):
    id: int
    name: str


class Invitation(NamedTuple):
    """A class, as someone who has its code finds it."""

    id: int
    name: str
    is_own: bool
    """Whether they teach the class."""
    is_joined: bool
    name_is_taken: bool
    """Whether another of its pupils has their name."""
    code_renewable: bool
    """Whether its teacher could renew their pupil code once they joined."""


class TaskState(Enum):
    """How far a pupil has got with a task that is not done."""

    FRESH = auto()
    UNDER_WAY = auto()
    SPENT = auto()
    """Every try at its challenge is over, and none counts for the class."""


class Membership(NamedTuple):
    id: int
    """This is the id of the class, not of the pupil."""
    name: str
    own_name: str
    code_renewable: bool
    work: list[Status]
    """The latest assignment comes first."""
    standing: dict[int, TaskState]
    """This holds the state of each assignment that is not done, by its id."""

    @property
    def to_do(self) -> list[Status]:
        """Lists the work that is not done, the oldest first."""
        return [each for each in reversed(self.work) if not each.done]


@dataclass(frozen=True)
class Classes:
    record: Record

    def taught(self) -> list[Taught]:
        query = sa.select(classes.c.id, classes.c.name).where(classes.c.teacher_id == self.record.id)
        return list(map(Taught._make, self.record.rows(query.order_by(classes.c.id))))

    def joined(self) -> list[Membership]:
        query = sa.select(pupils, classes.c.name.label("title")).join(classes).where(self._own_places)
        found = []
        with self.record.reading() as connection:
            for row in connection.execute(query.order_by(pupils.c.id)).all():
                work = assignments_of(connection, row.class_id)
                efforts = efforts_at(connection, work, pupils.c.id == row.id)[row.id]
                statuses = [each.status(efforts) for each in work]
                found.append(Membership(row.class_id, row.title, row.name, row.code_renewable, statuses, {}))
        if not found:
            return []
        open_tasks = [MODES[mode].task_in(setup) for mode, setup in self.record.unfinished().items()]
        open_tasks += map(LessonTask, lessons_under_way(self.record))

        def standing(task: Task) -> TaskState:
            if isinstance(task, ChallengeTask) and (tries := tries_at(self.record, task.challenge)):
                return TaskState.SPENT if tries[-1].is_over else TaskState.UNDER_WAY
            return TaskState.UNDER_WAY if task in open_tasks else TaskState.FRESH

        for joined in found:
            to_do = (status.assignment for status in joined.work if not status.done)
            joined.standing.update({each.id: standing(each.task) for each in to_do})
        return found

    def assignment_ids(self) -> set[int]:
        """Returns the ids of the work that is set in all of this pupil's classes."""
        own_classes = sa.select(pupils.c.class_id).where(self._own_places)
        query = sa.select(assignments.c.id).where(assignments.c.class_id.in_(own_classes))
        return {row.id for row in self.record.rows(query)}

    def start(self, name: str) -> int:
        """Starts a class that this learner teaches, and returns its id."""
        name = clean_name(name)
        with self.record.writing() as connection:
            names = connection.scalars(sa.select(classes.c.name).filter_by(teacher_id=self.record.id)).all()
            if name_that_looks_like(name, names):
                raise Illegal("You already teach a class of that name.")
            if len(names) >= MOST_CLASSES:
                raise Illegal(f"You teach {MOST_CLASSES} classes, which is the limit. Close one first.")
            # A code that their own teacher can renew must not open this class.
            connection.execute(sa.update(pupils).where(self._own_places).values(code_renewable=False))
            self._change_code_if_a_teacher_knows_it(connection)
            code = CLASS_CODE.unused(connection, classes.c.code)
            added = sa.insert(classes).values(teacher_id=self.record.id, name=name, code=code)
            return int(connection.scalars(added.returning(classes.c.id)).one())

    def with_code(self, typed: str, guesser: Guesser) -> Invitation:
        code = CLASS_CODE.read(typed)
        row = guess(self.record.database, guesser, code, sa.select(classes).filter_by(code=code))
        if row is None:
            raise Illegal("No class has that code. It may have been changed: ask your teacher.")
        with self.record.reading() as connection:
            name = person_with_id(connection, self.record.id).name
            return Invitation(
                row.id,
                row.name,
                is_own=row.teacher_id == self.record.id,
                is_joined=any_row(connection, self._own_places, pupils.c.class_id == row.id),
                name_is_taken=self._is_taken(connection, name, [row.id]),
                code_renewable=self._has_no_past(connection),
            )

    def join(self, code: str, name: str, guesser: Guesser) -> None:
        """Puts the learner in the class with this code, and gives them a pupil code if they have none.

        A record with no name takes `name`. One that has a name may join under another only if a classmate
        already has theirs.
        """
        name, class_id = clean_name(name), self.with_code(code, guesser).id
        with self.record.writing() as connection:
            self._check_room(connection, class_id)
            self._check_is_no_code(connection, name, class_id)
            here = person_with_id(connection, self.record.id)
            if here.is_someone_unnamed:
                raise Illegal("Someone is signed in here now, so nobody has joined.")
            own_name = here.name
            if own_name not in ("", name) and not self._is_taken(connection, own_name, [class_id]):
                raise Illegal(f"{isolated(own_name)} is signed in here now, so nobody has joined.")
            if self._is_taken(connection, name, [class_id]):
                raise Illegal(f"{_NAME_IS_TAKEN} If it is you, sign in with your pupil code.")
            place = sa.insert(pupils).values(class_id=class_id, learner_id=self.record.id, name=name)
            renewable = self._has_no_past(connection)
            connection.execute(place.values(joined_at=time.time(), code_renewable=renewable))
            update_learner(connection, self.record.id, name=own_name or name)
            if not here.has_pupil_code:
                pupil_code = PUPIL_CODE.unused(connection, learners.c.pupil_code)
                update_learner(connection, self.record.id, pupil_code=pupil_code)

    def rename(self, name: str) -> None:
        """Renames the learner, in every class too."""
        name = clean_name(name)
        with self.record.writing() as connection:
            own_classes = connection.scalars(sa.select(pupils.c.class_id).where(self._own_places)).all()
            if self._is_taken(connection, name, own_classes):
                raise Illegal(_NAME_IS_TAKEN)
            connection.execute(sa.update(pupils).where(self._own_places).values(name=name))
            update_learner(connection, self.record.id, name=name)

    def _is_taken(self, connection: sa.Connection, name: str, class_ids: Sequence[int]) -> bool:
        classmates = sa.select(pupils.c.name).where(pupils.c.class_id.in_(class_ids), ~self._own_places)
        return name_that_looks_like(name, connection.scalars(classmates).all()) is not None

    def _check_is_no_code(self, connection: sa.Connection, name: str, class_id: int) -> None:
        """Refuses a name that looks like a pupil code, since the whole class would see it."""
        codes = sa.select(learners.c.pupil_code).join(pupils).where(pupils.c.class_id == class_id)
        if PUPIL_CODE.is_in(name, connection.scalars(codes).all()):
            raise Illegal("That looks like a pupil code. Type it under “Been here before?”.")

    def _check_room(self, connection: sa.Connection, class_id: int) -> None:
        # Locked, so that two who join at once can't take one name.
        teacher = connection.scalar(sa.select(classes.c.teacher_id).filter_by(id=class_id).with_for_update())
        others = connection.execute(sa.select(pupils).where(pupils.c.class_id == class_id)).all()
        if teacher is None:
            raise Illegal("That class has just been closed.")
        if teacher == self.record.id:
            raise Illegal("You teach this class. To see it as a pupil does, use another browser.")
        if any(each.learner_id == self.record.id for each in others):
            raise Illegal("You are in this class already.")
        if len(others) >= MOST_PUPILS:
            raise Illegal(f"This class has {MOST_PUPILS} pupils, which is the limit.")

    def leave(self, class_id: int) -> None:
        """Takes the learner out of a class. They keep their games.

        A pupil code that a teacher gave them is replaced. If they teach, and this was their last class as a
        pupil, their code is removed.
        """
        with self.record.writing() as connection:
            place = sa.delete(pupils).where(self._own_places, pupils.c.class_id == class_id)
            if not connection.execute(place).rowcount:
                raise Illegal("You are not in that class.")
            if self._teaches(connection) and not any_row(connection, self._own_places):
                # The code would stay a way into their own classes.
                update_learner(connection, self.record.id, pupil_code=None)
            else:
                self._change_code_if_a_teacher_knows_it(connection)

    def pupil_code(self) -> str | None:
        [(code,)] = self.record.rows(sa.select(learners.c.pupil_code).filter_by(id=self.record.id))
        return PUPIL_CODE.written(code) if code else None

    def allow_renewing(self) -> None:
        """Lets the learner's teachers replace their pupil code, even though they played before joining."""
        with self.record.writing() as connection:
            if self._teaches(connection):
                raise Illegal("You teach a class, so no other teacher may have a way into your record.")
            allowed = sa.update(pupils).where(self._own_places).values(code_renewable=True)
            if not connection.execute(allowed).rowcount:
                raise Illegal("You are not in a class.")

    @property
    def _own_places(self) -> sa.ColumnElement[bool]:
        return pupils.c.learner_id == self.record.id

    def _has_no_past(self, connection: sa.Connection) -> bool:
        """Says whether the learner has no class to teach, no ended game and no move over an hour old."""
        is_past = games.c.result.is_not(None) | (moves.c.at < time.time() - _JUST_BEFORE_JOINING)
        past = sa.select(moves.c.turn).join(games).where(games.c.learner_id == self.record.id, is_past)
        return not (self._teaches(connection) or connection.scalar(sa.select(past.exists())))

    def _teaches(self, connection: sa.Connection) -> bool:
        return any_row(connection, classes.c.teacher_id == self.record.id)

    def _change_code_if_a_teacher_knows_it(self, connection: sa.Connection) -> None:
        known = sa.update(learners).where(learners.c.id == self.record.id, learners.c.code_from_teacher)
        code = PUPIL_CODE.unused(connection, learners.c.pupil_code)
        connection.execute(known.values(pupil_code=code, code_from_teacher=False))
