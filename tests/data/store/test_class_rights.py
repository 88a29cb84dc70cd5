"""Every read and action of a class, by everyone who is not its teacher."""

from datetime import UTC
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from data.errors import NotYourClass, NotYours
from data.store import schema
from data.store.class_sheet import class_csv
from data.store.classes import Classes
from data.store.codes import Guesser
from data.store.live_rounds import LiveTeaching
from data.store.teaching import Teaching
from data.store.visitors import Visitors, new_token
from engine.errors import Illegal
from lessons.modes.challenges import challenge_task, new_challenge
from lessons.stored.live import LiveState
from lessons.stored.tasks import QuizTask
from tests.support.classroom import joins, new_class, pupil_id, try_challenge, visitor

CHALLENGE = new_challenge("x", "quiz", length=1)
# In an order in which the teacher can do them all.
EVERYTHING = {
    "register": lambda teaching, of: teaching.register(),
    "work_done": lambda teaching, of: teaching.work_done(),
    "pupil": lambda teaching, of: teaching.pupil(of.pupil),
    "skills": lambda teaching, of: teaching.skills(),
    "answers": lambda teaching, of: teaching.answers(),
    "misses": lambda teaching, of: teaching.misses(of.pupil),
    "most_missed": lambda teaching, of: teaching.most_missed([of.miss], 1),
    "entries": lambda teaching, of: teaching.entries(CHALLENGE),
    "hand": lambda teaching, of: teaching.hand(of.miss.game_id, of.miss.turn),
    "the CSV": lambda teaching, of: class_csv(teaching, UTC),
    "reading": lambda teaching, of: LiveTeaching(teaching).latest(),
    "writing": lambda teaching, of: LiveTeaching(teaching).start(LiveState("live-1", "Empty", ())),
    "enrol": lambda teaching, of: teaching.enrol("Dee"),
    "unused_codes": lambda teaching, of: teaching.unused_codes(),
    "assign": lambda teaching, of: teaching.assign(QuizTask("kicker")),
    "withdraw": lambda teaching, of: teaching.withdraw(of.assignment),
    "rename": lambda teaching, of: teaching.rename(of.pupil, "Ada L"),
    "let_back_in": lambda teaching, of: teaching.let_back_in(of.pupil),
    "renew_pupil_code": lambda teaching, of: teaching.renew_pupil_code(of.pupil),
    "renew_class_code": lambda teaching, of: teaching.renew_class_code(),
    "remove": lambda teaching, of: teaching.remove(of.pupil),
    "close": lambda teaching, of: teaching.close(),
}


@pytest.fixture
def school(database):
    teaching, rival = new_class(visitor(database)), visitor(database)
    teaching.assign(challenge_task(CHALLENGE))
    ada, removed = joins(teaching, "Ada"), joins(teaching, "Gone")
    for each in (ada, removed):
        try_challenge(each.record, CHALLENGE, "x")
    removed_miss, miss = teaching.misses()
    teaching.remove(removed_miss.pupil)
    Visitors(database).sign_out(ada.record)
    return SimpleNamespace(
        teaching=teaching,
        other_class=new_class(rival),
        outsiders={
            "stranger": visitor(database),
            "pupil": joins(teaching, "Ben"),
            "removed": removed,
            "teacher": rival,
        },
        pupil=pupil_id(teaching, "Ada"),
        assignment=teaching.register().work[0].id,
        miss=miss,
        removed_miss=removed_miss,
    )


def everything_stored(database):
    with database.reading() as connection:
        return [connection.execute(sa.select(table)).all() for table in schema.metadata.sorted_tables]


def test_nothing_is_left_out_of_these_tests():
    assert {name for name in vars(Teaching) if not name.startswith("_")} == EVERYTHING.keys() - {"the CSV"}
    own = {
        "taught",
        "joined",
        "assignment_ids",
        "rename",
        "start",
        "with_code",
        "join",
        "leave",
        "pupil_code",
        "allow_renewing",
    }
    assert {name for name in vars(Classes) if not name.startswith("_")} == own  # None names another learner.


def test_only_the_teacher_can(database, school):
    before = everything_stored(database)
    for who, outsider in school.outsiders.items():
        for attempt in EVERYTHING.values():
            with pytest.raises(NotYourClass):
                attempt(Teaching(outsider.record, school.teaching.class_id), school)
        seen = repr([outsider.classes.taught(), outsider.classes.joined()])
        assert ("Ada" in seen, "Challenge" in seen) == (False, who == "pupil")
        if who != "pupil":
            with pytest.raises(Illegal, match="not in that class"):
                outsider.classes.leave(school.teaching.class_id)
    assert everything_stored(database) == before
    for attempt in EVERYTHING.values():
        attempt(school.teaching, school)
    for attempt in EVERYTHING.values():
        with pytest.raises(NotYourClass):
            attempt(school.teaching, school)


def test_ids_from_another_class_or_of_a_removed_pupil_lead_nowhere(database, school):
    removed = SimpleNamespace(pupil=school.removed_miss.pupil, miss=school.removed_miss, assignment=0)
    before = everything_stored(database)
    for teaching, of in ((school.other_class, school), (school.teaching, removed)):
        for name in ("pupil", "hand", "withdraw", "rename", "let_back_in", "renew_pupil_code", "remove"):
            with pytest.raises(Illegal):
                EVERYTHING[name](teaching, of)
        assert teaching.misses(of.pupil) == []
    assert [
        EVERYTHING[name](school.other_class, school) for name in ("answers", "most_missed", "entries")
    ] == [[]] * 3
    assert b"Gone" not in class_csv(school.teaching, UTC)
    assert everything_stored(database) == before


def test_a_page_left_open_loses_the_right_when_the_teachers_record_moves(database, school):
    visitors = Visitors(database)
    visitors.sign_in(visitors.new_recovery_code(school.teaching.teacher), Guesser(new_token()))
    for attempt in EVERYTHING.values():
        with pytest.raises(NotYours):
            attempt(school.teaching, school)
