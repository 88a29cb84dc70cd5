from random import Random

from data.store.visitors import person_of
from lessons.modes.drills import new_drill
from lessons.stored.drills import StartDrill
from lessons.stored.events import Start
from lessons.stored.tasks import DrillTask, QuizTask
from tests.support.classroom import joins, new_class, play, visitor
from tests.support.random_play import nodes
from trainer.felt.inputs import button, primary
from trainer.felt.nodes import Scene, el
from trainer.pages.home.scenes import Together, welcome
from trainer.parts.set_work import with_the_way_back

ENDING = Scene(el(".felt", el("p", "Round over"), primary("Another round", Start())))


def test_only_finished_set_work_leads_back_to_the_rest(database):
    teaching = new_class(visitor(database))
    pupil = joins(teaching, "Ada")

    def ending_of(level):
        setup = new_drill(StartDrill("wins", level), pupil.record.settings, Random(1))
        game = play(pupil.record, "drills", setup, "r" * setup.length).game
        return with_the_way_back(ENDING, game, pupil.record)

    for level in (1, 2):
        teaching.assign(DrillTask("wins", level))
    new_class(visitor(database), "Another").assign(DrillTask("wins", 3))
    assert pupil.classes.assignment_ids() == {each.id for each in teaching.register().work}
    assert ending_of(3) == ENDING
    with_more_to_do = ending_of(1)
    assert "1 more to do" in str(with_more_to_do)
    back, another = (each for each in nodes(with_more_to_do.tree) if "event" in each)
    assert (back["key"], back["event"]["page"]) == ("enter", "home")
    assert another == button("Another round", Start())
    assert "done all the set work" in str(ending_of(2))


def test_enter_on_home_starts_the_oldest_work_left_to_do(database):
    idle, teaching = new_class(visitor(database), "Idle"), new_class(visitor(database))
    pupil = joins(teaching, "Ada", joins(idle, "Ada"))

    def enter_leads_to():
        home = welcome(Together(el("p"), pupil.classes.joined(), [], person_of(pupil.record), None, None))
        return [each["event"]["page"] for each in nodes(home.tree) if each.get("key") == "enter"]

    assert enter_leads_to() == ["practice"]
    for task in (DrillTask("wins", 1), QuizTask("kicker")):
        teaching.assign(task)
    assert enter_leads_to() == ["drills"]
    setup = new_drill(StartDrill("wins", 1), pupil.record.settings, Random(1))
    play(pupil.record, "drills", setup, "r" * setup.length)
    assert enter_leads_to() == ["quiz"]
