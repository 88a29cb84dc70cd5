import pytest
import sqlalchemy as sa

from data.store import schema
from data.store.visitors import Visitors, new_token
from engine.errors import Illegal
from lessons.modes.practice import Run
from tests.data.store.test_record import act


def test_each_browser_is_its_own_learner_and_no_secret_is_stored(database):
    visitors, first, second = Visitors(database), new_token(), new_token()
    act(visitors.known_by(first), "start")
    code = visitors.new_recovery_code(visitors.known_by(first))
    assert visitors.known_by(second).latest_head(Run.mode) is None
    assert visitors.known_by(second).game(visitors.known_by(first).latest_head(Run.mode).id) is None
    with database.reading() as connection:
        stored = str(connection.execute(sa.select(schema.learners)).all())
    assert not any(secret in stored for secret in (first, second, code, code.replace("-", "")))


def test_a_recovery_code_moves_a_record(database):
    visitors, old, new = Visitors(database), new_token(), new_token()
    mine = visitors.known_by(old)
    stale, code = visitors.new_recovery_code(mine), visitors.new_recovery_code(mine)
    for wrong, words in ((stale, "No record"), ("", "this has 0"), (code[1:], "this has 19")):
        with pytest.raises(Illegal, match=words):
            visitors.recover(wrong, new)
    visitors.known_by(new)
    visitors.recover(f" {code.lower().replace('0', 'o').replace('-', ' ')} ", new)
    assert visitors.known_by(new).id == mine.id != visitors.known_by(old).id


def test_recovering_never_strands_the_record_that_was_there(database):
    visitors, token = Visitors(database), new_token()
    here, code = visitors.known_by(token), visitors.new_recovery_code(visitors.known_by(new_token()))
    act(here, "start")
    with pytest.raises(Illegal, match="would be lost"):
        visitors.recover(code, token)
    way_back = visitors.new_recovery_code(here)
    visitors.recover(code, token)
    visitors.recover(way_back, token)
    assert visitors.known_by(token).latest_head(Run.mode)
