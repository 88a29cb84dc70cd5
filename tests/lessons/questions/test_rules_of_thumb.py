from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.players.reading import Level
from lessons.coach.advising import advise
from lessons.coach.spots import betting_spot
from lessons.questions.rules_of_thumb import RULES_OF_THUMB, SEATS
from lessons.wording.table_talk import COMPUTER_NAMES


@pytest.mark.parametrize("rule", RULES_OF_THUMB.values(), ids=RULES_OF_THUMB)
def test_the_coach_at_the_usual_table_never_calls_a_rule_of_thumb_a_miss(rule):
    rng = Random(1)
    for verb, kinds in rule.moves.items():
        for held in list(kinds) * 12:
            view = rule.view(held.deal(rng), rng)
            advice = advise(view, COMPUTER_NAMES[:SEATS], [Level.NORMAL] * SEATS, shipped_solution())
            place = view.options().verbs.index(verb)
            assert (betting_spot(view).key, view.play.actor) == (rule.spot, rule.position)
            assert place in advice.unsure or advice.question.options[place].grade.right, advice.question
