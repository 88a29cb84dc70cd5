"""What a learner's decisions add up to: the rating, the review plan, the mastery map and the streak."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from itertools import islice, zip_longest
from random import Random
from typing import Any

import sqlalchemy as sa

from data.shipped.solution import shipped_solution
from data.store.record import Record
from data.store.schema import decisions, games
from data.store.tallies import Tally
from engine.cards.card import SUIT_LETTERS
from engine.cards.rules import Rules, Ties
from engine.odds.goals import Goal, PointsGoal, TableGoal, opponents_in, par
from engine.strategy.card import StrategyCard
from lessons.grading.card.shelf import packed, terms_key
from lessons.grading.dilemmas import BREAK_MADE, KICKER, MADE, TRIPS, TWO_PAIR
from lessons.grading.grades import Grade
from lessons.grading.rating import FIRST_RATING, QuizAnswer, Rating, last_rating
from lessons.modes.betting import BettingPractice
from lessons.modes.focus import LENGTH, slip_focus
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.judged import Judged
from lessons.modes.match import TableGame
from lessons.modes.match_review import costliest
from lessons.modes.quiz import Quiz
from lessons.modes.review import review_item, second_tries
from lessons.modes.today import Today
from lessons.progress.daily import slips_for_today, todays_items
from lessons.progress.habit import Quarters, days_of, time_as_played, with_times
from lessons.progress.mastery import Mastery
from lessons.progress.schedule import REVIEWING, Attempt, Plan, Scheduled, Slips, plan, why_asking
from lessons.progress.strength import Answer, BetMade, Ideas, Strengths, with_bets, with_keeps
from lessons.questions.catalogue import SolutionSource
from lessons.questions.rules_of_thumb import HABITS
from lessons.questions.skills import areas
from lessons.stored.decisions import BET, KEEP
from lessons.stored.review import ReviewItem, ReviewSetup, StartReview
from lessons.stored.rounds import Focus
from lessons.stored.today import TodayItem
from lessons.wording.units import Unit

_MISSED = decisions.c.grade.in_([grade for grade in Grade if not grade.right])
_FIRST_TRY = ~decisions.c.retry
_UNAIDED = _FIRST_TRY & (decisions.c.hints == 0)
_RECENT_MISSES = 30
# One of so many of the latest rounds of Today will be the one that was finished today, if any was.
_ROUNDS_IN_A_DAY = 20
# Par tells tables of points apart. A later version may find it in another order, and differ by so much.
_PAR_ROUNDING = 1e-9
# On these deals, what is right for a showdown is right for the table, so such keeps count on its map too.
_ALIKE_FOR_A_SHOWDOWN = [each.key for each in (KICKER, TWO_PAIR, TRIPS, MADE, BREAK_MADE)]
_WITHOUT_SUITS = str.maketrans("", "", SUIT_LETTERS)

_RATINGS = {
    mode: Tally[Rating](
        f"{mode} rating",
        Rating,
        FIRST_RATING,
        QuizAnswer._fields,
        games.c.mode == mode,
        lambda rating, rows: last_rating(map(QuizAnswer._make, rows), rating),
    )
    for mode in (Quiz.mode, BettingPractice.mode)
}
_SLIPS = Tally[Slips](
    "slips",
    Slips,
    Slips(),
    Attempt._fields,
    _FIRST_TRY & (_MISSED | games.c.mode.in_(REVIEWING)),
    lambda slips, rows: slips.including(map(Attempt._make, rows)),
)
_QUARTERS = Tally[Quarters]("quarters", Quarters, frozenset(), ["at", "utc_offset"], sa.true(), with_times)
_IDEAS = Tally[Ideas](
    "ideas",
    Ideas,
    Ideas(),
    Attempt._fields,
    _UNAIDED & (decisions.c.kind != KEEP),
    lambda ideas, rows: ideas.including(map(Attempt._make, rows)),
)
_BETS = Tally[Strengths](
    "bets",
    Strengths,
    {},
    BetMade._fields,
    _UNAIDED & (decisions.c.kind == BET),
    lambda strengths, rows: with_bets(strengths, map(BetMade._make, rows)),
)


@lru_cache(maxsize=128)
def _card_tally(card: StrategyCard, rules: Rules, goal: Goal) -> Tally[Strengths]:
    """Returns the running total of how well a learner knows each rule (line) of a strategy card.

    It counts keeps made at the first try with no hint, under any rules that have the same card.
    """
    alike = (Rules(ties, rules.draw_limit, rules.wild) for ties in Ties)
    codes = [each.code for each in alike if terms_key(each, goal) == terms_key(rules, goal)]
    where = _UNAIDED & (decisions.c.kind == KEEP) & decisions.c.rules.in_(codes)
    for_the_goal = decisions.c.unit == goal.name
    if isinstance(goal, TableGoal):
        for_the_goal |= (decisions.c.unit == Unit.WIN) & decisions.c.pattern.in_(_ALIKE_FOR_A_SHOWDOWN)
    where &= for_the_goal & (decisions.c.opponents == opponents_in(goal))
    if isinstance(goal, PointsGoal):
        level = par(rules, goal)
        where &= decisions.c.par.between(level * (1 - _PAR_ROUNDING), level * (1 + _PAR_ROUNDING))
    name = hashlib.sha256(f"{terms_key(rules, goal)} {packed(card)}".encode()).hexdigest()
    return Tally[Strengths](
        f"lines {name}",
        Strengths,
        {},
        ["at", "grade", "cards"],
        where,
        lambda strengths, rows: with_keeps(strengths, list(map(Answer._make, rows)), card, goal),
    )


def current_rating(record: Record, mode: str = Quiz.mode) -> Rating:
    return _RATINGS[mode].of(record)


def days_played(record: Record, now: datetime) -> set[date]:
    return days_of(_QUARTERS.of(record), record.first_zone or now.tzinfo)


def has_done_today(record: Record, now: datetime) -> bool:
    times = record.finish_times(Today.mode, _ROUNDS_IN_A_DAY)
    return any(time_as_played(*time, record.first_zone or now.tzinfo).date() == now.date() for time in times)


def mastery_within(record: Record, name: str, where: sa.ColumnElement[bool]) -> Mastery:
    """Returns how well each skill is known, counting only the decisions that `where` picks.

    The running totals are stored under `name`, so each `where` needs a name of its own.
    """
    return mastery_of(
        record, lambda tally: replace(tally, name=f"{name}: {tally.name}", where=tally.where & where)
    )


def mastery_of(record: Record, narrowed: Callable[[Tally[Any]], Tally[Any]] = lambda tally: tally) -> Mastery:
    # An answer that reviews a betting slip is filed under it. The habit goes by the moves alone.
    answered = narrowed(_IDEAS).of(record).strengths
    ideas = {key: strength for key, strength in answered.items() if key not in HABITS}
    rules, strengths = record.settings.rules.value, ideas | narrowed(_BETS).of(record)
    shown = areas(record.settings)
    for area in shown:
        if area.card and area.goal:
            strengths = strengths | narrowed(_card_tally(area.card, rules, area.goal)).of(record)
    return Mastery(shown, strengths)


def review_plan(record: Record, now: datetime) -> Plan:
    return plan(_SLIPS.of(record), now)


def review_items(record: Record, now: datetime, rng: Random, solution: SolutionSource) -> list[ReviewItem]:
    return _to_review(record, review_plan(record, now).today, rng, solution)


def today_items(record: Record, now: datetime, rng: Random, solution: SolutionSource) -> list[TodayItem]:
    due = slips_for_today(review_plan(record, now).today, record.settings.goal)
    return todays_items(mastery_of(record), _to_review(record, due, rng, solution), now.timestamp(), rng)


def _to_review(
    record: Record, due: Sequence[Scheduled], rng: Random, solution: SolutionSource
) -> list[ReviewItem]:
    return [
        review_item(each.slip, misses, why_asking(each), rng, solution)
        for each in due
        if (misses := _looked_up(record, each.misses))
    ]


def slip_drill(record: Record, key: str, rng: Random, *, for_points: bool = False) -> Focus:
    """Builds a drill from the learner's recent misses that show the kind of mistake named by `key`."""
    is_for_points = decisions.c.unit == Unit.POINTS
    where = _FIRST_TRY & _MISSED & (is_for_points if for_points else ~is_for_points)
    misses = list(map(Attempt._make, record.decision_rows(*Attempt._fields, where=where)))
    alike = (each for each in reversed(misses) if (slip := each.slip) and slip.key == key)
    chosen = _varied(islice(alike, _RECENT_MISSES))[:LENGTH]
    return slip_focus(key, _looked_up(record, chosen), rng, shipped_solution)


def _varied(misses: Iterable[Attempt]) -> list[Attempt]:
    """Reorders misses so that each right answer (ignoring suits) comes once before any comes again."""
    by_answer = defaultdict(list)
    for each in misses:
        by_answer[each.answer.translate(_WITHOUT_SUITS)].append(each)
    return [each for one_of_each in zip_longest(*by_answer.values()) for each in one_of_each if each]


def _looked_up(record: Record, misses: Iterable[Attempt]) -> list[Judged]:
    """Returns each miss as a full graded decision, by replaying its game. Any not found are left out."""
    found = (past_decision(record, each.game_id, each.turn) for each in misses)
    return [judged for judged in found if judged]


def match_again(record: Record, start: StartReview, rng: Random) -> ReviewSetup:
    """Sets up a review of a match's costliest misses, or of just the one at `start.place`."""
    found = record.game(start.match or 0)
    game = found.game if found else None
    decided = costliest(game.decided) if isinstance(game, TableGame | FriendsMatch) else []
    chosen = decided if start.place is None else decided[start.place : start.place + 1]
    return second_tries(chosen, rng, with_friends=isinstance(game, FriendsMatch))


def past_decision(record: Record, game_id: int, turn: int) -> Judged | None:
    """Returns a decision as it was stored, or None if the learner has no graded move there."""
    found = record.game(game_id)
    if found is None or not 0 <= turn < len(found.log.moves) or found.log.moves[turn].decision is None:
        return None
    return found.game.replay(found.log.setup, found.log.moves[: turn + 1]).last_judged
