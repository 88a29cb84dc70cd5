"""Feedback on a keep, in three layers. It judges the decision and never mentions what was drawn."""

from engine.goals import Goal, PointsGoal, WinGoal
from engine.names import uncapitalised
from engine.odds import KeepOdds
from lessons.grading.card.shelf import follows_a_card
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.either_goal import fuller_table_for
from lessons.grading.explanations.advice import instruction, rule
from lessons.grading.explanations.comparison import Contest, comparison, worths_compared
from lessons.grading.grades import Grade
from lessons.grading.keep_kinds import keep_kind
from lessons.grading.slips import Slip
from lessons.grading.slips.keeps import keep_slip
from lessons.grading.verdicts import Verdict, ranked_keeps
from lessons.wording.goals import for_goal, keeping, loss_text, worth_text
from lessons.wording.numbers import about

_EXCUSES = {
    Grade.CARD: "You followed the card, and that is never a miss. But this deal is an exception.",
    Grade.DISGUISE: "Your draw misleads the table, so it is no miss. But it has a price.",
}


def slip_of(verdict: Verdict) -> Slip | None:
    if verdict.grade.right:
        return None
    keeps = verdict.chosen.keep, verdict.best.keep
    return keep_slip(
        verdict.deal, *keeps, verdict.rules.wild, for_points=isinstance(verdict.goal, PointsGoal)
    )


def grade_for_goal(grade: Grade, goal: Goal) -> str:
    """
    >>> grade_for_goal(Grade.BEST, WinGoal()), grade_for_goal(Grade.BLUNDER, WinGoal())
    ('Best for winning', 'Blunder, playing to win')
    """
    if grade.right:
        return f"{grade.label} {for_goal(goal)}"
    return f"{grade.label}, playing {'for points' if isinstance(goal, PointsGoal) else 'to win'}"


def rule_line(verdict: Verdict) -> str:
    """The first layer."""
    deal, wild = verdict.deal, verdict.rules.wild
    if verdict.grade in _EXCUSES:
        best = uncapitalised(instruction(deal, verdict.best.keep, wild))
        if table := _other_table(verdict):
            return (
                f"That is the keep against {table.opponents} opponents, so it is no miss. Against one, {best}"
            )
        return f"{_EXCUSES[verdict.grade]} Best here: {best}"
    taught = keep_to_learn(verdict)
    words = rule(deal, taught.keep, wild, verdict.goal, slip_of(verdict))
    if verdict.grade.right and taught != verdict.chosen:
        return f"Yours does as well on this deal. The rule to learn: {uncapitalised(words)}"
    return words


def _other_table(verdict: Verdict) -> WinGoal | None:
    """Where hand practice excused a keep by the card for more opponents."""
    terms = verdict.deal, verdict.chosen.keep, verdict.rules
    is_excused = verdict.grade == Grade.CARD and verdict.goal == WinGoal()
    return fuller_table_for(*terms) if is_excused and not follows_a_card(*terms, verdict.goal) else None


def keep_to_learn(verdict: Verdict) -> KeepOdds:
    """No rule is made of a keep that only happens to do well."""
    by_the_card = follows_a_card(verdict.deal, verdict.chosen.keep, verdict.rules, verdict.goal)
    return verdict.chosen if verdict.grade.right and by_the_card else verdict.best


def verdict_in_words(verdict: Verdict, rule_told: str = "") -> str:
    """The grade, the slip and the rule, for a terminal or a screen reader."""
    slip = slip_of(verdict)
    named = f"{verdict.grade.label}: {uncapitalised(slip.title)}" if slip else verdict.grade.label
    return f"{named}. {rule_told or rule_line(verdict)}"


def why_line(verdict: Verdict) -> str:
    """The second layer."""
    better, worse = contrasted_keeps(verdict)
    if better.value < worse.value:
        return "That grade stands as it was given, but today's figures put the two keeps the other way round."
    if better.value == worse.value:
        return f"For this goal, {keeping(better.keep)} and {keeping(worse.keep)} come out exactly even."
    terms = verdict.deal, verdict.rules, verdict.goal
    if not verdict.loss:
        return comparison(Contest(*terms, better, worse, "with your keep", f"by {keeping(worse.keep)}"))
    contest = Contest(*terms, better, worse, "with the best keep", "with yours")
    return (
        f"Too close to matter. {worths_compared(contest)}"
        if verdict.grade == Grade.GOOD
        else comparison(contest)
    )


def for_a_class(verdict: Verdict) -> tuple[str, str]:
    """The first two layers, for onlookers who made many different keeps."""
    better, worse = contrasted_keeps(verdict)
    words = rule(verdict.deal, better.keep, verdict.rules.wild, verdict.goal, slip_of(verdict))
    if better.value <= worse.value:
        return words, ""
    ways = (f"by {keeping(each.keep)}" for each in (better, worse))
    return words, comparison(Contest(verdict.deal, verdict.rules, verdict.goal, better, worse, *ways))


def cost_line(verdict: Verdict) -> str:
    """It leads the third layer."""
    goal, best = verdict.goal, keeping(verdict.best.keep)
    points = isinstance(goal, PointsGoal)
    aim = for_goal(goal)
    if verdict.grade == Grade.BEST and points:
        return f"Nothing beats {best} {aim}: {worth_text(verdict.worth, goal)} points on average."
    if verdict.grade == Grade.BEST:
        return f"Nothing beats {best} {aim}: it wins {about(verdict.worth, 1)} of showdowns."
    cost = loss_text(verdict.loss, goal)
    return f"Best {aim} is {best}. Your keep gives up {cost}{' on average' if points else ''}."


def contrasted_keeps(verdict: Verdict) -> tuple[KeepOdds, KeepOdds]:
    """The best keep and the one to set it against: the learner's, or else the most tempting."""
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
