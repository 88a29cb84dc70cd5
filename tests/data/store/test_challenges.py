from random import Random

import pytest

from data.store.backups import export_backup, import_backup
from data.store.challenges import count_as_try, entries_for, recent_challenges, tries_at
from data.store.history import current_rating
from data.store.sittings import Sitting
from lessons.grading.rating import FIRST_RATING
from lessons.modes.challenges import challenge_from, new_challenge
from lessons.modes.practice import new_run
from lessons.modes.registry import MODES
from lessons.stored.events import Leave
from lessons.stored.practice import StartRun
from lessons.stored.settings import Settings
from tests.support import backup_from
from tests.support.classroom import play, play_on, try_challenge, visitor

PRACTICE, QUIZ = (new_challenge("club", mode, length=3) for mode in ("practice", "quiz"))


def named(database, name):
    record = visitor(database).record
    record.rename(name)
    return record


def board(record, challenge):
    return {entry.name: entry.card.signs for entry in entries_for(record, challenge)}


@pytest.mark.parametrize("challenge", [PRACTICE, QUIZ], ids=lambda each: each.mode)
def test_those_who_have_finished_see_first_tries_with_their_hints(database, challenge):
    ada, ben, cy = (named(database, name) for name in ("Ada", "Ben", "Cy"))
    try_challenge(ada, challenge, "rxh")
    try_challenge(ada, challenge, "rrr")
    try_challenge(ben, challenge, "rr")
    assert (board(ada, challenge), board(ben, challenge), board(cy, challenge)) == (
        {"Ada": "✓ ✗ (✓)"},
        {},
        {},
    )
    play_on(ben, challenge.mode, "x")
    try_challenge(cy, challenge, "").act(Leave(), None)
    try_challenge(cy, challenge, "rrr")
    assert board(cy, challenge) == {"Ada": "✓ ✗ (✓)", "Ben": "✓ ✓ ✗"}
    assert (current_rating(ada), recent_challenges(ada, 9)) == (FIRST_RATING, [challenge])


def test_an_unfinished_try_waits_behind_other_games(database):
    record = visitor(database).record
    try_challenge(record, PRACTICE, "x")
    play(record, "practice", new_run(StartRun(1), Settings(), Random(1)), "r")
    try_challenge(record, PRACTICE, "rr")
    assert [each.card.signs for each in tries_at(record, PRACTICE)] == ["✗ ✓ ✓"]
    assert play(record, "practice", new_run(StartRun(2), Settings(), Random(1)), "r").game.length == 2


def test_a_run_is_its_makers_first_try(database):
    ada, ben = named(database, "Ada"), named(database, "Ben")
    sitting = play(ada, "practice", new_run(StartRun(2), Settings(), Random(1)), "rx")
    made = challenge_from(sitting.game)
    count_as_try(ben, made, sitting.head.id)
    count_as_try(ada, new_challenge("club", "practice", hands=[made.hands[0].value]), sitting.head.id)
    assert recent_challenges(ada, 9) == recent_challenges(ben, 9) == []
    count_as_try(ada, made, sitting.head.id)
    try_challenge(ben, made, "rr")
    assert board(ben, made) == {"Ada": "✓ ✗", "Ben": "✓ ✓"}


def test_what_is_imported_has_no_place_and_gives_no_second_first_try(database):
    ada, at_home, copy = (named(database, name) for name in ("Ada", "Home", "Copy"))
    try_challenge(ada, QUIZ, "r")
    import_backup(at_home, backup_from(export_backup(ada)))
    play_on(at_home, "quiz", "rr")
    for record in (ada, copy):
        import_backup(record, backup_from(export_backup(at_home)))
    assert Sitting.load(ada, MODES["quiz"]).game.finished
    try_challenge(copy, QUIZ, "rrr")
    assert [each.is_first for each in tries_at(copy, QUIZ)] == [True, False]
    assert board(copy, QUIZ) == {}
