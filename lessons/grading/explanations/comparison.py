"""The second layer of feedback: one figure for each of two keeps, on which the better keep is ahead."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import ACE, RANKS, Cards, rank_of
from engine.cards.names import a_category, rank_plural, rank_word, sentence_case
from engine.cards.ranking import Category
from engine.cards.rules import Rules
from engine.odds.goals import Goal, PointsGoal, TableGoal, final_values
from engine.odds.keep_odds import KeepOdds, final_chances
from engine.odds.shapes import Flags, Floats, Ints, shapes
from lessons.grading.keep_kinds import GOOD_DRAWS, keep_kind
from lessons.wording.goals import keeping
from lessons.wording.numbers import plural

_RANKS_OF_A_CATEGORY = ACE + 1
# An outcome is named only if it accounts for this much of the gap. Otherwise the worths are compared.
_LEAST_SHARE_OF_THE_GAP = 0.25
# A category is plainer than a rank within it, and is named if it shows this much of that rank's lead.
_PLAIN_ENOUGH = 0.5
_OUT_OF = (100, 1_000)
_ROUNDING = 1e-9


class Contest(NamedTuple):
    """Two keeps of one deal that are to be compared."""

    deal: Cards
    rules: Rules
    goal: Goal
    better: KeepOdds
    worse: KeepOdds
    worse_is_yours: bool
    """Whether the worse keep is the learner's. If not, the text names its cards."""

    def against(self, figure: str) -> str:
        return f"against {figure} {self._the_worse('your way')}"

    def seldom(self, how_seldom: str) -> str:
        return f"and {how_seldom} {self._the_worse('with yours')}"

    def _the_worse(self, if_yours: str) -> str:
        return if_yours if self.worse_is_yours else f"by {keeping(self.worse.keep)}"


class _Endings(NamedTuple):
    """The final hands that either keep can end as. Each array has an entry for each shape of hand."""

    ours: Floats
    theirs: Floats
    """The chance of each shape with the worse keep, as `ours` is with the better."""
    values: Floats
    heights: Ints
    """Each shape's category and then its leading rank, as one number."""


def comparison(contest: Contest) -> str:
    """Names the outcome that does most to put the better keep ahead, and how often each keep reaches it.

    If no one outcome shows the gap well, it gives the two keeps' average worths instead.
    """
    endings = _endings(contest)
    if (outcome := _telling_outcome(contest, endings)) is not None:
        name = _outcome_name(contest.goal, outcome, endings)
        ours, theirs = float(endings.ours[outcome].sum()), float(endings.theirs[outcome].sum())
        if figures := _how_often(ours, theirs, contest):
            return f"{sentence_case(name)}: {figures}."
    return worths_compared(contest)


def worths_compared(contest: Contest) -> str:
    points = isinstance(contest.goal, PointsGoal)
    first, second = _told_apart(contest.better.value, contest.worse.value, *((1, 2) if points else (100, 0)))
    if points:
        return f"Points on average: {first}, {contest.against(second)}."
    won = "Pots" if isinstance(contest.goal, TableGoal) else "Showdowns"
    return f"{won} won in 100 hands: about {first}, {contest.against(second)}."


def _told_apart(first: float, second: float, factor: int, fewest_places: int) -> tuple[str, str]:
    """Writes two numbers, each times `factor`, adding up to four decimal places until they look different."""
    for places in range(fewest_places, fewest_places + 5):
        texts = f"{first * factor:,.{places}f}", f"{second * factor:,.{places}f}"
        looks_certain = factor == 100 and first < 1 and round(first * factor, places) == factor
        if texts[0] != texts[1] and not looks_certain:
            break
    return texts


def _endings(contest: Contest) -> _Endings:
    wild, table = contest.rules.wild, shapes(contest.rules.wild)
    ours, theirs = (final_chances(contest.deal, each.keep, wild) for each in (contest.better, contest.worse))
    reached = np.flatnonzero(ours + theirs > 0)
    heights = table.categories[reached] * _RANKS_OF_A_CATEGORY + table.leading_ranks[reached]
    values = final_values(contest.rules, contest.goal)
    return _Endings(ours[reached], theirs[reached], values[reached], heights)


def _telling_outcome(contest: Contest, endings: _Endings) -> Flags | None:
    """Flags the final hands, such as "a flush or better", that best explain why the better keep is ahead.

    Returns None if none explain enough. Hands are ordered as rungs of a ladder, and each rung explains its
    gain in worth over the rung below, times the better keep's lead in reaching it.
    """
    ours, theirs, values, heights = endings
    by_points, weights = isinstance(contest.goal, PointsGoal), ours + theirs
    ladder = values if by_points else heights
    rungs, rung_of = np.unique(ladder, return_inverse=True)
    worths = np.bincount(rung_of, values * weights) / np.bincount(rung_of, weights)
    leads = np.bincount(rung_of, ours - theirs)[::-1].cumsum()[::-1]
    parts = leads * np.diff(worths, prepend=worths[0])
    # For winning, the many small rungs of one category count together.
    flights = np.arange(len(rungs)) if by_points else rungs // _RANKS_OF_A_CATEGORY
    totals = np.bincount(flights, parts)
    if totals.max() <= max(0, _LEAST_SHARE_OF_THE_GAP * (contest.better.value - contest.worse.value)):
        return None
    is_a_draw = keep_kind(contest.better.keep, contest.rules.wild) in GOOD_DRAWS
    if is_a_draw and not by_points and totals[Category.STRAIGHT :].max(initial=0) > 0:
        totals[: Category.STRAIGHT] = 0  # The rule has spoken of a straight or flush, so the figure does too.
    flight = np.flatnonzero(flights == totals.argmax())
    rung = rungs[flight[0] if by_points else _plainest(flight, rungs, leads, contest.better.keep)]
    # Rungs that only the worse keep stands on are skipped: a flush draw aims at a flush, not at two pair.
    aim = ladder[(ladder >= rung) & (ours > 0)].min(initial=ladder.max())
    return np.asarray(ladder >= (aim if by_points else max(rung, aim - aim % _RANKS_OF_A_CATEGORY)))


def _plainest(flight: Ints, rungs: NDArray[np.number], leads: Floats, keep: Cards) -> int:
    """Picks the rung to name among `flight`, the rungs of one category, and returns its index in `rungs`.

    That is the lowest, as in "a pair or better". Where it shows too little of the better keep's lead, a high
    card or a pair is named by a kept rank instead, as in "a pair of kings or better".
    """
    widest = leads[flight].max()
    kept = flight[np.isin(rungs[flight] % _RANKS_OF_A_CATEGORY, list(map(rank_of, keep)))]
    can_be_ranked = rungs[flight[0]] // _RANKS_OF_A_CATEGORY <= Category.ONE_PAIR
    if leads[flight[0]] >= _PLAIN_ENOUGH * widest or not (can_be_ranked and len(kept)):
        return int(flight[0])
    return int(kept[leads[kept].argmax()])


def _outcome_name(goal: Goal, outcome: Flags, endings: _Endings) -> str:
    inside, outside = endings.heights[outcome], endings.heights[~outcome]
    if outside.max(initial=0) >= inside.min():  # This scoring does not pay in the order of the ranking.
        return _paid_outcome(goal, endings.values[outcome])
    category, lead = divmod(int(inside.min()), _RANKS_OF_A_CATEGORY)
    name = a_category(Category(category))
    if outside.max(initial=0) >= category * _RANKS_OF_A_CATEGORY + RANKS.start:
        name = _hand_with(Category(category), lead)
    return f"{name} or better" if inside.max() // _RANKS_OF_A_CATEGORY > category else name


def _paid_outcome(goal: Goal, pays: Floats) -> str:
    rows = goal.scoring.rows if isinstance(goal, PointsGoal) else ()
    labels = [row.label for row in rows if row.points == pays.min()]
    if len(labels) != 1:
        return f"a score of {plural(int(pays.min()), 'point')} or more"
    return labels[0] if pays.min() == pays.max() else f"{labels[0]} or better"


def _hand_with(category: Category, lead: int) -> str:
    match category:
        case Category.HIGH_CARD:
            return f"{rank_word(lead)} high"
        case Category.ONE_PAIR:
            return f"a pair of {rank_plural(lead)}"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{a_category(category)} to the {rank_word(lead)}"
        case _:
            return f"{a_category(category)} with {rank_plural(lead)}"


def _how_often(ours: float, theirs: float, contest: Contest) -> str | None:
    """Words two chances as in "35 times in 100, against 20 your way", or out of 1,000 if they need it.

    Returns None if, even then, the rounded figures don't fairly show `ours` ahead.
    """
    always, never = ours > 1 - _ROUNDING, theirs < _ROUNDING
    for tries in _OUT_OF:
        first, second = (round(chance * tries + _ROUNDING) for chance in (ours, theirs))  # A half goes up.
        is_rare = second == 0 and not never
        # A lead of one in 100 may be nearly all rounding.
        is_slim = tries == _OUT_OF[0] and first - second == 1 and not never
        if first <= max(second, is_rare) or is_slim or (first == tries and not always):
            continue
        often = "every time" if always else f"{plural(first, 'time')} in {tries:,}"
        less = f"{second:,} in {tries:,}" if always else f"{second:,}"
        if is_rare:
            return f"{often}, {contest.seldom('hardly ever')}"
        return f"{often}, {contest.seldom('never') if never else contest.against(less)}"
    return None
