"""A learner's classes: starting one, joining and leaving, the work that is set, and signing out."""

import time
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import sqlalchemy as sa

from data.store.challenges import tries_at
from data.store.class_work import assignments_of, efforts_at
from data.store.codes import CLASS_CODE, PUPIL_CODE, Guesser, guess
from data.store.record import Record
from data.store.schema import assignments, classes, learners, pupils
from data.store.visitors import has_made_a_move
from engine.errors import Illegal
from lessons.modes.registry import MODES
from lessons.progress.homework import Status
from lessons.stored.names import clean_name
from lessons.stored.tasks import ChallengeTask, Task

MOST_CLASSES = 20
MOST_PUPILS = 200


class Taught(NamedTuple):
    id: int
    name: str


class Standing(Enum):
    """Where a task's link would find the pupil."""

    FRESH = auto()
    UNDER_WAY = auto()
    SPENT = auto()
    """Every try at its challenge is over, and none counts for the class."""


class Joined(NamedTuple):
    id: int
    """The class's."""
    name: str
    own_name: str
    code_renewable: bool
    work: list[Status]
    """The latest first."""
    standing: dict[int, Standing]
    """By assignment, of those that are not done."""

    @property
    def to_do(self) -> list[Status]:
        """The oldest first."""
        return [each for each in reversed(self.work) if not each.done]


@dataclass(frozen=True)
class Classes:
    record: Record

    def taught(self) -> list[Taught]:
        query = sa.select(classes.c.id, classes.c.name).where(classes.c.teacher_id == self.record.id)
        with self.record.reading() as connection:
            return list(map(Taught._make, connection.execute(query.order_by(classes.c.id))))

    def joined(self) -> list[Joined]:
        query = sa.select(pupils, classes.c.name.label("title")).join(classes).where(self._own_places)
        found = []
        with self.record.reading() as connection:
            for row in connection.execute(query.order_by(pupils.c.id)).all():
                work = assignments_of(connection, row.class_id)
                efforts = efforts_at(connection, work, pupils.c.id == row.id)[row.id]
                statuses = [each.status(efforts) for each in work]
                found.append(Joined(row.class_id, row.title, row.name, row.code_renewable, statuses, {}))
        setups = self.record.unfinished() if found else {}
        open_tasks = [MODES[mode].task_in(setup) for mode, setup in setups.items()]

        def standing(task: Task) -> Standing:
            if isinstance(task, ChallengeTask) and (tries := tries_at(self.record, task.challenge)):
                return Standing.SPENT if tries[-1].is_over else Standing.UNDER_WAY
            return Standing.UNDER_WAY if task in open_tasks else Standing.FRESH

        for joined in found:
            to_do = (status.assignment for status in joined.work if not status.done)
            joined.standing.update({each.id: standing(each.task) for each in to_do})
        return found

    def assignment_ids(self) -> set[int]:
        """Of all the work that is set for this pupil."""
        own_classes = sa.select(pupils.c.class_id).where(self._own_places)
        query = sa.select(assignments.c.id).where(assignments.c.class_id.in_(own_classes))
        with self.record.reading() as connection:
            return set(connection.scalars(query))

    def is_blank(self) -> bool:
        """Whether joining a class would bring a pupil code at once."""
        with self.record.reading() as connection:
            return self._is_blank(connection)

    def start(self, name: str) -> int:
        """The new class's id."""
        name = clean_name(name)
        with self.record.writing() as connection:
            names = connection.scalars(
                sa.select(classes.c.name).where(classes.c.teacher_id == self.record.id)
            ).all()
            if name in names:
                raise Illegal("You already teach a class of that name.")
            if len(names) >= MOST_CLASSES:
                raise Illegal(f"You teach {MOST_CLASSES} classes, which is the limit. Close one first.")
            # A code that their own teacher can renew must not open this class.
            connection.execute(sa.update(pupils).where(self._own_places).values(code_renewable=False))
            self._set(connection, pupil_code=None)
            code = CLASS_CODE.unused(connection, classes.c.code)
            added = sa.insert(classes).values(teacher_id=self.record.id, name=name, code=code)
            class_id: int = connection.scalars(added.returning(classes.c.id)).one()
        return class_id

    def with_code(self, code: str, guesser: Guesser) -> Taught:
        query = sa.select(classes.c.id, classes.c.name).where(classes.c.code == CLASS_CODE.read(code))
        row = guess(self.record.database, guesser, lambda connection: connection.execute(query).first())
        if row is None:
            raise Illegal("No class has that code. Check it with your teacher.")
        return Taught._make(row)

    def join(self, code: str, name: str, guesser: Guesser) -> None:
        """The name becomes the learner's own. A record with no past gets its pupil code at once."""
        name, class_id = clean_name(name), self.with_code(code, guesser).id
        with self.record.writing() as connection:
            self._check_room(connection, class_id)
            is_blank = self._is_blank(connection)
            connection.execute(
                sa.insert(pupils).values(
                    class_id=class_id,
                    learner_id=self.record.id,
                    name=name,
                    joined_at=time.time(),
                    code_renewable=is_blank,
                )
            )
            self._rename(connection, name)
            if is_blank:
                self._code_made_if_none(connection)

    def rename(self, name: str) -> None:
        """A learner has one name, in every class too."""
        with self.record.writing() as connection:
            self._rename(connection, clean_name(name))

    def _rename(self, connection: sa.Connection, name: str) -> None:
        own_classes = sa.select(pupils.c.class_id).where(self._own_places).correlate(None)
        classmates = sa.select(pupils.c.name).where(pupils.c.class_id.in_(own_classes), ~self._own_places)
        if name.casefold() in map(str.casefold, connection.scalars(classmates)):
            raise Illegal(
                "Someone in your class has that name. Add an initial; or, if it is you, come back with your "
                "pupil code."
            )
        connection.execute(sa.update(pupils).where(self._own_places).values(name=name))
        self._set(connection, name=name)

    def _check_room(self, connection: sa.Connection, class_id: int) -> None:
        # Locked, so that two who join at once can't take one name.
        teacher = connection.scalar(
            sa.select(classes.c.teacher_id).where(classes.c.id == class_id).with_for_update()
        )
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
        """Their record stays whole. Its code changes, since the teacher may know it."""
        with self.record.writing() as connection:
            if not connection.execute(
                sa.delete(pupils).where(self._own_places, pupils.c.class_id == class_id)
            ).rowcount:
                raise Illegal("You are not in that class.")
            if self._code(connection):
                self._set(connection, pupil_code=PUPIL_CODE.unused(connection, learners.c.pupil_code))

    def pupil_code(self) -> str | None:
        with self.record.reading() as connection:
            code = self._code(connection)
        return code and PUPIL_CODE.written(code)

    def allow_pupil_code(self) -> None:
        """For a record with a past. From now on the teachers of its classes can renew the code."""
        with self.record.writing() as connection:
            if self._teaches(connection):
                raise Illegal(
                    "You teach a class, so a short code won't do. Make a recovery code in Settings."
                )
            if not connection.execute(
                sa.update(pupils).where(self._own_places).values(code_renewable=True)
            ).rowcount:
                raise Illegal("Only a pupil in a class can have a pupil code.")
            self._code_made_if_none(connection)

    def sign_out(self) -> None:
        with self.record.writing() as connection:
            if self._code(connection) is None:
                raise Illegal("You have no pupil code to come back with, so you are still signed in.")
            self._set(connection, browser_hash=None)

    @property
    def _own_places(self) -> sa.ColumnElement[bool]:
        return pupils.c.learner_id == self.record.id

    def _is_blank(self, connection: sa.Connection) -> bool:
        return not (self._teaches(connection) or has_made_a_move(connection, self.record.id))

    def _teaches(self, connection: sa.Connection) -> bool:
        return bool(connection.scalar(sa.select(sa.exists().where(classes.c.teacher_id == self.record.id))))

    def _code(self, connection: sa.Connection) -> str | None:
        code: str | None = connection.scalar(
            sa.select(learners.c.pupil_code).where(learners.c.id == self.record.id)
        )
        return code

    def _code_made_if_none(self, connection: sa.Connection) -> None:
        if self._code(connection) is None:
            self._set(connection, pupil_code=PUPIL_CODE.unused(connection, learners.c.pupil_code))

    def _set(self, connection: sa.Connection, **values: str | None) -> None:
        connection.execute(sa.update(learners).where(learners.c.id == self.record.id).values(**values))
