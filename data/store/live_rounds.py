"""A class's live round, as its teacher runs it and as a pupil answers it."""

import time
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec import structs
from sqlalchemy.exc import IntegrityError

from data.store.logs import add_to_own_part
from data.store.record import Record
from data.store.schema import learners, live_answers, live_rounds, pupils
from data.store.teaching import Teaching
from engine.errors import Illegal
from lessons.modes.live import LiveAnswers, judged_response, moved_on
from lessons.modes.rounds import response_in
from lessons.stored.events import GameEvent, Swap
from lessons.stored.games import Step
from lessons.stored.live import AnsweredLive, LiveSetup, LiveState
from lessons.stored.questions import Response
from lessons.stored.rounds import Pick
from lessons.stored.values import from_data, to_data

IDLE_SECONDS = 3600
"""A round counts as over once its teacher has done nothing in it for this long."""
_TOO_LATE = "That came too late: the class had moved on."


def _is_open() -> sa.ColumnElement[bool]:
    return ~live_rounds.c.is_over & (live_rounds.c.moved_at > time.time() - IDLE_SECONDS)


def _state_in(row: sa.Row[*tuple[Any, ...]]) -> LiveState:
    return structs.replace(from_data(row.state, LiveState), is_over=not row.is_open)


class RoomsAnswers(NamedTuple):
    """A live round and the counts of the class's answers, for the projector. It holds nobody's name."""

    state: LiveState
    turn: int
    """This counter goes up with each change of the round, and with each answer."""
    pupils: int
    """This counts only the pupils who have ever signed in."""
    responses: dict[int, Counter[Response]]
    """How many gave each response, by the index of the question."""


@dataclass(frozen=True)
class LiveTeaching:
    teaching: Teaching

    def latest(self) -> RoomsAnswers | None:
        class_id, in_class = self.teaching.class_id, pupils.c.class_id == self.teaching.class_id
        with self.teaching.reading() as connection:
            own = sa.select(live_rounds, _is_open().label("is_open")).filter_by(class_id=class_id)
            if (row := connection.execute(own).first()) is None:
                return None
            counting = sa.select(sa.func.count()).select_from(pupils.join(learners))
            count = connection.scalars(counting.where(in_class, ~learners.c.is_unclaimed)).one()
            responses: dict[int, Counter[Response]] = defaultdict(Counter)
            for answer in connection.execute(sa.select(live_answers).join(pupils).where(in_class)):
                responses[answer.number][tuple(answer.response)] += 1
        return RoomsAnswers(_state_in(row), row.turn + row.answers, count, responses)

    def start(self, state: LiveState) -> None:
        """Starts a new live round, which replaces the class's last one and clears its answers."""
        class_id = self.teaching.class_id
        with self.teaching.writing() as connection:
            if not self._write(connection, state):
                first = sa.insert(live_rounds).values(class_id=class_id, turn=1, answers=0, **_columns(state))
                connection.execute(first)
            own_pupils = sa.select(pupils.c.id).filter_by(class_id=class_id)
            connection.execute(sa.delete(live_answers).where(live_answers.c.pupil_id.in_(own_pupils)))

    def act(self, event: GameEvent) -> None:
        with self.teaching.writing() as connection:
            own = sa.select(live_rounds.c.state).filter_by(class_id=self.teaching.class_id)
            stored = connection.scalar(own)
            if stored is None:
                raise Illegal("No live round is on.")
            self._write(connection, moved_on(from_data(stored, LiveState), event))

    def _write(self, connection: sa.Connection, state: LiveState) -> bool:
        own = sa.update(live_rounds).filter_by(class_id=self.teaching.class_id)
        return bool(connection.execute(own.values(turn=live_rounds.c.turn + 1, **_columns(state))).rowcount)


def _columns(state: LiveState) -> dict[str, object]:
    return {"state": to_data(state), "moved_at": time.time(), "is_over": state.is_over}


class PupilsRound(NamedTuple):
    class_id: int
    pupil_id: int
    turn: int
    state: LiveState
    responses: dict[int, Response]
    """The pupil's own responses, by the index of the question."""


@dataclass(frozen=True)
class LiveLearning:
    record: Record

    def is_on(self) -> bool:
        """Says whether any of the pupil's classes has a round going."""
        return bool(self.record.rows(self._own_rounds(live_rounds.c.class_id).where(_is_open())))

    def latest(self) -> PupilsRound | None:
        """Returns the round that is going in one of the pupil's classes, or else the last that was."""
        is_open = _is_open().label("is_open")
        query = self._own_rounds(*live_rounds.c, is_open, pupils.c.id.label("pupil"))
        with self.record.reading() as connection:
            row = connection.execute(query.order_by(is_open.desc(), live_rounds.c.moved_at.desc())).first()
            if row is None:
                return None
            answers = connection.execute(sa.select(live_answers).filter_by(pupil_id=row.pupil))
            responses = {answer.number: tuple(answer.response) for answer in answers}
        return PupilsRound(row.class_id, row.pupil, row.turn, _state_in(row), responses)

    def _own_rounds(self, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
        joined = live_rounds.join(pupils, pupils.c.class_id == live_rounds.c.class_id)
        return sa.select(*columns).select_from(joined).where(pupils.c.learner_id == self.record.id)

    def answer(self, event: Swap | Pick) -> None:
        """Grades and stores the pupil's answer to the current question. A second answer is ignored.

        It raises `Illegal` if the teacher has already shown the answer or moved on.
        """
        round_ = self.latest()
        if not round_ or round_.state.is_shown or round_.state.is_over or event.token != round_.state.token:
            raise Illegal(_TOO_LATE)
        state = round_.state
        response = response_in(event, state.question)
        judged = judged_response(state.question, response)
        decision = structs.replace(judged.decision, seconds=event.thinking_time)
        own_part = LiveAnswers.mode, state.uid, LiveSetup(state.title)
        still_up = sa.update(live_rounds).filter_by(class_id=round_.class_id, turn=round_.turn)
        with suppress(IntegrityError), self.record.writing() as connection:
            if not connection.execute(still_up.values(answers=live_rounds.c.answers + 1)).rowcount:
                raise Illegal(_TOO_LATE)
            row = {"pupil_id": round_.pupil_id, "number": state.number, "response": response}
            connection.execute(sa.insert(live_answers), row)
            step = Step(AnsweredLive(state.question, response), decision)
            add_to_own_part(connection, self.record.id, own_part, [step], self.record.utc_offset)
