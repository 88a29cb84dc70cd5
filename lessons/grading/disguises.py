"""A draw against other players. With betting to come, some weaker keeps are made on purpose, to mislead."""

from dataclasses import replace

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.ranking import Category, core, made
from engine.cards.rules import Rules, Wild
from engine.odds.goals import TABLE, AgainstOpponents, TableGoal
from engine.table.betting import BET_VERBS
from engine.table.hand import View
from lessons.grading.grades import Grade
from lessons.grading.keep_kinds import KICKERS, KeepKind, keep_kind
from lessons.grading.verdicts import Verdict, grade_keep, is_taught


def is_disguise(deal: Cards, keep: Cards, wild: Wild) -> bool:
    """Says whether a keep hides the hand: a pair or trips with a kicker, or all five below a straight.

    A keep that throws away part of the deal's made hand, such as one of two pairs, does not count.
    """
    kind, whole = keep_kind(keep, wild), set(core(deal, wild)) <= set(keep)
    return kind == KeepKind.PAT or (kind in KICKERS and whole)


def can_mislead(view: View, keep: Cards) -> bool:
    """Says whether this draw could fool anyone, which it can only if the player may bet afterwards.

    To stand pat on less than two pair, the player must also have bet already. If not, it only wastes a draw.
    """
    rules, play, position, deal = view
    is_a_pat_bluff = len(keep) == HAND_SIZE and made(deal, rules.wild).category < Category.TWO_PAIR
    has_bet = any(turn.position == position and turn.action.verb in BET_VERBS for turn in play.turns)
    return play.may_bet_after_the_draw(position) and (has_bet or not is_a_pat_bluff)


def is_right_at_a_table(deal: Cards, keep: Cards, rules: Rules, opponents: int) -> bool:
    """Says whether the keep is right against this many opponents, or is taught for a table of two."""
    is_right = grade_keep(deal, keep, rules, TableGoal(opponents)).grade.right
    return is_right or is_taught(deal, keep, rules, TABLE)


def table_verdict(
    deal: Cards, keep: Cards, rules: Rules, goal: AgainstOpponents, *, betting: bool
) -> Verdict:
    """Grades a keep against opponents, and lets two kinds of weaker keep pass.

    One is right for a table with betting, though `goal` is only the showdown. The other is made to mislead,
    and passes only if `betting` is to come.
    """
    verdict = grade_keep(deal, keep, rules, goal)
    if verdict.grade.right:
        return verdict
    if not isinstance(goal, TableGoal) and is_right_at_a_table(deal, keep, rules, goal.opponents):
        return replace(verdict, grade=Grade.CARD)
    if betting and is_disguise(deal, keep, rules.wild):
        return replace(verdict, grade=Grade.DISGUISE)
    return verdict
