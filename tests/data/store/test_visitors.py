from datetime import UTC
from random import Random

import pytest
import sqlalchemy as sa

from data.errors import NotYours
from data.store import schema
from data.store.backups import export_backup
from data.store.merging import merge_games
from data.store.sheets import decisions_csv
from data.store.visitors import Visitors, new_token
from engine.errors import Illegal
from engine.rules import CLASSIC
from lessons.modes.practice import Run, new_run
from lessons.stored.practice import StartRun
from tests.data.store.test_record import act
from tests.support.learners import practice_log, sloppy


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
    act(here, "swap")
    with pytest.raises(Illegal, match="would be lost"):
        visitors.recover(code, token)
    way_back = visitors.new_recovery_code(here)
    visitors.recover(code, token)
    visitors.recover(way_back, token)
    assert visitors.known_by(token).latest_head(Run.mode)


USES = {
    "export": export_backup,
    "decisions": lambda record: decisions_csv(record, UTC),
    "settings": lambda record: record.change_settings(lambda own: own.with_rules(CLASSIC)),
    "rename": lambda record: record.rename("Mallory"),
    "code": lambda record: Visitors(record.database).new_recovery_code(record),
    "play": lambda record: record.start(Run.mode, new_run(StartRun(), record.settings, Random(1)), "x"),
    "import": lambda record: merge_games(record, [practice_log(sloppy(0.5), Random(2), 1e9, 5)]),
    "delete": lambda record: record.delete(),
}


def test_what_the_old_device_still_holds_can_do_nothing_after_a_move(database):
    visitors = Visitors(database)
    held = visitors.known_by(new_token())
    merge_games(held, [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    before = export_backup(held)
    visitors.recover(visitors.new_recovery_code(held), token := new_token())
    for use in USES.values():
        with pytest.raises(NotYours, match="no longer on this browser"):
            use(held)
    assert export_backup(visitors.known_by(token)) == before
