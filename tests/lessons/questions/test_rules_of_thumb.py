from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.players.level import Level
from lessons.coach.advice import Company
from lessons.coach.advising import advise
from lessons.coach.betting_spots import betting_spot
from lessons.coach.book import chart_line
from lessons.questions.moments import usual_company
from lessons.questions.rules_of_thumb import RULES_OF_THUMB


@pytest.mark.parametrize("rule", RULES_OF_THUMB.values(), ids=RULES_OF_THUMB)
@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_a_rule_of_thumb_is_a_line_of_the_chart_and_never_a_miss(rule, level):
    rng = Random(1)
    for verb, kinds in rule.moves.items():
        for held in list(kinds) * 12:
            view = rule.view(held.deal(rng))
            advice = advise(view, Company.all_at(level, usual_company(view).names), shipped_solution())
            reason = advice.question.reason
            spot = "opening" if rule.spot == "blinds" else rule.spot
            assert (betting_spot(view).key, chart_line(view).verb) == (spot, verb)
            assert advice.question.options[view.options().verbs.index(verb)].grade.right, reason
            if level == Level.NORMAL or spot == "opening":
                assert advice.best.verb == verb, reason
            else:
                assert (
                    advice.best.verb == verb or f"The chart would {verb}" in reason or f"or {verb}" in reason
                )
