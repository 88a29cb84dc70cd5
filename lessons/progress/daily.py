"""What Today asks: the slips that are due, the weakest skills, and the next new ideas."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, zip_longest
from random import Random

from lessons.progress.mastery import Mastery, Standing
from lessons.progress.schedule import Scheduled
from lessons.progress.strength import SOLID, State
from lessons.stored.review import ReviewItem
from lessons.stored.settings import Aim
from lessons.stored.today import Purpose, TodayItem
from lessons.wording.units import Unit

LENGTH = 12
"""At about 25 seconds a question, that is five minutes."""
_MOST_SLIPS = 3
_MOST_REFRESHERS = 2
_MOST_NEW = 4
# With so many skills half learned, a day brings only one new idea.
_FULL_PLATE = 8


def slips_for_today(due: Sequence[Scheduled], aim: Aim) -> list[Scheduled]:
    """A slip for the other goal may be the right habit for this one, so it is left to Review."""
    other = Unit.POINTS if aim == Aim.PEOPLE else Unit.WIN
    return [each for each in due if each.misses[0].unit != other][:_MOST_SLIPS]


def todays_items(mastery: Mastery, slips: Sequence[ReviewItem], now: float, rng: Random) -> list[TodayItem]:
    """Each of `slips` has its question. A new idea is told and tried, and comes again unannounced."""
    learning = sorted(
        mastery.having(State.LEARNING), key=lambda each: (each.strength.steps, each.strength.last_at)
    )
    solid = sorted(mastery.having(State.SOLID), key=lambda each: -each.strength.staleness(now))
    new = mastery.having(State.NEW)[: max(1, min(_MOST_NEW, _FULL_PLATE - len(learning)))]
    stale = [each for each in solid[:_MOST_REFRESHERS] if each.strength.staleness(now) >= 1]

    review = [
        TodayItem(Purpose.SLIP, each.pattern, each.question, each.why) for each in slips if each.question
    ]
    new = new[: (LENGTH - len(review) - len(stale) - bool(learning)) // 2]
    room = LENGTH - len(review) - len(stale) - 2 * len(new)
    spare = cycle(solid[len(stale) :] + learning + new or solid)
    worked_on = list(islice(chain(_in_need(learning, now), spare), room))

    told = [_told(each, Purpose.NEW, rng) for each in new]
    others = [*review, *_practised(worked_on, rng), *_practised(stale, rng)]
    mixed = [item for two in zip_longest(told, others) for item in two if item]
    return [*mixed, *(_asked(each, rng) for each in new)]


def _in_need(learning: Sequence[Standing], now: float) -> Iterator[Standing]:
    """By turns the weakest and the longest unasked, or a skill one step from solid would wait for ever.

    Each comes once, and then round again, for as long as a right answer would add a step.
    """
    longest_unasked = sorted(learning, key=lambda each: each.strength.last_at)
    by_turns = {each.skill.key: each for two in zip(learning, longest_unasked, strict=True) for each in two}
    for turn in range(SOLID):
        yield from (each for each in by_turns.values() if each.strength.room(now) > turn)


def _practised(standings: Sequence[Standing], rng: Random) -> Iterator[TodayItem]:
    """A skill that is back at nothing is told again, once."""
    for place, each in enumerate(standings):
        is_lost = each.state == State.LEARNING and not each.strength.steps and each not in standings[:place]
        yield _told(each, Purpose.REMINDER, rng) if is_lost else _asked(each, rng)


def _told(standing: Standing, purpose: Purpose, rng: Random) -> TodayItem:
    skill = standing.skill
    return TodayItem(purpose, skill.key, skill.ask(rng, True), skill.tell(), skill.earlier)


def _asked(standing: Standing, rng: Random) -> TodayItem:
    purpose = Purpose.REFRESHER if standing.state == State.SOLID else Purpose.PRACTICE
    return TodayItem(purpose, standing.skill.key, standing.skill.ask(rng, False))
