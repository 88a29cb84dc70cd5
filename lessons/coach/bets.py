"""Advice on a bet: the hint's move with its reason, and a grade for each of the others."""

from typing import NamedTuple

from msgspec import structs

from engine.cards.ranking import Category
from engine.players.charts import Rung, reaches
from engine.solver.spots import Spot
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from lessons.coach.advice import Advice, Company, Said, as_question, option_note
from lessons.coach.choosing import FAVOURITE, Counsel, counsel, error_between, is_bluff
from lessons.coach.options import bet_option
from lessons.coach.reasons import reason_for
from lessons.coach.weighing import Weighing, by_solution, solution_allows, weigh
from lessons.grading.grades import USUAL_POT, Grade, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import about, percent
from lessons.wording.units import Unit

_MOSTLY = 0.5
_WEAK = 0.35  # A hand with a smaller chance to win is described as weak.
_LESSONS_RAISE_WITH = Rung(Category.STRAIGHT)


class _Case(NamedTuple):
    view: View
    facts: Weighing
    advised: Counsel
    solved: Weighing | None
    """The solution's figures, if this is a spot of the solved game, whoever the opponent is."""

    def loss(self, verb: Verb) -> float:
        """Returns the points that a move loses against the hint's move, or 0 if it does better."""
        return max(0.0, self.facts.worths[self.advised.move] - self.facts.worths[verb])


def bet_advice(view: View, company: Company, spot: Spot | None) -> Advice:
    facts = weigh(view, [company.level] * len(company.names), spot)
    solved = facts if facts.mix else by_solution(view, spot) if spot else None
    case, actions = _Case(view, facts, counsel(view, facts), solved), view.options().offered
    reason = reason_for(view, facts, case.advised, company.names)
    unit = Unit.POT if facts.mix else Unit.POT_ESTIMATE
    question = as_question(
        view,
        company,
        [_option(case, action) for action in actions],
        view.options().verbs.index(case.advised.move),
        Said(reason.words, reason.figure, _solutions_way(case)),
        unit if len(actions) > 1 else Unit.NONE,
    )
    return Advice(actions, question)


def _option(case: _Case, action: Action) -> Option:
    verb = action.verb
    grade, excuse = _judged(case, verb)
    loss = case.loss(verb) if grade == Grade.CARD or not grade.right else 0.0
    share = case.facts.mix[verb] if case.facts.mix else None
    note = option_note(share, loss)
    return structs.replace(bet_option(action), note=note, share=share, loss=loss, grade=grade, excuse=excuse)


def _judged(case: _Case, verb: Verb) -> tuple[Grade, str]:
    """Returns a move's grade and, if it is right without being the hint's move, any words that say why."""
    view, facts, advised, solved = case
    if verb == advised.move:
        return Grade.BEST, ""
    if verb == advised.as_good:
        return Grade.GOOD, ""
    if case.loss(verb) <= error_between(view, facts, verb, advised.move):
        return Grade.GOOD, _why_as_good(case, verb)
    if solved and solution_allows(solved, verb, view.play.pot):
        return Grade.GOOD, "Against a perfect opponent, your move is sound."
    if advised.chart and advised.chart.verb == verb:
        return Grade.CARD, "You followed the chart. This spot is an exception."
    if verb == Verb.RAISE and reaches(view.cards, view.rules.wild, _LESSONS_RAISE_WITH):
        return (
            Grade.CARD,
            "A straight or better is usually worth a raise. This spot is an exception.",
        )
    if verb in BET_VERBS and facts.when_called >= FAVOURITE and not facts.mix:
        return Grade.GOOD, "Fine too: worse hands may pay your bet."
    grade = grade_loss(case.loss(verb), USUAL_POT)
    # Whether a fair hand should bet rests on a guess at the replies, so an estimate calls that no blunder.
    is_hopeless = view.play.phase == Phase.AFTER and is_bluff(view, facts)
    is_a_guess = Verb.FOLD not in (verb, advised.move) and not is_hopeless and not facts.mix
    if is_a_guess and grade == Grade.BLUNDER:
        return Grade.MISTAKE, ""
    return Grade.INACCURACY if grade.right else grade, ""


def _why_as_good(case: _Case, verb: Verb) -> str:
    view, facts, advised, _ = case
    if case.loss(verb):
        return "Your move is about as good."
    if verb in BET_VERBS and is_bluff(view, facts):
        folds = f"these players give up {about(facts.unopposed)} of the time"
        return f"That is a bluff, which the chart and the lessons leave out. Here it is a fair one: {folds}."
    if verb == Verb.CHECK and advised.move == Verb.OPEN and len(view.play.betting.waiting) > 1:
        return "A check works too, since someone may bet after you."
    return "Against these players your move does at least as well."


def _solutions_way(case: _Case) -> str:
    """Explains the solution's usual move if that differs from the hint's, or else returns an empty string."""
    facts, advised = case.facts, case.advised
    if not facts.mix:
        return ""
    verb = max(facts.mix, key=facts.mix.__getitem__)
    if verb in (advised.move, advised.as_good) or facts.mix[verb] < _MOSTLY:
        return ""
    does = f"With these cards the solution {verb}s {percent(facts.mix[verb], 0)} of the time."
    if verb in BET_VERBS and facts.chance < _WEAK:
        why = "It bluffs with some weak hands, or nobody would pay when it bets a strong one."
    elif verb in BET_VERBS:
        why = "It bets some fair hands too, since they often win the pot at once."
    elif advised.move in BET_VERBS:
        why = "It holds back with some good hands, or every check would look weak."
    elif verb == Verb.CALL:
        why = "It calls with some weak hands, or any bluff would work against it."
    else:
        why = "It has enough better hands to call with."
    return f"{does} {why}"
