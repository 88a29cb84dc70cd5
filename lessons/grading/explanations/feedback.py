"""Feedback on a keep in three layers: the rule, a figure and the cost. It never mentions what was drawn."""

from engine.cards.card import HAND_SIZE
from engine.cards.names import sentence_case, uncapitalised
from engine.odds.goals import PointsGoal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.explanations.advice import Missed, instruction, keep_named, rule
from lessons.grading.explanations.comparison import Contest, comparison, worths_compared
from lessons.grading.grades import Grade
from lessons.grading.keep_kinds import keep_kind
from lessons.grading.slips import Slip
from lessons.grading.slips.keeps import keep_slip
from lessons.grading.verdicts import Verdict, is_taught, odds_of, ranked_keeps, remedy
from lessons.wording.goals import keeping, loss_text


def slip_of(verdict: Verdict) -> Slip | None:
    if verdict.grade.right:
        return None
    taught, for_points = keep_to_learn(verdict).keep, isinstance(verdict.goal, PointsGoal)
    return keep_slip(verdict.deal, verdict.chosen.keep, taught, verdict.rules.wild, for_points=for_points)


def rule_line(verdict: Verdict) -> str:
    """Returns the first words of feedback on a keep. After a miss they say what to keep, and why.

    After a right answer they only repeat the keep, name another that is as good or better, or note a
    disguise.
    """
    deal, wild = verdict.deal, verdict.rules.wild
    if not verdict.grade.right:
        return rule_to_learn(verdict)
    if verdict.grade == Grade.DISGUISE:
        return "It misleads the table, at a price."
    best = (verdict.best if verdict.grade == Grade.CARD else keep_to_learn(verdict)).keep
    if best == verdict.chosen.keep:
        return instruction(deal, best, wild)
    if 0 < len(best) < HAND_SIZE:
        is_less = set(best) < set(verdict.chosen.keep)
        better = f"keep {keep_named(deal, best, wild, and_no_more=is_less)}"
    else:
        better = "stand pat" if best else "swap all five"
    if verdict.grade == Grade.FOR_POINTS:
        return f"At a table, {better}."
    return f"A shade better: {better}." if verdict.grade == Grade.CARD else f"You could also {better}."


def rule_to_learn(verdict: Verdict) -> str:
    """Tells the keep to remember from this deal, and why."""
    slip, taught = slip_of(verdict), keep_to_learn(verdict)
    missed = Missed(verdict.chosen.keep, slip) if slip else None
    return rule(verdict.deal, taught.keep, verdict.rules.wild, verdict.goal, missed)


def keep_to_learn(verdict: Verdict) -> KeepOdds:
    """Returns the keep to teach from this deal: the learner's if it is right and a card or book advises it.

    Otherwise it is the best keep or, after a miss at a table, the books' if that is clearly an improvement.
    """
    deal, keep, terms = verdict.deal, verdict.chosen.keep, (verdict.rules, verdict.goal)
    if verdict.grade.right and verdict.grade != Grade.FOR_POINTS:
        return verdict.chosen if is_taught(deal, keep, *terms) else verdict.best
    return odds_of(remedy(deal, keep, verdict.best.keep, *terms), deal, *terms)


def verdict_in_words(verdict: Verdict) -> str:
    """Writes the grade, the slip and the rule as plain text, for a terminal or a screen reader."""
    slip = slip_of(verdict)
    named = f"{verdict.grade.label}: {uncapitalised(slip.title)}" if slip else verdict.grade.label
    return f"{named}. {rule_line(verdict)}"


def why_line(verdict: Verdict) -> str:
    """Returns the words that back a grade with figures, by comparing the two `contrasted_keeps`."""
    better, worse = contrasted_keeps(verdict)
    if better.value < worse.value:
        return "That was the grade then. By today's figures, yours is the better keep."
    if better.value == worse.value:
        return f"{sentence_case(keeping(better.keep))} and {keeping(worse.keep)} come out even."
    contest = Contest(verdict.deal, verdict.rules, verdict.goal, better, worse, bool(verdict.loss))
    is_close = verdict.grade == Grade.GOOD
    return f"Too close to matter. {worths_compared(contest)}" if is_close else comparison(contest)


def for_a_class(verdict: Verdict) -> tuple[str, str]:
    """Returns the keep to make with its reason, and figures that compare it with another keep.

    They are for a whole class, so no keep is called "yours". The figures are empty unless the first is ahead.
    """
    (better, worse), slip = contrasted_keeps(verdict), slip_of(verdict)
    missed = Missed(worse.keep, slip) if slip else None
    words = rule(verdict.deal, better.keep, verdict.rules.wild, verdict.goal, missed)
    if better.value <= worse.value:
        return words, ""
    return words, comparison(Contest(verdict.deal, verdict.rules, verdict.goal, better, worse, False))


def cost_line(verdict: Verdict) -> str:
    """Names the best keep and, if the learner's is worse, says how much it gives up."""
    best = keeping(verdict.best.keep)
    if verdict.grade == Grade.BEST:
        return f"Nothing beats {best}."
    on_average = " on average" if isinstance(verdict.goal, PointsGoal) else ""
    return f"Best is {best}. Your keep gives up {loss_text(verdict.loss, verdict.goal)}{on_average}."


def contrasted_keeps(verdict: Verdict) -> tuple[KeepOdds, KeepOdds]:
    """Returns the two keeps that feedback compares: a better one, and the learner's.

    If the learner's gave up nothing, the second is the most tempting of the other keeps instead.
    """
    if not verdict.grade.right:
        return keep_to_learn(verdict), verdict.chosen
    return verdict.best, verdict.chosen if verdict.loss else _most_tempting(verdict)


def _most_tempting(verdict: Verdict) -> KeepOdds:
    wild = verdict.rules.wild
    own_kind = keep_kind(verdict.best.keep, wild)
    keeps = [each for each in ranked_keeps(verdict.deal, verdict.rules, verdict.goal) if each != verdict.best]
    others = [
        each for each in keeps if keep_kind(each.keep, wild) != own_kind and each.value < verdict.best.value
    ]
    for kind in dilemma_of(verdict.deal, wild).contenders:
        if tempting := [each for each in others if keep_kind(each.keep, wild) == kind]:
            return tempting[0]
    return (others or keeps)[0]
