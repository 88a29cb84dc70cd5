"""One grader for every mode: how much a keep gives up against the best one, under a named goal."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cards.card import HAND_SIZE, Cards
from engine.cards.rules import Rules
from engine.odds.goals import Goal, TableGoal
from engine.odds.keep_odds import KeepOdds, keep_values, odds
from engine.odds.keeps import keep_cards, keep_number
from engine.odds.shapes import Floats
from engine.players.judging import best_keep
from lessons.grading.books import books_allow, books_keeps
from lessons.grading.card.shelf import ready_cards
from lessons.grading.grades import NEGLIGIBLE, Grade, grade_loss, scale


@lru_cache(maxsize=256)
def ranked_keeps(deal: Cards, rules: Rules, goal: Goal) -> tuple[KeepOdds, ...]:
    """Returns the odds of each legal keep, best first. Hints and grades both use it, so they agree."""
    return tuple(odds(deal, rules, goal))


@dataclass(frozen=True)
class Verdict:
    """A graded keep. `grade`, `loss` and `worth` are as found at the time; the keeps' odds are today's."""

    deal: Cards
    rules: Rules
    goal: Goal
    chosen: KeepOdds
    best: KeepOdds
    grade: Grade
    loss: float
    worth: float
    """The worth of the chosen keep."""


def odds_of(keep: Cards, deal: Cards, rules: Rules, goal: Goal) -> KeepOdds:
    rules.check_keep(deal, keep)
    return next(each for each in ranked_keeps(deal, rules, goal) if set(each.keep) == set(keep))


def is_taught(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> bool:
    """Says whether a strategy card for this goal advises the keep or, for the table goal, the books do.

    A card that is not shipped, and has not been found yet, does not count.
    """
    if isinstance(goal, TableGoal) and books_allow(deal, keep, rules):
        return True
    return any(card.advises(deal, keep) for card in ready_cards(rules, goal) or ())


@lru_cache(maxsize=256)
def remedy(deal: Cards, missed: Cards, best: Cards, rules: Rules, goal: Goal) -> Cards:
    """Returns the keep to teach a learner who wrongly kept `missed`, which is usually `best`.

    For the table goal it is the books' keep instead, if that beats `missed` by more than `NEGLIGIBLE`.
    """
    if not isinstance(goal, TableGoal):
        return best
    values = keep_values(deal, rules, goal)
    enough = values[keep_number(deal, missed)] + NEGLIGIBLE
    usual = _books_keeps_to_teach(deal, rules, values)
    return next((keep for keep in usual if values[keep_number(deal, keep)] > enough), best)


@lru_cache(maxsize=256)  # The coach asks at every turn of a hand, and for each size of bet.
def plain_best_keep(deal: Cards, rules: Rules, goal: Goal) -> Cards:
    """Returns the keep for a hint to name: the best or, for the table goal, the books' if about as good."""
    best = best_keep(deal, rules, goal)
    if not isinstance(goal, TableGoal):
        return best
    values = keep_values(deal, rules, goal)
    numbers = (keep_number(deal, keep) for keep in _books_keeps_to_teach(deal, rules, values))
    good = (number for number in numbers if values[keep_number(deal, best)] - values[number] <= NEGLIGIBLE)
    return next((keep_cards(deal, number) for number in good), best)


def _books_keeps_to_teach(deal: Cards, rules: Rules, values: Floats) -> list[Cards]:
    """Lists the books' keeps in the order to teach them: the stronger draw first, or else as they come."""
    usual = books_keeps(deal, rules)
    if any(len(keep) == HAND_SIZE - 1 for keep in usual):
        usual.sort(key=lambda keep: -values[keep_number(deal, keep)])
    return usual


def grade_keep(deal: Cards, keep: Cards, rules: Rules, goal: Goal) -> Verdict:
    chosen, first = odds_of(keep, deal, rules, goal), ranked_keeps(deal, rules, goal)[0]
    loss = first.value - chosen.value
    best = first if loss else chosen
    grade = grade_loss(loss, scale(rules, goal))
    if not grade.right and is_taught(deal, keep, rules, goal):
        grade = Grade.CARD
    return Verdict(deal, rules, goal, chosen, best, grade, loss, chosen.value)
