"""The learners of a shared site, each known by their browser's secret, which is stored as a hash."""

import re
import secrets

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.errors import RecordInTheWay
from data.store.codes import PUPIL_CODE, RECOVERY_CODE, Guesser, guess, hashed
from data.store.database import Database
from data.store.learners import FIRST_NAME, as_record, insert_learner
from data.store.record import Record
from data.store.schema import classes, games, learners, moves, pupils
from engine.errors import Illegal

_WOULD_BE_LOST = (
    "This browser has a record of its own, which would be lost. In Settings, make its recovery code first, "
    "or delete that record under Your data."
)
_BY_BROWSER = sa.select(learners).where(learners.c.browser_hash == sa.bindparam("hash"))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(r"[A-Za-z0-9_-]{43}", text))


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known_by(self, token: str) -> Record:
        """A browser's first visit makes its learner."""
        with self._database.reading() as connection:
            row = connection.execute(_BY_BROWSER, {"hash": hashed(token)}).first()
        if row is None:
            try:
                with self._database.writing() as connection:
                    row = insert_learner(connection, FIRST_NAME, hashed(token))
            except IntegrityError:  # Another tab was first.
                return self.known_by(token)
        return as_record(self._database, row, row.browser_hash)

    def new_recovery_code(self, record: Record) -> str:
        """Any earlier code stops working."""
        code = RECOVERY_CODE.new()
        with record.writing() as connection:
            connection.execute(
                sa.update(learners).where(learners.c.id == record.id).values(recovery_hash=hashed(code))
            )
        return RECOVERY_CODE.written(code)

    def recover(self, code: str, token: str, address: str = "") -> None:
        """Moves a record to this browser, and away from the one that had it."""
        if not self._bring(
            learners.c.recovery_hash == hashed(RECOVERY_CODE.read(code)), Guesser(token, address)
        ):
            raise Illegal("No record has that recovery code. Check it for slips.")

    def sign_in(self, code: str, guesser: Guesser, *, discarding: bool = False) -> None:
        """The same, by a pupil's code. `discarding` gives up games that this browser has no code for."""
        if not self._bring(learners.c.pupil_code == PUPIL_CODE.read(code), guesser, discarding=discarding):
            raise Illegal("No pupil has that code. Check it for slips, or ask your teacher for a new one.")

    def _bring(
        self, has_the_code: sa.ColumnElement[bool], guesser: Guesser, *, discarding: bool = False
    ) -> bool:
        browser = hashed(guesser.token)

        def move(connection: sa.Connection) -> int | None:
            wanted: int | None = connection.scalar(sa.select(learners.c.id).where(has_the_code))
            if wanted is not None:
                _make_room(connection, browser, wanted, discarding=discarding)
                connection.execute(
                    sa.update(learners).where(learners.c.id == wanted).values(browser_hash=browser)
                )
            return wanted

        return guess(self._database, guesser, move) is not None


def has_made_a_move(connection: sa.Connection, learner_id: int) -> bool:
    """A game that was only opened is nothing to lose."""
    made = sa.select(moves.c.turn).join(games).where(games.c.learner_id == learner_id)
    return bool(connection.scalar(sa.select(made.exists())))


def _make_room(connection: sa.Connection, browser: str, wanted: int, *, discarding: bool) -> None:
    """The browser's own record is let go if a code can bring it back, and otherwise deleted."""
    here = learners.c.browser_hash == browser
    present = connection.execute(sa.select(learners).where(here, learners.c.id != wanted)).first()
    if present and present.recovery_hash is None and present.pupil_code is None:
        owners = classes.c.teacher_id, pupils.c.learner_id
        if any(connection.scalar(sa.select(sa.exists().where(owner == present.id))) for owner in owners):
            raise Illegal(_WOULD_BE_LOST)
        if has_made_a_move(connection, present.id) and not discarding:
            raise RecordInTheWay(_WOULD_BE_LOST)
        connection.execute(sa.delete(learners).where(here))
    connection.execute(sa.update(learners).where(here).values(browser_hash=None))
