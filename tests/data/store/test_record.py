import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from data.store import schema
from data.store.learners import Learners
from data.store.sittings import RESULT_SECONDS, Sitting
from engine.cards.rules import CLASSIC, STANDARD
from engine.errors import Illegal, Unreadable
from lessons.modes.practice import Run, new_run
from lessons.stored.decks import EventCard
from lessons.stored.settings import Settings


def act(record, event, sitting=None):
    """`event` is what the page would send, or only its name."""
    sitting = sitting or Sitting.load(record, Run)
    event = Run.format.read_event({"do": event} if isinstance(event, str) else event)
    return bool(sitting.act(event, lambda choices: new_run(choices, record.settings, Random())))


def test_the_migrations_build_todays_tables(database):
    with database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_racing_tabs_start_one_run_and_score_one_swap(record):
    for event in ("start", {"do": "swap", "marks": [0]}):
        tabs = [Sitting.load(record, Run) for _ in range(8)]
        with ThreadPoolExecutor(8) as pool:
            done = list(pool.map(act, [record] * 8, [event] * 8, tabs))
        assert sorted(done) == [False] * 7 + [True]
    assert len(record.decision_rows("cards")) == 1


def test_an_event_from_a_stale_page_changes_nothing(record):
    act(record, "start")
    old = Sitting.load(record, Run).token
    act(record, "swap")
    act(record, "next")
    assert not act(record, {"do": "swap", "token": old})
    assert len(record.decision_rows("cards")) == 1


def test_an_earlier_sitting_is_reused_only_while_it_is_current(record):
    act(record, "start")
    earlier = Sitting.load(record, Run)
    assert Sitting.load(record, Run, earlier).game is earlier.game
    act(record, "swap")
    assert Sitting.load(record, Run, earlier).game.swapped


def test_new_rules_leave_a_run_alone(database, record):
    act(record, "start")
    record.change_settings(lambda own: own.with_rules(CLASSIC))
    record = Learners(database).current()
    assert (record.settings.rules.value, Sitting.load(record, Run).game.rules) == (CLASSIC, STANDARD)


def test_only_runs_played_out_count_as_finished(record):
    for event in ["start", "leave", "start", *["swap", "next"] * 5]:
        act(record, event)
    assert [each.length for each in record.finished(Run).values()] == [5]
    assert record.unfinished() == {}


def test_learners_have_their_own_records(database, record):
    learners = Learners(database)
    act(record, "start")
    other = learners.add("  Zoë   O'Neil; -- ")
    assert (learners.current().name, other.latest_head(Run.mode)) == ("Zoë O'Neil; --", None)
    assert other.game(record.latest_head(Run.mode).id) is None
    learners.choose(record.id)
    assert list(learners.current().unfinished()) == [Run.mode]


@pytest.mark.parametrize(
    ("name", "words"), [(" ", "empty"), ("x" * 41, "40"), ("PLAYER", "already"), ("a\0", "control")]
)
def test_bad_names_are_refused(database, record, name, words):
    with pytest.raises(Illegal, match=words):
        Learners(database).add(name)


def test_a_result_is_shown_for_half_an_hour_and_a_game_in_progress_for_ever(record, monkeypatch):
    def later():
        then = time.time() + RESULT_SECONDS + 1
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: then)
            return Sitting.load(record, Run).game

    act(record, "start")
    for _ in range(5):
        assert not later().left
        act(record, "swap")
        act(record, "next")
    assert (Sitting.load(record, Run).game.left, later().left) == (False, True)
    assert len(record.finished(Run)) == 1


@pytest.mark.parametrize(
    ("text", "year"), [("half an emoji: \ud83d", 1950), ("too late", 10**20)], ids=["text", "year"]
)
def test_settings_that_could_not_be_read_again_are_never_saved(record, text, year):
    deck = (*(EventCard(f"Event {number}", 1900 + number) for number in range(20)), EventCard(text, year))
    with pytest.raises(Unreadable, match=r"own_deck\[20\]"):
        record.change_settings(lambda own: Settings(own_deck=deck))
    record.change_settings(lambda own: Settings(own_deck=deck[:-1]))
    assert Learners(record.database).current().settings.own_deck == deck[:-1]
