"""A stored tally must always give what adding up the whole record gives."""

import time
from random import Random

import msgspec
import pytest
import sqlalchemy as sa

from data.store import history, tallies
from data.store.record import Record
from data.store.schema import games
from data.store.schema import tallies as stored
from data.store.whole_log import whole_log
from engine.errors import Unreadable
from lessons.grading.rating import QuizAnswer, last_rating
from lessons.modes.course.reading import course
from tests.support import add_games
from tests.support.learners import NOW, practice_log, quiz_log, sloppy, three_months
from tests.support.random_play import game_pages, play_page


@pytest.fixture(autouse=True)
def _always_stored(monkeypatch):
    monkeypatch.setattr(tallies, "_WORTH_STORING", 1)


def totals(record):
    now = NOW.replace(year=2090)
    return (
        history.current_rating(record),
        history.review_plan(record, now),
        history.mastery_of(record).strengths,
        history.days_played(record, now),
        whole_log(record, now).to_csv(),
    )


def from_scratch(record):
    with record.writing() as connection:
        connection.execute(sa.delete(stored))
    return totals(record)


def test_games_played_side_by_side_are_counted_once_each(record):
    rng, pages = Random(1), game_pages(course()["rankings"])
    for mode in ("practice", "quiz", "today", "drills", "review", "course") * 3:
        list(play_page(pages[mode], record, rng, presses=5))
        kept_up = totals(record)
    assert kept_up[2] and kept_up == from_scratch(record)


def test_an_import_of_older_games_and_a_game_set_aside_both_show(record):
    older, newer = (played := three_months(Random(1), first_day=86))[:4], played[4:]
    add_games(record, newer)
    first = totals(record)
    add_games(record, older)
    second = totals(record)
    assert first != second == from_scratch(record)
    _spoil_a_game(record)
    assert second != totals(record) == from_scratch(record)


def test_answers_stamped_in_the_future_are_not_taken_for_the_latest(record):
    rng, now = Random(1), time.time()
    add_games(record, [quiz_log(sloppy(1), rng, now + 300 * 86_400)])
    after_the_misses = history.current_rating(record)
    add_games(record, [later := quiz_log(sloppy(0), rng, now - 100)])
    answers = (
        QuizAnswer(step.decision.difficulty, step.decision.grade, 0, False)
        for step in later.log.moves
        if step.decision
    )
    assert history.current_rating(record) == last_rating(answers, after_the_misses)


def _spoil_a_game(record):
    (game_id,) = record.decision_rows("game_id")[-1]
    with record.writing() as connection:
        connection.execute(sa.update(games).where(games.c.id == game_id).values(setup={}))
    with pytest.raises(Unreadable):
        record.game(game_id)


def test_a_page_reads_no_decision_that_a_tally_holds(record, monkeypatch):
    add_games(record, played := [practice_log(sloppy(0.5), Random(1), NOW.timestamp())])
    totals(record)
    add_games(record, played)  # It adds nothing, so the tallies stay.
    read, decision_rows = [], Record.decision_rows

    def watched(*arguments, **options):
        read.append(decision_rows(*arguments, **options))
        return read[-1]

    monkeypatch.setattr(Record, "decision_rows", watched)
    totals(record)
    assert read and not any(read)


def test_a_damaged_tally_is_made_again_and_all_go_with_their_learner(record):
    add_games(record, [practice_log(sloppy(0.5), Random(1), NOW.timestamp())])
    expected = totals(record)
    for body in (b"\xc1", msgspec.msgpack.encode({"total": b"nonsense", "last_game": 99})):
        with record.writing() as connection:
            assert connection.execute(sa.update(stored).values(body=body)).rowcount >= 5
        assert totals(record) == expected
    record.delete()
    with record.database.reading() as connection:
        assert connection.execute(sa.select(stored)).all() == []
