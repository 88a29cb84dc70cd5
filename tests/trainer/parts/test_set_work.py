from random import Random

from lessons.modes.drills import new_drill
from lessons.stored.drills import StartDrill
from lessons.stored.tasks import DrillTask
from tests.support.classroom import joins, new_class, play, visitor
from trainer.felt.nodes import Scene, el
from trainer.parts.set_work import with_the_way_back

ENDING = Scene(el("p", "Round over"))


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
    assert "1 more to do" in str(ending_of(1))
    assert "done all the set work" in str(ending_of(2))
