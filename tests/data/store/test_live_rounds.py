import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import sqlalchemy as sa
from msgspec import structs

from data.errors import NotYourClass
from data.shipped.solution import shipped_solution
from data.store.backups import export_backup
from data.store.classes import MOST_PUPILS
from data.store.database import Database
from data.store.learners import Learners
from data.store.live_rounds import IDLE_SECONDS, LiveLearning, LiveTeaching
from data.store.schema import learners
from data.store.teaching import Teaching
from data.store.visitors import Visitors
from engine.errors import Illegal
from lessons.modes.live import TOPICS, new_live_round
from lessons.stored.events import Leave, Next
from lessons.stored.live import GoBack, ShowAnswer, StartLive, TryTheDraw
from lessons.stored.settings import Settings
from tests.support import answering, backup_from, right_answer, wrong_answer
from tests.support.classroom import joins, new_class, pupil_id, visitor
from tests.support.random_play import text_in
from trainer.pages.classes import live_pupil, live_teacher
from trainer.pages.classes.projector import projected


def start(teaching, **choices):
    live = LiveTeaching(teaching)
    live.start(new_live_round(StartLive(**choices), Settings(), Random(1), shipped_solution))
    return live


def presses(live, event):
    live.act(structs.replace(event, token=live.latest().state.token))


def answers(pupil, respond=right_answer):
    state = LiveLearning(pupil.record).latest().state
    event = answering(state.question, respond(state.question))
    LiveLearning(pupil.record).answer(structs.replace(event, token=state.token))


def on_the_projector(live):
    return text_in(live_teacher.projected(live.latest()).tree)


def on_the_device(pupil):
    return text_in(live_pupil.showing(pupil.record).scene.tree)


def test_forty_pupils_who_answer_at_once_lose_none_and_count_once(database):
    teaching = new_class(visitor(database))
    pupils, live = (
        [joins(teaching, f"Pupil {number}") for number in range(40)],
        start(teaching, topic="kicker"),
    )
    with ThreadPoolExecutor(40) as pool:
        list(pool.map(answers, [*pupils, *pupils[:10]]))
    assert "40 of 40 answered" in on_the_projector(live)
    assert [len(each.record.decision_rows("turn")) for each in pupils] == [1] * 40


def test_the_answer_waits_for_the_teacher_and_the_projector_names_nobody(database):
    teaching = new_class(visitor(database))
    ann, ben, cy = (joins(teaching, name) for name in ("Annika", "Benedict", "Cyrano"))
    live = start(teaching, hands="Ks Kd Ac 5h 3d\n5h 6h 7h 8h Kd", goal="points")
    answers(ann), answers(ben, wrong_answer)
    shown = [on_the_projector(live), on_the_device(ann), on_the_device(ben)]
    assert not any(sign in each for sign in "✓✗" for each in shown) and "2 of 3 answered" in shown[0]
    presses(live, ShowAnswer())
    with pytest.raises(Illegal, match="too late"):
        answers(cy)
    board = on_the_projector(live)
    presses(live, TryTheDraw())
    shown.append(board := board + on_the_projector(live))
    assert all(
        each in board for each in ("What 2 pupils kept", "✓", "✗", "times in 1,000", "Points, on average")
    )
    assert "✓" in on_the_device(ann) and "✗" in on_the_device(ben) and "No answer" in on_the_device(cy)
    presses(live, Next()), presses(live, GoBack())
    assert "What 2 pupils kept" in on_the_projector(live) and "No answer" in on_the_device(cy)
    presses(live, Next()), presses(live, Next())
    assert [each.asked for row in teaching.skills()[1]["In live rounds"].values() for each in row] == [
        1,
        1,
        0,
    ]
    shown.append(text_in(live_teacher.starting(teaching.register(), Settings(), live.latest()).tree))
    assert "50%" in shown[-1] and "1 of 1" in on_the_device(ann)
    assert not any(name in each for name in ("Annika", "Benedict", "Cyrano") for each in shown)


def test_answers_count_in_the_records_the_grid_and_the_misses(database):
    teaching = new_class(visitor(database))
    ann, ben, live = joins(teaching, "Ann"), joins(teaching, "Ben"), start(teaching, topic="name 1")
    for _ in range(3):
        answers(ann), answers(ben, wrong_answer)
        presses(live, Next())
    grid = teaching.skills()[1]
    live_rows = grid.pop("In live rounds").values()
    for cells in (live_rows, [row for rows in grid.values() for row in rows.values()]):
        for column, right in enumerate((3, 0)):
            assert (sum(row[column].right for row in cells), sum(row[column].asked for row in cells)) == (
                right,
                3,
            )
    assert [len(game.log["moves"]) for game in backup_from(export_backup(ben.record)).games] == [3]
    [miss, *_] = teaching.misses()
    opened = projected(teaching.class_id, {}, teaching.hand(miss.game_id, miss.turn), shows_answer=True)
    assert "1 of 2 missed it" in text_in(opened.tree)


def test_every_topic_can_be_asked_answered_and_shown(tmp_path):
    teaching = new_class(visitor(Database(tmp_path / "trainer.db")))
    ann, ben = joins(teaching, "Ann"), joins(teaching, "Ben")
    for topic in TOPICS:
        live = start(teaching, topic=topic)
        assert "0 of 2 answered" in on_the_projector(live) and "1 of" in on_the_device(ann)
        answers(ann), answers(ben, wrong_answer)
        assert "Your answer is in" in on_the_device(ben)
        presses(live, ShowAnswer())
        assert "What 2 pupils" in (board := on_the_projector(live)) and "✓" in on_the_device(ann)
        presses(live, TryTheDraw())
        assert ("The rest is luck" in on_the_projector(live)) == ("Draw 1,000 times" in board)
    assert len(ann.record.decision_rows("turn")) == len(TOPICS) and backup_from(export_backup(ann.record))


def test_only_the_teacher_runs_a_round_and_only_pupils_see_it(database, monkeypatch):
    teaching = new_class(visitor(database))
    ann, stranger, live = joins(teaching, "Ann"), visitor(database), start(teaching)
    for use in (
        lambda each: each.latest(),
        lambda each: each.act(Leave()),
        lambda each: each.start(live.latest().state),
    ):
        with pytest.raises(NotYourClass):
            use(LiveTeaching(Teaching(ann.record, teaching.class_id)))
    assert LiveLearning(ann.record).is_on() and LiveLearning(stranger.record).latest() is None
    with pytest.raises(Illegal, match="moved on"):
        live.act(Next(token="an older one"))
    later = time.time() + IDLE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert not LiveLearning(ann.record).is_on() and live.latest().state.is_over


def test_a_pasted_list_gives_codes_that_open_places_in_the_class(database):
    teaching = new_class(visitor(database))
    joins(teaching, "Cy")
    assert teaching.enrol("\ufeffFirst name\tSurname\r\nAda\tLovelace\r\n\r\n Ben\u00a0K \r\ncy\r\n=Dee") == 3
    ada, ben, _ = codes = teaching.unused_codes()
    assert [each.name for each in codes] == ["Ada Lovelace", "Ben K", "=Dee"] and not Learners(
        database
    ).everyone()
    browser = visitor(database).browser
    Visitors(database).sign_in(ada.code, browser)
    assert visitor(database, browser.token).classes.joined()[0].own_name == "Ada Lovelace"
    assert teaching.unused_codes()[0] == ben
    teaching.remove(pupil_id(teaching, "Ben K"))
    teaching.close()
    assert {row.name for row in database.rows(sa.select(learners))} == {"Player", "Cy", "Ada Lovelace"}


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("\n", "Paste the names first"),
        ("Ann\nBen\nANN", "Line 3: ANN is on the list twice"),
        ("Ann\n" + "Ben, " * 20, "Line 2: That name is too long"),
        ("\n".join(f"Pupil {number}" for number in range(MOST_PUPILS + 1)), "the limit is 200"),
    ],
    ids=range(4),
)
def test_a_faulty_list_adds_nobody(tmp_path, pasted, cause):
    teaching = new_class(visitor(Database(tmp_path / "trainer.db")))
    with pytest.raises(Illegal, match=cause):
        teaching.enrol(pasted)
    assert not teaching.register().pupils
