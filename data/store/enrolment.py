"""Pupils whom a teacher has added by name. Each has an empty record, and a code that opens it."""

import re
import time
from typing import NamedTuple

import sqlalchemy as sa

from data.store.classes import MOST_PUPILS
from data.store.codes import PUPIL_CODE
from data.store.learners import insert_learner
from data.store.schema import classes, learners, pupils
from engine.errors import Illegal
from lessons.stored.names import as_it_looks, clean_name
from lessons.wording.names import isolated

_WORDS_OF_HEADINGS = {
    "name", "names", "surname", "forename", "first", "last", "full", "pupil", "pupils", "student", "students",
}  # fmt: skip


class NamedCode(NamedTuple):
    name: str
    code: str


def enrol(connection: sa.Connection, class_id: int, pasted: str) -> int:
    """Adds a pupil, with an empty record and a code, for each new name in the text. Returns how many."""
    names = _names_in(pasted)
    # Locked, so that a pupil who joins meanwhile can't take one of the names.
    connection.execute(sa.select(classes.c.id).filter_by(id=class_id).with_for_update())
    present = connection.scalars(sa.select(pupils.c.name).filter_by(class_id=class_id)).all()
    taken = set(map(as_it_looks, present))
    new = [name for look, name in names.items() if look not in taken]
    if not new:
        raise Illegal("They are all in the class already.")
    if len(present) + len(new) > MOST_PUPILS:
        raise Illegal(f"That would make {len(present) + len(new):,} pupils, and the limit is {MOST_PUPILS}.")
    for name in new:
        code = PUPIL_CODE.unused(connection, learners.c.pupil_code)
        learner = insert_learner(
            connection, name, is_visitor=True, pupil_code=code, code_from_teacher=True, is_unclaimed=True
        )
        place = {"class_id": class_id, "learner_id": learner.id, "name": name}
        connection.execute(sa.insert(pupils).values(**place, joined_at=time.time(), code_renewable=True))
    return len(new)


def _names_in(pasted: str) -> dict[str, str]:
    """Reads a name from each line that is not blank, and raises `Illegal` if two look alike.

    It returns the names, each keyed by the form that `as_it_looks` gives it.
    """
    names: dict[str, str] = {}
    for number, line in enumerate(pasted.splitlines(), 1):
        if not as_it_looks(line) or (not names and _is_a_heading(line)):
            continue
        try:
            name = clean_name(line)
        except Illegal as error:
            raise Illegal(f"Line {number}: {error} Put one name on each line.") from None
        if as_it_looks(name) in names:
            raise Illegal(f"Line {number}: {isolated(name)} is on the list twice. Add an initial.")
        names[as_it_looks(name)] = name
    if not names:
        raise Illegal("Paste the names first, one to a line.")
    return names


def _is_a_heading(line: str) -> bool:
    words = set(re.findall(r"\w+", line.casefold()))
    return bool(words) and words <= _WORDS_OF_HEADINGS
