"""What may not happen when a name is typed under a class's link."""

import pytest

from data.store.visitors import person_of
from engine.errors import Illegal
from tests.support.classroom import joins, new_class, visitor


@pytest.fixture
def teaching(database):
    return new_class(visitor(database))


def join(person, teaching, name):
    person.classes.join(teaching.register().code, name, person.browser)


def test_a_pupil_cannot_name_the_teacher_who_is_signed_in(database, teaching):
    teacher = visitor(database)
    new_class(teacher)
    with pytest.raises(Illegal, match="signed in here"):
        join(teacher, teaching, "Eve")
    assert (person_of(teacher.record).name, teacher.classes.pupil_code()) == ("", None)


def test_a_teacher_who_leaves_their_last_class_has_no_pupil_code(database, teaching):
    teacher = visitor(database)
    new_class(teacher)
    teacher.classes.rename("Amy")
    join(teacher, teaching, "Amy")
    assert teacher.classes.pupil_code()
    teacher.classes.leave(teacher.classes.joined()[0].id)
    assert teacher.classes.pupil_code() is None


def test_a_pupil_code_never_becomes_a_name(database, teaching):
    code = joins(teaching, "Sam").classes.pupil_code()
    for typed in (code, code.lower().replace("-", ""), "F4B8-DGT2"):
        with pytest.raises(Illegal, match="looks like a pupil code"):
            join(visitor(database), teaching, typed)
    join(visitor(database), teaching, "Anna-Lena")
    assert [each.name for each in teaching.register().pupils] == ["Anna-Lena", "Sam"]
