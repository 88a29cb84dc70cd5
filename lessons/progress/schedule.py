"""When each missed pattern comes back. Rebuilt from the log of decisions, so it is never stored."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from engine.goals import POINTS, Goal, PointsGoal, WinGoal
from lessons.grading.grades import Grade
from lessons.modes.registry import MODES
from lessons.modes.review import Review
from lessons.stored.review import ReviewItem
from lessons.stored.scorings import StoredGoal
from lessons.stored.settings import Settings
from lessons.stored.values import RulesCode
from lessons.wording.numbers import days_ago, plural
from lessons.wording.units import Unit

DAILY_CAP = 10
_SECONDS_A_DAY = 86_400
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


class Attempt(NamedTuple):
    """A miss in any mode, or any answer in review. Retries are left out."""

    at: float
    mode: str
    pattern: str
    grade: str
    hints: int
    rules: str
    unit: str
    opponents: int


@dataclass(frozen=True)
class Scheduled:
    last_miss: Attempt
    misses: int
    due: datetime
    reviewed_since: bool


@dataclass(frozen=True)
class Plan:
    today: list[Scheduled]
    """What to ask now, the most missed first, within the day's cap."""
    later: list[Scheduled]
    done_today: int


def plan(attempts: Iterable[Attempt], now: datetime) -> Plan:
    """`now` is in the learner's time zone, which says when a day begins."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    by_pattern: dict[str, list[Attempt]] = {}
    done = 0
    for attempt in attempts:
        if attempt.mode == Review.mode and attempt.at >= midnight:
            done += 1
        by_pattern.setdefault(attempt.pattern, []).append(attempt)
    everything = [each for each in map(_schedule, by_pattern.values()) if each]
    due = sorted((each for each in everything if each.due <= now), key=lambda each: -each.misses)
    today = due[: max(0, DAILY_CAP - done)]
    return Plan(
        today, sorted((each for each in everything if each not in today), key=lambda each: each.due), done
    )


def _schedule(attempts: list[Attempt]) -> Scheduled | None:
    misses = [attempt for attempt in attempts if not Grade(attempt.grade).right]
    if not misses:
        return None
    card, counted_day = Card(card_id=1), None
    for attempt in attempts:
        day = attempt.at // _SECONDS_A_DAY
        # A run of misses in one day is one lapse; FSRS would take each as fresh forgetting.
        if attempt.mode == Review.mode or day != counted_day:
            right = Rating.Hard if attempt.hints else Rating.Good
            rating = right if Grade(attempt.grade).right else Rating.Again
            card = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(attempt.at, UTC))[0]
            counted_day = day if rating == Rating.Again else None
    last = attempts[-1]
    # A fresh miss can be worked on at once; after that, FSRS sets the pace.
    due = card.due if last.mode == Review.mode else datetime.fromtimestamp(last.at, UTC)
    return Scheduled(misses[-1], len(misses), due, last != misses[-1])


def why_asking(each: Scheduled, now: datetime) -> str:
    miss = each.last_miss
    when = f"{days_ago(datetime.fromtimestamp(miss.at, now.tzinfo), now)} ({MODES[miss.mode].title.lower()})"
    if each.reviewed_since:
        return f"You missed one like this {when} and got it right since. Has it stuck?"
    if each.misses > 1:
        return f"You have missed {plural(each.misses, 'hand')} like this, the last {when}."
    return f"You missed one like this {when}."


def review_items(due: Plan, settings: Settings, now: datetime) -> list[ReviewItem]:
    """Each is set under the rules and the goal of its last miss."""
    items = []
    for each in due.today:
        miss, rules = each.last_miss, RulesCode(each.last_miss.rules)
        goal: Goal = WinGoal(miss.opponents or 1)
        if miss.unit == Unit.POINTS:
            scoring = settings.scoring.value
            goal = PointsGoal(scoring) if scoring.fits(rules.value.wild) else POINTS
        items.append(ReviewItem(miss.pattern, rules, StoredGoal.of(goal), why_asking(each, now)))
    return items
