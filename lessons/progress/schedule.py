"""When each slip comes back. Rebuilt from the log of decisions, so it is never stored."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.modes.registry import MODES
from lessons.modes.review import Review
from lessons.questions.hints import is_success
from lessons.questions.misses import Miss, slip_in
from lessons.wording.numbers import days_ago, plural

DAILY_CAP = 10
_SECONDS_A_DAY = 86_400
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


class Attempt(NamedTuple):
    """A decision, as far as slips and their review need it."""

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

    @property
    def slip(self) -> Slip | None:
        if Grade(self.grade).right:
            return None
        return slip_in(
            Miss(self.kind, self.pattern, self.rules, self.cards, self.choice, self.answer, self.unit)
        )

    @property
    def is_success(self) -> bool:
        return is_success(self.grade, self.hints)


@dataclass(frozen=True)
class Scheduled:
    slip: Slip
    misses: list[Attempt]
    """The last first."""
    due: datetime
    last: Attempt


@dataclass(frozen=True)
class Plan:
    today: list[Scheduled]
    """What to ask now, the most missed first, within the day's cap."""
    later: list[Scheduled]
    done_today: int


def plan(attempts: Iterable[Attempt], now: datetime) -> Plan:
    """From all misses and the answers in review, retries left out. `now` says when a day begins."""
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    tried: defaultdict[str, list[Attempt]] = defaultdict(list)
    missed: defaultdict[Slip, list[Attempt]] = defaultdict(list)
    done = 0
    for attempt in attempts:
        about = set()
        if slip := attempt.slip:
            missed[slip].append(attempt)
            about.add(slip.key)
        if attempt.mode == Review.mode:
            about.add(attempt.pattern)
            done += attempt.at >= midnight
        for key in about:
            tried[key].append(attempt)
    everything = [
        Scheduled(slip, misses[::-1], _due(tried[slip.key]), tried[slip.key][-1])
        for slip, misses in missed.items()
    ]
    due = sorted((each for each in everything if each.due <= now), key=lambda each: -len(each.misses))
    today = due[: max(0, DAILY_CAP - done)]
    asked = {each.slip for each in today}
    later = sorted((each for each in everything if each.slip not in asked), key=lambda each: each.due)
    return Plan(today, later, done)


def _due(attempts: list[Attempt]) -> datetime:
    last = attempts[-1]
    if last.mode != Review.mode:  # A fresh miss can be worked on at once; after that, FSRS sets the pace.
        return datetime.fromtimestamp(last.at, UTC)
    card, counted_day = Card(card_id=1), None
    for attempt in attempts:
        day = attempt.at // _SECONDS_A_DAY
        # A run of misses in one day is one lapse; FSRS would take each as fresh forgetting.
        if attempt.mode == Review.mode or day != counted_day:
            right = Rating.Hard if attempt.hints else Rating.Good
            rating = right if attempt.is_success else Rating.Again
            card = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(attempt.at, UTC))[0]
            counted_day = day if rating == Rating.Again else None
    return card.due


def why_asking(each: Scheduled, now: datetime) -> str:
    miss = each.misses[0]
    when = f"{days_ago(datetime.fromtimestamp(miss.at, now.tzinfo), now)} ({MODES[miss.mode].title.lower()})"
    if each.last.is_success:
        return f"You missed one like this {when} and got it right since. Has it stuck?"
    if Grade(each.last.grade).right:
        return f"You missed one like this {when}, and last time the hints gave it away. Try it without them."
    if len(each.misses) > 1:
        return f"You have missed {plural(len(each.misses), 'hand')} like this, the last {when}."
    return f"You missed one like this {when}."
