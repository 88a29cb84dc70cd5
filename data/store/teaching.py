"""The only way to a class's pupils. Every read and action first checks that the learner teaches it."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from data.errors import NotYourClass
from data.store.challenges import first_tries
from data.store.class_work import COUNTS, IS_RIGHT, PUPILS_DECISIONS, assignments_of, counts_since, efforts_at
from data.store.codes import CLASS_CODE, PUPIL_CODE
from data.store.database import any_row
from data.store.enrolment import NamedCode, enrol
from data.store.history import mastery_within, past_decision
from data.store.learners import as_record
from data.store.profile import delete_unused_records, update_learner
from data.store.record import Record
from data.store.schema import assignments, classes, decisions, games, learners, pupils
from data.store.visitors import person_with_id
from engine.errors import Illegal
from lessons.modes.judged import Judged
from lessons.modes.live import LiveAnswers
from lessons.progress.class_figures import (
    Pupil,
    PupilAnswer,
    SkillGrid,
    by_hand,
    live_rows,
    most_missed,
    most_telling,
    skill_grid,
)
from lessons.progress.homework import Assignment, Status, task_title
from lessons.progress.standings import Entry
from lessons.stored.challenges import Challenge
from lessons.stored.names import clean_name, name_that_looks_like
from lessons.stored.tasks import ChallengeTask, LessonTask, Task
from lessons.stored.values import checked_data

MOST_ASSIGNMENTS = 100
MISSES_SEARCHED = 2000
"""Slips and hands are looked for among this many of the latest misses."""
_NO_SUCH_PUPIL = "That pupil is not in this class."
_NO_SUCH_HAND = "That hand is no part of this class's work."
_ANSWERS = (
    sa.select(pupils.c.id, *games.c["mode", "task", "challenge"], *decisions.c[PupilAnswer._fields[4:]])
    .select_from(PUPILS_DECISIONS)
    .where(COUNTS, ~decisions.c.retry)
    .order_by(decisions.c.at.desc())
)


class Register(NamedTuple):
    id: int
    name: str
    code: str
    pupils: list[Pupil]
    """The pupils are sorted by name."""
    work: list[Assignment]


class OpenedHand(NamedTuple):
    game_id: int
    turn: int
    judged: Judged
    """This is the commonest miss, if there was any."""
    answers: list[PupilAnswer]
    """These are the whole class's answers to the hand."""
    next_turn: int | None
    """In a challenge, this is the turn of the same game's next hand."""


@dataclass(frozen=True)
class Teaching:
    teacher: Record
    class_id: int

    def register(self) -> Register:
        with self.reading() as connection:
            row = connection.execute(sa.select(classes).where(self._the_class)).one()
            work = assignments_of(connection, self.class_id)
            return Register(row.id, row.name, CLASS_CODE.written(row.code), self._pupils(connection), work)

    def work_done(self) -> dict[Pupil, list[Status]]:
        with self.reading() as connection:
            work = assignments_of(connection, self.class_id)
            efforts = efforts_at(connection, work, self._its_pupils)
            everyone = self._pupils(connection)
        return {pupil: [each.status(efforts[pupil.id]) for each in work] for pupil in everyone}

    def pupil(self, pupil_id: int) -> tuple[Pupil, list[Status]]:
        for pupil, work in self.work_done().items():
            if pupil.id == pupil_id:
                return pupil, work
        raise Illegal(_NO_SUCH_PUPIL)

    def skills(self) -> tuple[list[Pupil], SkillGrid]:
        with self.reading() as connection:
            everyone = self._pupils(connection)
            records = self._records(connection)
        maps = [
            mastery_within(records[pupil.id], f"pupil {pupil.id}", counts_since(pupil.joined_at))
            for pupil in everyone
        ]
        live = live_rows([pupil.id for pupil in everyone], self._answers(games.c.mode == LiveAnswers.mode))
        return everyone, skill_grid(maps) | ({"In live rounds": live} if live else {})

    def answers(self) -> list[PupilAnswer]:
        """Lists the pupils' answers, without second tries, the latest first."""
        return self._answers(sa.true())

    def misses(self, pupil_id: int | None = None) -> list[PupilAnswer]:
        whose = sa.true() if pupil_id is None else pupils.c.id == pupil_id
        return self._answers(whose & ~IS_RIGHT, MISSES_SEARCHED)

    def most_missed(self, misses: Iterable[PupilAnswer], most: int) -> list[list[PupilAnswer]]:
        """Returns a list for each of the `most` hands that were missed most, of all the answers to it."""
        return self._answers_like([alike[0] for alike in most_missed(misses)[:most]])

    def entries(self, challenge: Challenge) -> list[Entry]:
        named = sa.select(pupils.c.id, pupils.c.name).select_from(PUPILS_DECISIONS)
        with self.reading() as connection:
            return list(first_tries(connection, named.where(self._its_pupils, COUNTS), challenge).values())

    def hand(self, game_id: int, turn: int) -> OpenedHand:
        """Returns the hand at this turn of a pupil's game, with the whole class's answers to it."""
        in_game = {each.turn: each for each in self._answers(games.c.id == game_id)}
        found = self._answers_like([in_game[turn]]) if turn in in_game else []
        if not found:
            raise Illegal(_NO_SUCH_HAND)
        telling = most_telling(found[0])
        with self.reading() as connection:
            record = self._records(connection).get(telling.pupil)
        judged = past_decision(record, telling.game_id, telling.turn) if record else None
        if judged is None:
            raise Illegal(_NO_SUCH_HAND)
        later = [each for each in in_game if each > turn and telling.challenge]
        return OpenedHand(game_id, turn, judged, found[0], min(later, default=None))

    def assign(self, task: Task) -> None:
        title = task_title(task)
        with self.writing() as connection:
            work = assignments_of(connection, self.class_id)
            is_set = any(each.task.key == task.key for each in work)
            if is_set and isinstance(task, LessonTask | ChallengeTask):
                raise Illegal(f"{title} is set already.")
            if len(work) >= MOST_ASSIGNMENTS:
                raise Illegal(f"{MOST_ASSIGNMENTS} tasks are set, which is the limit. Take an old one back.")
            row = {"class_id": self.class_id, "task": checked_data(task), "set_at": time.time()}
            connection.execute(sa.insert(assignments), row)

    def withdraw(self, assignment_id: int) -> None:
        chosen = (assignments.c.class_id == self.class_id) & (assignments.c.id == assignment_id)
        with self.writing() as connection:
            if not connection.execute(sa.delete(assignments).where(chosen)).rowcount:
                raise Illegal("That work is not set for this class.")

    def remove(self, pupil_id: int) -> None:
        """Takes a pupil out of the class. They keep their record and code, unless they never signed in."""
        with self.writing() as connection:
            self._locked_pupil(connection, pupil_id)
            delete_unused_records(connection, pupils.c.id == pupil_id)
            connection.execute(sa.delete(pupils).where(pupils.c.id == pupil_id))

    def enrol(self, pasted: str) -> int:
        """Adds a pupil for each new name, one to a line, and returns how many. Any fault adds nobody."""
        with self.writing() as connection:
            return enrol(connection, self.class_id, pasted)

    def unused_codes(self) -> list[NamedCode]:
        """Lists the name and code of each pupil whom the teacher added, and who has not yet signed in."""
        codes = sa.select(pupils.c.name, learners.c.pupil_code).join(learners).order_by(pupils.c.id)
        with self.reading() as connection:
            rows = connection.execute(codes.where(self._its_pupils, learners.c.is_unclaimed))
            return [NamedCode(name, PUPIL_CODE.written(code)) for name, code in rows]

    def rename(self, pupil_id: int, name: str) -> None:
        """Renames a pupil in this class, and in their own record unless they are in another class too."""
        name = clean_name(name)
        with self.writing() as connection:
            pupil = self._locked_pupil(connection, pupil_id)
            classmates = (each.name for each in self._pupils(connection) if each.id != pupil_id)
            if name_that_looks_like(name, classmates):
                raise Illegal("Another pupil has that name. Add an initial.")
            connection.execute(sa.update(pupils).where(pupils.c.id == pupil_id).values(name=name))
            elsewhere = sa.exists().where(pupils.c.learner_id == pupil.learner_id, pupils.c.id != pupil_id)
            own_record = sa.update(learners).where(learners.c.id == pupil.learner_id, ~elsewhere)
            connection.execute(own_record.values(name=name))

    def let_back_in(self, pupil_id: int) -> None:
        """Lets a pupil sign in once with no code, on the browser where they were signed out."""
        with self.writing() as connection:
            learner_id = self._locked_pupil(connection, pupil_id).learner_id
            if person_with_id(connection, learner_id).teaches:
                raise Illegal("This pupil teaches a class, so only their own code opens their record.")
            away = sa.update(learners).where(learners.c.id == learner_id, learners.c.left_on.is_not(None))
            if not connection.execute(away.values(waits_there=True)).rowcount:
                raise Illegal(
                    "They are still signed in where they last played, and can see their code there."
                )

    def renew_pupil_code(self, pupil_id: int) -> str:
        """Gives a pupil a new code and returns it. It signs them out, in case the old one was stolen."""
        with self.writing() as connection:
            pupil = self._locked_pupil(connection, pupil_id)
            if not pupil.code_renewable:
                raise Illegal("This pupil has a record of their own, and has not let you renew its code.")
            code = PUPIL_CODE.unused(connection, learners.c.pupil_code)
            update_learner(connection, pupil.learner_id, pupil_code=code, code_from_teacher=True)
            update_learner(connection, pupil.learner_id, browser_hash=None, waits_there=False)
        return PUPIL_CODE.written(code)

    def renew_class_code(self) -> None:
        with self.writing() as connection:
            code = CLASS_CODE.unused(connection, classes.c.code)
            connection.execute(sa.update(classes).where(self._the_class).values(code=code))

    def close(self) -> None:
        with self.writing() as connection:
            delete_unused_records(connection, self._its_pupils)
            connection.execute(sa.delete(classes).where(self._the_class))

    @property
    def _the_class(self) -> sa.ColumnElement[bool]:
        return (classes.c.id == self.class_id) & (classes.c.teacher_id == self.teacher.id)

    @property
    def _its_pupils(self) -> sa.ColumnElement[bool]:
        return pupils.c.class_id == self.class_id

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Yields a connection to read with, or raises `NotYourClass` if the learner is not the teacher."""
        with self.teacher.reading() as connection:
            yield self._checked(connection)

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self.teacher.writing() as connection:
            yield self._checked(connection)

    def _checked(self, connection: sa.Connection) -> sa.Connection:
        if not any_row(connection, self._the_class):
            raise NotYourClass("Only a class's teacher can open it. This one is closed, or is not yours.")
        return connection

    def _locked_pupil(self, connection: sa.Connection, pupil_id: int) -> sa.Row[Any]:
        chosen = sa.select(pupils).where(self._its_pupils, pupils.c.id == pupil_id).with_for_update()
        pupil = connection.execute(chosen).first()
        if pupil is None:
            raise Illegal(_NO_SUCH_PUPIL)
        return pupil

    def _pupils(self, connection: sa.Connection) -> list[Pupil]:
        rows = connection.execute(sa.select(*pupils.c[Pupil._fields]).where(self._its_pupils))
        return sorted(map(Pupil._make, rows), key=lambda pupil: pupil.name.casefold())

    def _records(self, connection: sa.Connection) -> dict[int, Record]:
        """Returns the records by pupil. They hold more than a teacher may see, so never hand them out."""
        query = sa.select(learners, pupils.c.id.label("pupil")).join(pupils).where(self._its_pupils)
        return {row.pupil: as_record(self.teacher.database, row) for row in connection.execute(query).all()}

    def _answers(self, where: sa.ColumnElement[bool], most: int | None = None) -> list[PupilAnswer]:
        with self.reading() as connection:
            rows = connection.execute(_ANSWERS.where(self._its_pupils, where).limit(most))
            return list(map(PupilAnswer._make, rows))

    def _answers_like(self, some: Sequence[PupilAnswer]) -> list[list[PupilAnswer]]:
        found = by_hand(self._answers(decisions.c.cards.in_([each.cards for each in some])))
        return [found[each.hand] for each in some if each.hand in found]
