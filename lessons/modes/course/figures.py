"""The figures in lessons. `{{improve Ks Kd 9c 5h 3d / Ks Kd}}` is filled in from the engine."""

from collections.abc import Callable
from math import comb

from engine.cards.card import HAND_SIZE, from_codes
from engine.cards.ranking import Category
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import POINTS, TABLE, Goal, par
from engine.odds.keep_odds import KeepOdds, category_totals
from lessons.grading.verdicts import grade_keep
from lessons.questions.big_bets import BIG_BET_RULES
from lessons.questions.rules_of_thumb import RULES_OF_THUMB
from lessons.wording.numbers import one_in, percent


def _keep(words: str, goal: Goal = POINTS) -> KeepOdds:
    deal, keep = map(from_codes, words.split("/"))
    return grade_keep(deal, keep, STANDARD, goal).chosen


def _draws(words: str) -> str:
    name, cards = words.split(maxsplit=1)
    odds, category = _keep(cards), Category[name.upper()]
    return f"{sum(odds.counts[category:])} in {odds.draws} ({percent(odds.at_least(category))})"


def _dealt(name: str) -> float:
    counts = category_totals(Wild.NONE)[0]
    return float(counts[Category[name.upper()]]) / comb(len(Wild.NONE.deck), HAND_SIZE)


FIGURES: dict[str, Callable[[str], str]] = {
    "improve": lambda words: percent(_keep(words).improve),
    "points": lambda words: f"{_keep(words).value:.3f}",
    "pots": lambda words: f"{100 * _keep(words, TABLE).value:.0f}",
    "draws": _draws,
    "dealt": lambda name: one_in(_dealt(name)),
    "rule": lambda key: RULES_OF_THUMB[key].words,
    "big_bet": lambda key: BIG_BET_RULES[key].words,
    "par": lambda _: f"{par():.2f}",
}
