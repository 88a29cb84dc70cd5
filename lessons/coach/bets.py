"""Advice on a bet: the hint's move with its reason, and a grade for each of the others."""

from typing import NamedTuple

from msgspec import structs

from engine.cards.ranking import Category
from engine.odds.scoring import MAX_POINTS
from engine.players.charts import Rung, reaches
from engine.players.level import KITCHEN_HABITS, Level
from engine.solver.spots import Spot
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from engine.table.sizes import share_of_pot
from lessons.coach.advice import Advice, Company, Said, as_question, estimate_unit, option_note, usual_pot
from lessons.coach.book import opening_line
from lessons.coach.choosing import Counsel, counsel, error_between, is_bluff
from lessons.coach.options import bet_option
from lessons.coach.reasons import reason_for
from lessons.coach.weighing import (
    LARGEST_USUAL_BET,
    REALLY_MIXED,
    SOLUTION_ERROR,
    Weighing,
    by_estimate,
    moves_with,
    weigh,
)
from lessons.grading.grades import Grade, grade_loss
from lessons.stored.questions import Option
from lessons.wording.numbers import about, percent
from lessons.wording.units import Unit

_OFTEN = 1 / 3
_WEAK = 0.35  # A hand with a smaller chance to win is described as weak.
_LESSONS_RAISE_WITH = Rung(Category.STRAIGHT)
_SMALLEST_USUAL_BET = 0.25  # A bet of a smaller share of the pot is an odd size.
_SIZE_LEEWAY = 0.15  # An odd size is still fine if it costs no more than this share of the pot.


class _Case(NamedTuple):
    """All that is needed to grade the moves at one turn to bet."""

    view: View
    facts: Weighing
    advised: Counsel
    spot: Spot | None
    """The spot of the solved game, if this is one, whoever the opponent is."""
    usual: Verb | None
    """The hint's move if everyone played as Normal does; None unless an opponent has a habit."""

    def loss(self, verb: Verb) -> float:
        """Returns the points that a move loses against the hint's move, or 0 if it does better."""
        return max(0.0, self.facts.worths[self.advised.move] - self.facts.worths[verb])

    def is_as_good(self, verb: Verb) -> bool:
        """Says whether a move is advised, or loses too little for the coach to be sure it is worse."""
        is_near = self.loss(verb) <= error_between(self.view, self.facts, verb, self.advised.move)
        return is_near or verb in (self.advised.move, self.advised.as_good)


class _Mark(NamedTuple):
    grade: Grade
    loss: float
    excuse: str = ""


def bet_advice(view: View, company: Company, spot: Spot | None, chosen: Action | None = None) -> Advice:
    """Returns the move that the hint advises, its reason, and a grade and a loss for each move on offer.

    `chosen` is graded too if it is not among them: a bet of another size, or a fold where a check was free.
    """
    facts = weigh(view, company.levels, spot)
    case = _Case(view, facts, counsel(view, facts), spot, _usual_move(view, company))
    marks = {action: _mark(case, action.verb) for action in moves_with(view, facts.bet)}
    if chosen and chosen.verb in BET_VERBS and chosen not in marks:
        marks[chosen] = _mark_other_size(case, company, chosen)
    elif chosen and chosen.verb not in facts.worths:
        marks[chosen] = _mark_needless_fold(case)
    unit, chips = (Unit.POT, 1) if facts.mix else estimate_unit(view.play.stakes)
    reason = reason_for(view, facts, case.advised, company.names)
    question = as_question(
        view,
        company,
        [_option(case, action, mark, chips) for action, mark in marks.items()],
        [action.verb for action in marks].index(case.advised.move),
        Said(reason.words, reason.figure, _solutions_way(case)),
        unit if len(marks) > 1 else Unit.NONE,
    )
    if case.usual and not case.is_as_good(case.usual):
        question = structs.replace(question, usual=case.usual)
    return Advice(list(marks), question)


def _usual_move(view: View, company: Company) -> Verb | None:
    """Returns the hint's move if everyone played as Normal does.

    Returns None if no opponent has a habit, or if the opening chart decides the move anyway.
    """
    if opening_line(view) or not any(company.levels[place] in KITCHEN_HABITS for place in view.opponents):
        return None
    return counsel(view, weigh(view, (Level.NORMAL,) * len(company.levels), None)).move


def _option(case: _Case, action: Action, mark: _Mark, chips_a_unit: int) -> Option:
    share = case.facts.mix[action.verb] if case.facts.mix else None
    return structs.replace(
        bet_option(action),
        note=option_note(share, mark.loss),
        share=share,
        loss=min(mark.loss / chips_a_unit, MAX_POINTS),
        grade=mark.grade,
        excuse=mark.excuse,
    )


def _mark(case: _Case, verb: Verb) -> _Mark:
    grade, excuse = _judged(case, verb)
    return _Mark(grade, case.loss(verb) if grade == Grade.CARD or not grade.right else 0.0, excuse)


def _mark_other_size(case: _Case, company: Company, bet: Action) -> _Mark:
    """Grades an open or a raise of another size than the hint's.

    It gets the grade that the hint's size would, at most Good, unless its size is odd and costs much more.
    """
    view, facts = case.view, case.facts
    idea = _mark(case, bet.verb)
    if idea.grade == Grade.BEST:
        idea = _Mark(Grade.GOOD, 0.0, "Right idea, and your size is fine too.")
    if _SMALLEST_USUAL_BET <= share_of_pot(view.play, bet) <= LARGEST_USUAL_BET:
        return idea
    if idea.grade.right:
        idea = idea._replace(excuse="That is an odd size, though against these players it costs little.")
    worth = by_estimate(view, company.levels, bet).worths[bet.verb]
    if facts.worths[bet.verb] - worth <= _SIZE_LEEWAY * (view.play.pot + view.options().to_call):
        return idea
    loss = facts.worths[case.advised.move] - worth
    grade = grade_loss(loss, usual_pot(view.play.stakes))
    if grade.right:
        return idea
    return _Mark(Grade.MISTAKE if idea.grade.right and grade == Grade.BLUNDER else grade, loss)


def _mark_needless_fold(case: _Case) -> _Mark:
    """Grades a fold where a check was free, as happens in real hands. It is always a miss."""
    loss = max(0.0, case.facts.worths[case.advised.move])
    grade = grade_loss(loss, usual_pot(case.view.play.stakes))
    return _Mark(Grade.INACCURACY if grade.right else grade, loss)


def _judged(case: _Case, verb: Verb) -> tuple[Grade, str]:
    """Returns a move's grade and, if it is right without being the hint's move, any words that say why."""
    view, facts, advised, spot, usual = case
    if verb == advised.move:
        return Grade.BEST, ""
    if verb == advised.as_good:
        return Grade.GOOD, ""
    if case.is_as_good(verb):
        return Grade.GOOD, _why_as_good(case, verb)
    if verb == usual:
        return Grade.CARD, "That is right against most players, but here you can do better."
    if spot and _solution_allows(view, spot, verb):
        # The figures shown are then for players who bluff less than the solution allows for.
        is_a_doubtful_call = verb == Verb.CALL and advised.move == Verb.FOLD and not facts.mix
        against = ", against a bolder player" if is_a_doubtful_call else ""
        return Grade.GOOD, f"An expert might play it that way too{against}."
    if advised.chart and advised.chart.verb == verb:
        return Grade.CARD, "You followed the chart. This spot is an exception."
    if verb == Verb.RAISE and reaches(view.cards, view.rules.wild, _LESSONS_RAISE_WITH):
        return Grade.CARD, "A straight or better is usually worth a raise. This spot is an exception."
    if verb in BET_VERBS and facts.is_paid_by_worse and not facts.mix:
        return Grade.GOOD, "Fine too: worse hands may pay your bet."
    grade = grade_loss(case.loss(verb), usual_pot(view.play.stakes))
    # Whether a fair hand should bet rests on a guess at the replies, so an estimate calls that no blunder.
    is_hopeless = view.play.phase == Phase.AFTER and is_bluff(view, facts)
    is_a_guess = Verb.FOLD not in (verb, advised.move) and not is_hopeless and not facts.mix
    if is_a_guess and grade == Grade.BLUNDER:
        return Grade.MISTAKE, ""
    return Grade.INACCURACY if grade.right else grade, ""


def _solution_allows(view: View, spot: Spot, verb: Verb) -> bool:
    """Says whether the solution makes a move at least 5% of the time, or rates it near the best."""
    place, worths = view.options().verbs.index(verb), spot.values().tolist()
    is_played = float(spot.mix()[place]) >= REALLY_MIXED
    return is_played or max(worths) - worths[place] <= SOLUTION_ERROR * view.play.pot


def _why_as_good(case: _Case, verb: Verb) -> str:
    view, facts, advised, *_ = case
    if case.loss(verb):
        return "Your move is about as good."
    if verb in BET_VERBS and is_bluff(view, facts):
        folds = f"these players give up {about(facts.unopposed)} of the time"
        return f"That is a bluff, which the chart and the lessons leave out. Here it is a fair one: {folds}."
    if verb == Verb.CHECK and advised.move == Verb.OPEN and len(view.play.betting.waiting) > 1:
        return "A check works too, since someone may bet after you."
    return "Against these players your move does at least as well."


def _solutions_way(case: _Case) -> str:
    """Says how often the solution makes a move other than the advised ones, and why.

    Returns an empty string if the figures are estimates, or no such move is made a third of the time.
    """
    facts, advised = case.facts, case.advised
    if not facts.mix:
        return ""
    others = {verb: share for verb, share in facts.mix.items() if verb not in (advised.move, advised.as_good)}
    if max(others.values(), default=0) < _OFTEN:
        return ""
    verb = max(others, key=others.__getitem__)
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
