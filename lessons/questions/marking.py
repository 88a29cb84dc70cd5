"""Marks an answer, once, when it is given. From then on the decision is a stored fact."""

from msgspec import structs

from engine.odds.goals import PointsGoal
from lessons.grading.disguises import can_mislead, table_verdict
from lessons.grading.grades import BETTING_SCALE, Grade
from lessons.grading.verdicts import grade_keep
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.questions import ChoiceQuestion, KeepQuestion, Response
from lessons.wording.units import Unit

_PARS = {Unit.POT: BETTING_SCALE, Unit.POT_ESTIMATE: BETTING_SCALE, Unit.BLINDS: 1.0}


def mark(question: KeepQuestion | ChoiceQuestion, response: Response) -> Decision:
    if isinstance(question, KeepQuestion):
        return _mark_keep(question, response)
    return _mark_choice(question, response)


def _mark_keep(question: KeepQuestion, keep: Response) -> Decision:
    deal, rules, goal = question.deal.value, question.rules.value, question.goal.value
    if isinstance(goal, PointsGoal):
        verdict = grade_keep(deal, keep, rules, goal)
    else:
        may_be_a_disguise = bool(question.moment and can_mislead(question.moment.view(deal, rules), keep))
        verdict = table_verdict(deal, keep, rules, goal, betting=may_be_a_disguise)
    return structs.replace(keep_decision(verdict), difficulty=question.difficulty)


def _mark_choice(question: ChoiceQuestion, picks: Response) -> Decision:
    """Grades the options picked. For hands put in order, the decision records the first wrong place."""
    wrong = [place for place, pick in enumerate(picks) if pick != question.answer[place]]
    telling = wrong[0] if wrong else 0
    picked, right = question.options[picks[telling]], question.options[question.answer[telling]]
    return Decision(
        kind=question.kind,
        rules=question.rules,
        pattern=question.pattern,
        grade=picked.grade if wrong else Grade.BEST,
        cards=question.cards_shown,
        choice=picked.stands_for,
        answer=right.stands_for,
        unit=question.unit,
        loss=picked.loss,
        par=_PARS.get(question.unit),
    )
