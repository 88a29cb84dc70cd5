"""The learners of a shared site, and signing them in and out. A browser's secret is stored as a hash.

Whoever is signed out can always come back: by their code, or, if they have none, on that same browser.
"""

import re
import secrets
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from data.store.codes import PUPIL_CODE, RECOVERY_CODE, Guesser, guess, hashed, kind_of
from data.store.database import Database
from data.store.learners import as_record, insert_learner
from data.store.profile import update_learner
from data.store.record import Record
from data.store.schema import classes, games, learners
from engine.errors import Illegal
from lessons.stored.names import FIRST_NAME
from lessons.stored.settings import Settings, salvaged_settings

_CLASS_TAUGHT = sa.select(sa.func.min(classes.c.name)).where(classes.c.teacher_id == learners.c.id)
_LAST_PLAYED = sa.select(sa.func.max(games.c.started_at)).where(games.c.learner_id == learners.c.id)
_PEOPLE = sa.select(learners, _CLASS_TAUGHT.label("teaches"), _LAST_PLAYED.label("last_played"))
_WAITING = _PEOPLE.filter_by(left_on=sa.bindparam("browser"), waits_there=True).order_by(learners.c.id)
# It is built once, since every move and every redraw runs it.
_ON_A_BROWSER = sa.select(learners).filter_by(browser_hash=sa.bindparam("browser"))


class Person(NamedTuple):
    """What the sign-in pages need to know of a record."""

    id: int
    name: str
    """The name is empty until they have given one."""
    teaches: str
    """This is the name of one of their classes, if they teach any."""
    has_pupil_code: bool
    has_recovery_code: bool
    last_played: float | None
    has_settings: bool

    @property
    def has_a_code(self) -> bool:
        return self.has_pupil_code or self.has_recovery_code

    @property
    def is_someone_unnamed(self) -> bool:
        """Says whether the record has an owner but no name. The next person must not give it theirs."""
        return not self.name and bool(self.teaches or self.has_a_code)

    @property
    def is_nobody(self) -> bool:
        """Says whether the record holds nothing at all, as when a browser first visits."""
        return not (self.name or self.teaches or self.has_a_code or self.last_played or self.has_settings)


def _person(row: sa.Row[Any]) -> Person:
    return Person(
        id=row.id,
        name="" if row.name == FIRST_NAME and row.pupil_code is None else row.name,
        teaches=row.teaches or "",
        has_pupil_code=row.pupil_code is not None,
        has_recovery_code=row.recovery_hash is not None,
        last_played=row.last_played,
        has_settings=salvaged_settings(row.settings) != Settings(),
    )


def person_with_id(connection: sa.Connection, learner_id: int) -> Person:
    return _person(connection.execute(_PEOPLE.where(learners.c.id == learner_id)).one())


def person_of(record: Record) -> Person:
    with record.reading() as connection:
        return person_with_id(connection, record.id)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(r"[A-Za-z0-9_-]{43}", text))


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def knows(self, token: str) -> bool:
        return bool(self._database.rows(_ON_A_BROWSER, browser=hashed(token)))

    def known_by(self, token: str, *, as_a_friend: bool = False) -> Record:
        """Returns the record that is signed in on a browser. If none is, it makes an empty one."""
        browser = hashed(token)
        if not (rows := self._database.rows(_ON_A_BROWSER, browser=browser)):
            new = {"is_visitor": True, "is_friend": as_a_friend, "browser_hash": browser}
            try:
                with self._database.writing() as connection:
                    rows = [insert_learner(connection, FIRST_NAME, **new)]
            except IntegrityError:  # Another tab was first.
                return self.known_by(token)
        return as_record(self._database, rows[0], browser)

    def new_recovery_code(self, record: Record) -> str:
        """Makes a recovery code for a record. Any earlier one stops working."""
        code = RECOVERY_CODE.new()
        record.update(recovery_hash=hashed(code))
        return RECOVERY_CODE.written(code)

    def owner_of(self, typed: str, guesser: Guesser) -> Person:
        """Returns the person whose pupil code or recovery code this is, or raises `Illegal`."""
        if kind_of(typed) == RECOVERY_CODE:
            code = RECOVERY_CODE.read(typed)
            has_it = learners.c.recovery_hash == hashed(code)
            wrong = "No record has that recovery code. Check it for typos."
        else:
            code = PUPIL_CODE.read(typed)
            has_it = learners.c.pupil_code == code
            wrong = "No pupil has that code. Check it for typos, or ask your teacher for a new one."
        row = guess(self._database, guesser, code, _PEOPLE.where(has_it))
        if row is None:
            raise Illegal(wrong)
        return _person(row)

    def sign_in(self, typed: str, guesser: Guesser) -> Person:
        """Moves a code's record to this browser, away from any other, and signs out whoever was here."""
        owner = self.owner_of(typed, guesser)
        with self._database.writing() as connection:
            _move_to(connection, hashed(guesser.token), owner.id)
        return owner

    def sign_out(self, record: Record) -> None:
        with record.writing() as connection:
            _sign_out(connection, record.id)

    def waiting_on(self, token: str) -> list[Person]:
        """Lists those who can sign in on this browser with no code."""
        return list(map(_person, self._database.rows(_WAITING, browser=hashed(token))))

    def take_up(self, learner_id: int, token: str) -> Person:
        """Signs in, with no code, someone whom `waiting_on` lists for this browser, and returns them."""
        with self._database.writing() as connection:
            row = connection.execute(_WAITING.filter_by(id=learner_id), {"browser": hashed(token)}).first()
            if row is None:
                raise Illegal("That record is no longer waiting on this browser.")
            _move_to(connection, hashed(token), learner_id)
        return _person(row)


def _move_to(connection: sa.Connection, browser: str, learner_id: int) -> None:
    present = connection.scalar(sa.select(learners.c.id).filter_by(browser_hash=browser).with_for_update())
    if present is not None and present != learner_id:
        _sign_out(connection, present)
    update_learner(
        connection, learner_id, browser_hash=browser, left_on=None, waits_there=False, is_unclaimed=False
    )


def _sign_out(connection: sa.Connection, learner_id: int) -> None:
    person = person_with_id(connection, learner_id)
    if person.is_nobody:
        connection.execute(sa.delete(learners).where(learners.c.id == learner_id, learners.c.is_visitor))
    browser, waits = learners.c.browser_hash, not person.has_a_code
    update_learner(connection, learner_id, left_on=browser, browser_hash=None, waits_there=waits)
