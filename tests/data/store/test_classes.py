import csv
import io
import time
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest

from data.errors import NotYours
from data.store import codes
from data.store.backups import export_backup, import_backup
from data.store.class_sheet import class_csv
from data.store.classes import TaskState
from data.store.codes import Guesser
from data.store.history import mastery_of
from data.store.visitors import Visitors, new_token
from engine.cards.card import from_codes
from engine.errors import Illegal
from lessons.grading.rating import Rating
from lessons.modes.challenges import challenge_task, new_challenge
from lessons.modes.course.lesson_round import new_lesson_round
from lessons.modes.drills import new_drill
from lessons.modes.quiz import new_quiz
from lessons.progress.class_figures import commonest_slips
from lessons.stored.course import StartLesson
from lessons.stored.drills import StartDrill
from lessons.stored.events import Leave, Next, Swap
from lessons.stored.quiz import StartQuiz
from lessons.stored.settings import Aim, Settings
from lessons.stored.tasks import DrillTask, LessonTask, QuizTask
from tests.support import backup_from
from tests.support.classroom import joins, new_class, play, play_on, pupil_id, try_challenge, visitor

HANDS = new_challenge("x", "quiz", hands=[from_codes("8s 8d Kc 4h 2d"), from_codes("Qs Qd 9c 9h 2d")])


@pytest.fixture
def teacher(database):
    return visitor(database)


@pytest.fixture
def teaching(teacher):
    return new_class(teacher)


def drill(record, answers, level=1):
    return play(record, "drills", new_drill(StartDrill("wins", level), Settings(), Random(1)), answers)


def statuses(teaching):
    return {
        pupil.name: [str(each) for each in reversed(work)] for pupil, work in teaching.work_done().items()
    }


def test_who_has_done_what(teaching):
    ada, ben = joins(teaching, "Ada"), joins(teaching, "ben")
    drill(ben.record, "r" * 10)  # Before it was set.
    for task in (LessonTask("ties"), DrillTask("wins", 1), QuizTask("kicker"), challenge_task(HANDS)):
        teaching.assign(task)
    lesson = new_lesson_round(StartLesson("ties"), Aim.PEOPLE, Random(1))
    play(ada.record, "course", lesson, "x" + "r" * len(lesson.steps))
    drill(ada.record, "xx" + "r" * 8)
    drill(ada.record, "r" * 10)
    drill(ben.record, "r" * 10, level=2)
    play(ben.record, "quiz", new_quiz(StartQuiz("kicker"), Settings(), Rating(), Random(1)), "r")
    try_challenge(ada.record, HANDS, "hr")
    assert statuses(teaching) == {
        "Ada": ["Done", "8 of 10 right", "Not begun", "1 of 2 right, plus 1 with a hint"],
        "ben": ["Not begun", "Not begun", "Begun", "Not begun"],
    }
    assert list(ben.classes.joined()[0].standing.values()) == [
        TaskState.FRESH,
        TaskState.UNDER_WAY,
        TaskState.FRESH,
        TaskState.FRESH,
    ]
    try_challenge(ben.record, HANDS, "r").act(Leave(), None)
    assert (statuses(teaching)["ben"][-1], *ben.classes.joined()[0].standing.values())[:2] == (
        "Given up",
        TaskState.SPENT,
    )
    assert [joined.work for joined in ada.classes.joined()] == list(teaching.work_done().values())[:1]


def test_only_what_was_played_here_since_joining_is_seen(database, teaching):
    teaching.assign(challenge_task(HANDS))
    teaching.assign(DrillTask("wins", 1))
    ada, elsewhere = visitor(database), visitor(database).record
    before = try_challenge(ada.record, HANDS, "xx").head.id
    joins(teaching, "Ada", ada)
    drill(elsewhere, "x" * 10)
    import_backup(ada.record, backup_from(export_backup(elsewhere)))
    assert (teaching.answers(), teaching.entries(HANDS), statuses(teaching)) == (
        [],
        [],
        {"Ada": ["Not begun"] * 2},
    )
    assert not any(each.asked for rows in teaching.skills()[1].values() for (each,) in rows.values())
    for game_id, turn in ada.record.decision_rows("game_id", "turn"):
        with pytest.raises(Illegal, match="no part of this class's work"):
            teaching.hand(game_id, turn)
    assert try_challenge(ada.record, HANDS, "rr").head.id != before
    drill(ada.record, "rx")
    assert statuses(teaching) == {"Ada": ["2 of 2 right (not a first try)", "Begun"]}
    assert [each.right for each in teaching.answers()] == [False, True]


def test_the_grid_is_each_pupils_own_map(teaching):
    ada, ben = joins(teaching, "Ada"), joins(teaching, "Ben")
    ben.record.change_settings(lambda settings: settings.with_aim(Aim.SCORES))
    for level in (1, 2, 3) * 2:  # Enough for the tallies to be stored.
        drill(ada.record, "rrxrrrxrrr", level)
    teaching.skills()
    try_challenge(ada.record, HANDS, "rx")
    grid, own = teaching.skills()[1], mastery_of(ada.record)
    assert [grid[area.title][skill.name][0] for area in own.areas for skill, _ in own.of(area)] == [
        strength for area in own.areas for _, strength in own.of(area)
    ]
    lines = [grid["What to keep"][name] for name in ("A pair", "Two pair")]
    assert [(own.right, own.asked, other) for own, other in lines] == [(1, 1, None), (0, 1, None)]


def test_slips_and_hands_go_by_how_many_pupils_missed(teaching):
    for name, marks in (("=Ada", (3, 4)), ("Ben", (3, 4)), ("Cy", (2, 3, 4))):
        record = joins(teaching, name).record
        try_challenge(record, HANDS, "").act(Swap(marks=marks), None).act(Next(), None)
        play_on(record, "quiz", "x" if name == "Cy" else "r")
    misses = teaching.misses()
    common = commonest_slips(misses)[0]
    assert (common.slip.title, len(common.pupils), common.remedy) == (
        "Keeping a kicker",
        2,
        QuizTask("kicker"),
    )
    hands = teaching.most_missed(misses, 9)
    assert [(each[0].cards, sorted(one.right for one in each)) for each in hands] == [
        ("8s 8d Kc 4h 2d", [False, False, True]),
        ("Qs Qd 9c 9h 2d", [False, True, True]),
    ]
    opened = teaching.hand(hands[0][0].game_id, hands[0][0].turn)
    assert (opened.judged.decision.choice, len(opened.answers)) == ("8s 8d Kc", 3)
    assert teaching.hand(opened.game_id, opened.next_turn).next_turn is None

    teaching.assign(challenge_task(HANDS))
    rows = list(csv.DictReader(io.StringIO(class_csv(teaching, UTC).decode("utf-8-sig"))))
    assert {row["row"] for row in rows} == {"pupil", "work", "skill", "slip", "missed hand", "answer"}
    assert {row["pupil"] for row in rows} == {"'=Ada", "Ben", "Cy", ""}
    assert (rows[-1]["cards"], rows[-1]["result"]) == ("Q♠ Q♦ 9♣ 9♥ 2♦", "Blunder")
    assert [row["right"] for row in rows if row["row"] == "answer"] == list("010110")
    assert {row["task"] for row in rows if row["row"] in ("answer", "work")} == {"Challenge “x”"}
    assert all(datetime.fromisoformat(row["time"]).tzinfo is None for row in rows if row["time"])


def test_joining(database, teacher, teaching):
    ada, code = visitor(database), teaching.register().code
    ada.classes.join(f" {code.lower().replace('0', 'o')} ", "  Ada  L ", ada.browser)
    assert ([each.name for each in teaching.register().pupils], ada.record.as_stored_now().name) == (
        ["Ada L"],
        "Ada L",
    )
    for who, name, words in (
        (visitor(database), "ada l", "has that name"),
        (visitor(database), "Ada L\u200b", "has that name"),
        (visitor(database), " ", "can't be empty"),
        (visitor(database), "\u200b", "can't be empty"),
        (ada, "Twice", "already"),
        (teacher, "Sir", "You teach"),
    ):
        with pytest.raises(Illegal, match=words):
            joins(teaching, name, who)
    teaching.renew_class_code()
    with pytest.raises(Illegal, match="No class has that code"):
        ada.classes.with_code(code, ada.browser)
    with pytest.raises(Illegal, match="Is it a pupil code"):
        ada.classes.with_code(ada.classes.pupil_code(), ada.browser)


@pytest.mark.parametrize("task", [LessonTask("x"), DrillTask("wins", 5), QuizTask("outs")])
def test_only_what_the_trainer_has_can_be_set(teaching, task):
    with pytest.raises(Illegal, match="no such"):
        teaching.assign(task)


def test_pupils_take_turns_at_one_computer(database, teaching):
    visitors, ada = Visitors(database), joins(teaching, "Ada")
    computer, code = ada.browser, ada.classes.pupil_code()
    drill(ada.record, "r")
    visitors.sign_out(ada.record)
    with pytest.raises(NotYours):
        ada.record.has_played()
    ben = joins(teaching, "Ben", visitor(database, computer.token))
    bens_code = ben.classes.pupil_code()
    renewed = teaching.renew_pupil_code(pupil_id(teaching, "Ada"))
    with pytest.raises(Illegal, match="No pupil has that code"):
        visitors.sign_in(code, computer)
    visitors.sign_in(renewed, computer)  # Ben forgot to sign out.
    assert visitors.known_by(computer.token).has_played()
    teaching.close()
    visitors.sign_in(bens_code, computer)
    assert visitors.known_by(computer.token).name == "Ben"


def test_every_pupil_has_a_code_but_a_teacher_cannot_open_a_record_with_a_past(database, teaching):
    visitors, tapped, played = Visitors(database), visitor(database), visitor(database)
    drill(tapped.record, "r")
    drill(played.record, "r" * 10)
    assert all(joins(teaching, *each).classes.pupil_code() for each in (("Tap", tapped), ("Ada", played)))
    assert teaching.renew_pupil_code(pupil_id(teaching, "Tap"))
    ada = pupil_id(teaching, "Ada")
    with pytest.raises(Illegal, match="has not let you"):
        teaching.renew_pupil_code(ada)
    with pytest.raises(Illegal, match="still signed in"):
        teaching.let_back_in(ada)
    visitors.sign_out(played.record)
    assert visitors.waiting_on(played.browser.token) == []
    teaching.let_back_in(ada)
    visitors.take_up(played.record.id, played.browser.token)
    played.classes.allow_renewing()
    assert teaching.renew_pupil_code(ada)


@pytest.mark.parametrize("then", ["leaves", "teaches"])
def test_a_code_changes_only_to_shut_out_a_teacher_who_knows_it(database, teaching, then):
    ada, ben = joins(teaching, "Ada"), joins(teaching, "Ben")
    own, known = ada.classes.pupil_code(), teaching.renew_pupil_code(pupil_id(teaching, "Ben"))
    Visitors(database).sign_in(known, ben.browser)
    for each in (ada, ben):
        each.classes.leave(teaching.class_id) if then == "leaves" else new_class(each)
    assert ada.classes.pupil_code() == own and ben.classes.pupil_code() not in (None, known)
    with pytest.raises(Illegal, match="No pupil"):
        Visitors(database).sign_in(known, Guesser(new_token()))
    if then == "teaches":
        Visitors(database).sign_out(ada.record)
        for refused in (teaching.renew_pupil_code, teaching.let_back_in):
            with pytest.raises(Illegal):
                refused(pupil_id(teaching, "Ada"))
        with pytest.raises(Illegal, match="You teach"):
            ben.classes.allow_renewing()


@pytest.mark.parametrize("ending", ["removed", "class closed", "teacher deleted"])
def test_an_unused_printed_code_ends_with_its_place_and_a_used_one_keeps_its_record(
    database, teaching, ending
):
    teaching.enrol("Ada\nBen")
    (used, unused), visitors, browser = teaching.unused_codes(), Visitors(database), Guesser(new_token())
    visitors.sign_in(used.code, browser)
    drill(visitors.known_by(browser.token), "r")
    if ending == "removed":
        for pupil in teaching.register().pupils:
            teaching.remove(pupil.id)
    elif ending == "class closed":
        teaching.close()
    else:
        teaching.teacher.delete()
    with pytest.raises(Illegal, match="No pupil has that code"):
        visitors.sign_in(unused.code, browser)
    visitors.sign_in(used.code, elsewhere := Guesser(new_token()))
    assert visitors.known_by(elsewhere.token).has_played()


def test_joining_never_renames_whoever_is_signed_in(database, teacher, teaching):
    ada, other, third = joins(teaching, "Ada"), new_class(teacher, "Club"), new_class(teacher, "Third")
    with pytest.raises(Illegal, match="Ada is signed in here"):
        joins(other, "Ben", ada)
    joins(other, "Ada", ada)
    joins(third, "Ada")
    joins(third, "Ada L", ada)
    assert [each.own_name for each in ada.classes.joined()] == ["Ada", "Ada", "Ada L"]
    assert ada.record.as_stored_now().name == "Ada"


def test_a_teacher_renames_a_pupil_but_not_in_another_class(database, teaching):
    ada, ben = joins(teaching, "Adda"), joins(teaching, "Ben")
    joins(new_class(visitor(database)), "Ben", ben)
    with pytest.raises(Illegal, match="has that name"):
        teaching.rename(pupil_id(teaching, "Adda"), "ben\u200b")
    for old, new in (("Adda", "Ada"), ("Ben", "Ben K")):
        teaching.rename(pupil_id(teaching, old), new)
    assert [each.record.as_stored_now().name for each in (ada, ben)] == ["Ada", "Ben"]
    assert [each.own_name for each in ben.classes.joined()] == ["Ben K", "Ben"]


def test_a_drill_that_was_begun_before_it_was_set_counts_when_it_is_finished(teaching):
    ada = joins(teaching, "Ada")
    drill(ada.record, "rx")
    teaching.assign(DrillTask("wins", 1))
    play_on(ada.record, "drills", "r" * 8)
    assert statuses(teaching) == {"Ada": ["9 of 10 right"]}


def test_a_room_that_reloads_an_old_link_is_not_locked_out(database, teaching):
    old, room = teaching.register().code, [visitor(database) for _ in range(30)]
    teaching.renew_class_code()
    for pupil in room * 4:
        with pytest.raises(Illegal, match="may have been changed"):
            pupil.classes.with_code(old, pupil.browser)
    assert joins(teaching, "Ada", room[0]).classes.joined()


def test_a_lesson_that_was_begun_before_joining_counts_and_a_name_can_be_mended(database, teaching):
    teaching.assign(LessonTask("ties"))
    sam, lesson = visitor(database), new_lesson_round(StartLesson("ties"), Aim.PEOPLE, Random(1))
    play(sam.record, "course", lesson, "r")
    joins(teaching, "Ada")
    play_on(joins(teaching, "Smaa", sam).record, "course", "r" * (len(lesson.steps) - 1))
    with pytest.raises(Illegal, match="has that name"):
        sam.classes.rename("ADA")
    sam.classes.rename("Sam")
    assert statuses(teaching) == {"Ada": ["Not begun"], "Sam": ["Done"]}


def test_a_code_never_costs_a_teacher_their_class(database, teacher, teaching):
    visitors, token = Visitors(database), teacher.browser.token
    visitors.sign_in(joins(teaching, "Ada").classes.pupil_code(), teacher.browser)
    (waiting,) = visitors.waiting_on(token)
    visitors.take_up(waiting.id, token)
    assert (waiting.teaches, teaching.register().name) == ("Year 9", "Year 9")


def test_deleting_a_learner_takes_only_what_is_theirs(teacher, teaching):
    ada, ben = joins(teaching, "Ada"), joins(teaching, "Ben")
    drill(ben.record, "r")
    ada.record.delete()
    assert [each.name for each in teaching.register().pupils] == ["Ben"]
    teacher.record.delete()
    assert (ben.classes.joined(), ben.record.has_played()) == ([], True)


def test_guesses_at_every_code_are_limited(database, teaching, monkeypatch):
    ada, visitors = joins(teaching, "Ada"), Visitors(database)
    ways = [
        (ada.classes.with_code, teaching.register().code),
        (visitors.sign_in, ada.classes.pupil_code()),
        (visitors.sign_in, visitors.new_recovery_code(ada.record)),
    ]
    for name, most in (("MOST_FROM_A_BROWSER", 3), ("MOST_FROM_AN_ADDRESS", 6), ("MOST_IN_ALL", 9)):
        monkeypatch.setattr(codes, name, most)

    others = count()

    def guess_wrong_at_each(who):
        for way, code in ways:
            with pytest.raises(Illegal, match="has that"):
                way(str(next(others)).rjust(len(code.replace("-", "")), "Z"), who)

    def is_stopped(who):
        for way, code in ways:
            with pytest.raises(Illegal, match="Wait 10 minutes"):
                way(code, who)

    guess_wrong_at_each(first := Guesser(new_token(), "school"))
    is_stopped(first)
    guess_wrong_at_each(Guesser(new_token(), "school"))
    is_stopped(Guesser(new_token(), "school"))
    guess_wrong_at_each(Guesser(new_token(), "home"))
    is_stopped(Guesser(new_token(), "anywhere"))
    later = time.time() + codes.GUESS_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    for way, code in ways:
        way(code, first)
