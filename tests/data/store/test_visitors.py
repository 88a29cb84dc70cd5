from datetime import UTC
from random import Random

import pytest
import sqlalchemy as sa

from data.errors import NotYours
from data.store import schema
from data.store.backups import export_backup
from data.store.codes import Guesser
from data.store.learners import Learners
from data.store.sheets import decisions_csv
from data.store.visitors import Visitors, new_token
from engine.cards.rules import CLASSIC
from engine.errors import Illegal
from lessons.modes.practice import Run, new_run
from lessons.stored.practice import StartRun
from tests.data.store.test_record import act
from tests.support import add_games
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
    for wrong, words in ((stale, "No record"), ("", "Type a code"), (code[1:], "it has 19")):
        with pytest.raises(Illegal, match=words):
            visitors.sign_in(wrong, Guesser(new))
    visitors.known_by(new)
    visitors.sign_in(f" {code.lower().replace('0', 'o').replace('-', ' ')} ", Guesser(new))
    assert visitors.known_by(new).id == mine.id != visitors.known_by(old).id


def test_a_record_with_no_code_waits_on_its_own_browser_and_on_no_other(database):
    visitors, token, elsewhere = Visitors(database), new_token(), new_token()
    here, code = visitors.known_by(token), visitors.new_recovery_code(mine := visitors.known_by(new_token()))
    act(here, "start")
    act(here, "swap")
    before = export_backup(here)
    visitors.sign_in(code, Guesser(token))
    assert (visitors.known_by(token).id, visitors.waiting_on(elsewhere)) == (mine.id, [])
    with pytest.raises(Illegal, match="no longer waiting"):
        visitors.take_up(here.id, elsewhere)
    (waiting,) = visitors.waiting_on(token)
    visitors.take_up(waiting.id, token)
    assert export_backup(visitors.known_by(token)) == before
    assert visitors.waiting_on(token) == []  # The other has a code, and only that opens it.


def test_a_visitor_is_never_the_computers_learner_unless_the_owner_says_so(database):
    learners, visitors, token = Learners(database), Visitors(database), new_token()
    owner = learners.current()
    act(guest := visitors.known_by(token), "start")
    visitors.known_by(new_token())
    assert (learners.current().id, len(learners.everyone()), learners.named("Player").id) == (
        owner.id,
        1,
        owner.id,
    )
    with pytest.raises(Illegal, match="2 visitors have that name"):
        learners.visitor_named("Player")
    (offered,) = learners.visitors_to_adopt()
    assert (learners.adopt(offered.id).name, learners.current().id) == ("Player 2", guest.id)
    assert visitors.known_by(token).id == guest.id


USES = {
    "export": export_backup,
    "decisions": lambda record: decisions_csv(record, UTC),
    "settings": lambda record: record.change_settings(lambda own: own.with_rules(CLASSIC)),
    "rename": lambda record: record.rename("Mallory"),
    "code": lambda record: Visitors(record.database).new_recovery_code(record),
    "play": lambda record: record.start(Run.mode, new_run(StartRun(), record.settings, Random(1)), "x"),
    "import": lambda record: add_games(record, [practice_log(sloppy(0.5), Random(2), 1e9, 5)]),
    "sign out": lambda record: Visitors(record.database).sign_out(record),
    "delete": lambda record: record.delete(),
}


def test_what_the_old_device_still_holds_can_do_nothing_after_a_move(database):
    visitors = Visitors(database)
    held = visitors.known_by(new_token())
    add_games(held, [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    before = export_backup(held)
    visitors.sign_in(visitors.new_recovery_code(held), Guesser(token := new_token()))
    for use in USES.values():
        with pytest.raises(NotYours, match="no longer on this browser"):
            use(held)
    assert export_backup(visitors.known_by(token)) == before
