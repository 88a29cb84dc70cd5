"""When each slip comes back, by the learner's own calendar."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo
from functools import lru_cache
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.modes.review import Review
from lessons.modes.today import Today
from lessons.progress.habit import QUARTER_HOUR, time_as_played
from lessons.questions.catalogue import title_of
from lessons.questions.hints import is_success
from lessons.questions.misses import Miss, is_forgiven, slip_in

DAILY_CAP = 10
REVIEWING = (Review.mode, Today.mode)
"""The modes that ask about slips."""
_MISSES_KEPT, _TRIES_KEPT = 3, 40
# This is enough for a day's reviews, even beside some that are stamped in the future.
_REVIEWS_KEPT = 5 * DAILY_CAP
# Two servers' clocks may differ by so many seconds. Beyond that, a stamp is in the future.
_CLOCK_SLACK = 300
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


class Attempt(NamedTuple):
    """The fields of a decision that are needed to find slips and schedule their review."""

    game_id: int
    turn: int
    at: float
    mode: str
    grade: str
    hints: int
    unit: str
    kind: str
    pattern: str
    rules: str
    cards: str
    choice: str
    answer: str
    opponents: int = 0
    utc_offset: int | None = None

    @property
    def slip(self) -> Slip | None:
        return None if Grade(self.grade).right or is_forgiven(Miss.of(self)) else slip_in(Miss.of(self))

    @property
    def is_success(self) -> bool:
        return is_success(self.grade, self.hints)


class Try(NamedTuple):
    """A miss, or an answer in review."""

    at: float
    in_review: bool
    is_right: bool
    is_success: bool
    is_hinted: bool
    utc_offset: int | None


class SlipHistory(NamedTuple):
    times: int = 0
    misses: tuple[Attempt, ...] = ()
    """The latest few misses, newest first."""
    tries: tuple[Try, ...] = ()
    """The latest few dozen tries, oldest first."""

    def after(self, attempt: Attempt, *, made: bool, in_review: bool) -> "SlipHistory":
        is_right, is_hinted = Grade(attempt.grade).right, attempt.hints > 0
        tried = Try(attempt.at, in_review, is_right, attempt.is_success, is_hinted, attempt.utc_offset)
        tries = self.tries
        # No time zone's midnight falls within a quarter of an hour, so its misses are one lapse everywhere.
        is_same_quarter = bool(tries) and tries[-1].at // QUARTER_HOUR == tried.at // QUARTER_HOUR
        if is_same_quarter and not (in_review or tries[-1].in_review):
            tries = tries[:-1]
        misses = (attempt, *self.misses[: _MISSES_KEPT - 1]) if made else self.misses
        return SlipHistory(self.times + made, misses, (*tries[1 - _TRIES_KEPT :], tried))


class Slips(NamedTuple):
    """All that the schedule needs from a record. It stays small, however long the record is."""

    by_key: dict[str, SlipHistory] = {}  # noqa: RUF012 (never changed in place)
    reviewed: tuple[Attempt, ...] = ()

    def including(self, attempts: Iterable[Attempt]) -> "Slips":
        """Returns these slips updated with new attempts: misses, and answers in the `REVIEWING` modes.

        The caller must leave retries out.
        """
        by_key, reviewed = dict(self.by_key), list(self.reviewed)
        for attempt in attempts:
            made = slip.key if (slip := attempt.slip) else None
            is_review = attempt.mode in REVIEWING and attempt.pattern in by_key
            if is_review:
                reviewed.append(attempt)
            for key in filter(None, {made, attempt.pattern if is_review else None}):
                # A slip that is made in Today's other questions is a fresh one.
                in_review = is_review or attempt.mode == Review.mode
                history = by_key.get(key, SlipHistory())
                by_key[key] = history.after(attempt, made=key == made, in_review=in_review)
        return Slips(by_key, tuple(reviewed[-_REVIEWS_KEPT:]))


@dataclass(frozen=True)
class Scheduled:
    slip: Slip
    times: int
    misses: tuple[Attempt, ...]
    """The latest few misses, newest first."""
    due: date
    last: Try


@dataclass(frozen=True)
class Plan:
    today: list[Scheduled]
    """The slips to ask about now, the most missed first, within the day's cap."""
    later: list[Scheduled]
    done_today: int


def plan(slips: Slips, now: datetime) -> Plan:
    """Returns the slips to ask about today, those for later, and how many reviews were done today.

    Days go by the calendar of `now`. A try that is stamped after `now` neither blocks a slip nor counts
    toward the day's cap.
    """
    today, latest = now.date(), now.timestamp() + _CLOCK_SLACK
    done = sum(each.at <= latest and _day(each, now.tzinfo) == today for each in slips.reviewed)

    def scheduled(key: str, history: SlipHistory) -> Scheduled:
        tries = tuple(sorted((each for each in history.tries if each.at <= latest), key=lambda each: each.at))
        # A fresh miss can be worked on at once; after that, FSRS sets the pace.
        due = _due(tries, now.tzinfo) if tries and tries[-1].in_review else today
        last = (tries or history.tries)[-1]
        return Scheduled(Slip(key, title_of(key)), history.times, history.misses, due, last)

    everything = [scheduled(key, history) for key, history in sorted(slips.by_key.items())]
    due = sorted((each for each in everything if each.due <= today), key=lambda each: -each.times)
    asked = due[: max(0, DAILY_CAP - done)]
    later = sorted((each for each in everything if each not in asked), key=lambda each: each.due)
    return Plan(asked, later, done)


def _day(made: Attempt | Try, otherwise: tzinfo | None) -> date:
    return time_as_played(made.at, made.utc_offset, otherwise).date()


@lru_cache(maxsize=1024)
def _due(tries: tuple[Try, ...], zone: tzinfo | None) -> date:
    """Returns the day on which a slip is next due, by the FSRS spaced repetition scheduler.

    The scheduler is told only the day of each try, so it counts days and not hours.
    """
    card, lapsed_on = Card(card_id=1), None
    for tried in tries:
        day = _day(tried, zone)
        # A run of misses in one day is one lapse; FSRS would take each as fresh forgetting.
        if tried.is_success or day != lapsed_on:
            right = Rating.Hard if tried.is_hinted else Rating.Good
            rating = right if tried.is_success else Rating.Again
            card = _SCHEDULER.review_card(card, rating, datetime.combine(day, time(), UTC))[0]
            lapsed_on = lapsed_on if tried.is_success else day
    return card.due.date()


def why_asking(each: Scheduled) -> str:
    """Tells the learner why a slip is back. It names no day, as the round may be resumed days later."""
    if each.last.is_success:
        return "You missed this before, and got it right since. Has it stuck?"
    if each.last.is_right:
        return "Last time the hints gave this away. Try it without them."
    if each.times <= 1:
        return "You missed this before."
    return "You have missed this twice." if each.times == 2 else f"You have missed this {each.times} times."
