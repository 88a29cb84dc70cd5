import shutil
from random import Random

import pytest

from data.store.database import Database
from data.store.history import mastery_of, today_items
from data.store.learners import Learners
from lessons.modes.focus import line_focus, pattern_focus
from lessons.progress.daily import LENGTH
from lessons.progress.mastery import Mastery, after_a_mastered_card
from lessons.progress.strength import SOLID, State, Strength
from lessons.questions import skills
from lessons.questions.catalogue import SLIPS
from lessons.questions.marking import mark
from lessons.questions.misses import slip_made
from lessons.questions.topics import TOPICS
from lessons.stored.quiz import StartQuiz
from lessons.stored.settings import Aim, Settings
from lessons.stored.today import Purpose
from tests.support import EVERY_GAME, add_games, right_answer
from tests.support.daily import Forgetful, Guesser, do_today, solid_by_day
from tests.support.learners import FOR_SCORES, NOW, keeps_a_kicker, practice_log, sloppy

HOUR, DAY = 3600, 86_400


@pytest.fixture
def learner(_migrated_file, tmp_path):
    return Learners(Database(shutil.copy(_migrated_file, tmp_path))).current()


def after(*answers):
    strength = Strength()
    for at, right in answers:
        strength = strength.after([(NOW.timestamp() + at, right)])
    return strength


def test_a_skill_is_solid_only_once_it_has_lasted_a_night():
    crammed = [(minute * 60, True) for minute in range(20)]
    assert [after(*each).state for each in ([], crammed, [*crammed, (DAY, True)])] == list(State)


def test_one_miss_undoes_a_skill_that_is_barely_solid_and_not_one_that_is_long_known():
    barely, long = [(day * DAY, True) for day in range(SOLID)], [(day * DAY, True) for day in range(9)]
    assert [after(*each, (10 * DAY, False)).state for each in (barely, long)] == [State.LEARNING, State.SOLID]


def test_the_map_has_every_ranking_idea_and_every_line_of_the_cards():
    areas = skills.areas(Settings())
    keys = [skill.key for area in areas for skill in area.skills]
    assert len(keys) == len(set(keys)) == 49
    assert {topic.key for topic in TOPICS} <= set(keys)
    assert [len(area.skills) - len(area.card.lines) for area in areas if area.card] == [0]


@pytest.mark.parametrize(
    "settings", [Settings(), FOR_SCORES.with_rules(EVERY_GAME[-1])], ids=["usual", "wild"]
)
def test_each_skill_asks_about_itself_and_has_a_drill(settings):
    rng = Random(1)
    for area in skills.areas(settings):
        for skill in area.skills:
            question, start = skill.ask(rng, False), skill.drill.start
            assert mark(question, right_answer(question)).right
            if area.card:
                assert area.card.read(question.deal.value).place == start.line.place
                assert mark(question, area.card.read(question.deal.value).keeps[0]).right
                assert line_focus(start.line, rng).questions
            elif area is skills.BETTING_HABITS:
                slips = {slip_made(mark(question, [place])) for place in range(len(question.options))}
                assert SLIPS[start.slip] in slips and start.slip == skill.key
            else:
                assert question.pattern == pattern_focus(start.pattern, rng).questions[0].pattern == skill.key


def test_ten_hands_of_practice_already_show_on_the_map(learner):
    add_games(learner, [practice_log(sloppy(0), Random(1), NOW.timestamp(), 10, Settings())])
    learning = mastery_of(learner).having(State.LEARNING)
    assert len(learning) >= 2
    assert (
        sum(each.strength.asked for each in learning) == sum(each.strength.right for each in learning) == 10
    )


def test_a_mastered_card_leads_on_to_betting_and_then_to_a_fuller_table():
    def step(settings, count):
        areas = skills.areas(settings)
        solid = [skill.key for area in [areas[1], skills.BETTING][:count] for skill in area.skills]
        return after_a_mastered_card(Mastery(areas, dict.fromkeys(solid, Strength(SOLID, SOLID))))

    assert step(Settings(), 0) is None
    assert step(Settings(), 2).start == StartQuiz(goal="table", opponents=3)
    assert step(Settings(), 1).query == {"lesson": "betting"}
    assert step(FOR_SCORES, 1).start == StartQuiz(goal="table")


def test_today_mixes_what_is_due_the_weakest_skill_and_new_ideas(learner):
    add_games(learner, [practice_log(keeps_a_kicker, Random(1), NOW.timestamp() - HOUR, 20, Settings())])
    weakest = min(mastery_of(learner).having(State.LEARNING), key=lambda each: each.strength.steps)
    items = do_today(learner, Guesser(), 0, Random(1)).setup.items
    purposes = {item.about: item.purpose for item in reversed(items)}
    assert len(items) == LENGTH
    assert (purposes["kept-kicker"], purposes["spot-one_pair"]) == (Purpose.SLIP, Purpose.NEW)
    assert weakest.skill.key in purposes


def test_today_leaves_the_other_goals_slips_to_review(learner):
    add_games(learner, [practice_log(keeps_a_kicker, Random(1), NOW.timestamp() - HOUR)])

    def slips_asked(aim):
        learner.change_settings(lambda settings: settings.with_aim(aim))
        items = today_items(learner.as_stored_now(), NOW, Random(1), None)
        return [item.about for item in items if item.purpose == Purpose.SLIP]

    assert (slips_asked(Aim.PEOPLE), slips_asked(Aim.SCORES)[0]) == ([], "kept-kicker")


def test_today_alone_leads_a_learner_who_forgets_to_a_solid_map(learner):
    """The benchmarks have more seeds, both aims and a slower learner."""
    assert solid_by_day(learner, Forgetful(), seed=1, days=60)[-1] == 1


def test_today_does_not_lead_a_guesser_there(learner):
    assert max(solid_by_day(learner, Guesser(), seed=1, days=15)) < 0.1
