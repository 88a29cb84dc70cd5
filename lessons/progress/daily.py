"""What Today asks: the slips that are due, the weakest skills, and the next new ideas."""

from collections.abc import Iterator, Sequence
from itertools import chain, cycle, islice, zip_longest
from random import Random

from msgspec import structs

from engine.cards.ranking import Category
from engine.odds.goals import Goal, PointsGoal
from lessons.progress.mastery import Mastery, SkillLevel
from lessons.progress.schedule import Scheduled
from lessons.progress.strength import SOLID, State
from lessons.stored.questions import NameQuestion
from lessons.stored.review import ReviewItem
from lessons.stored.today import Purpose, TodayItem
from lessons.wording.units import Unit

LENGTH = 12
"""The number of questions. At about 25 seconds each, they take five minutes."""
_MOST_SLIPS = 3
_MOST_REFRESHERS = 2
_MOST_NEW = 4
# With so many skills half learned, a day brings only one new idea.
_FULL_PLATE = 8


def slips_for_today(due: Sequence[Scheduled], goal: Goal) -> list[Scheduled]:
    """Picks the first few due slips, passing over those last made for the other goal (points, or people).

    Such a keep may be right for this goal, so it is left to Review.
    """
    others = (Unit.TABLE, Unit.WIN) if isinstance(goal, PointsGoal) else (Unit.POINTS,)
    return [each for each in due if each.misses[0].unit not in others][:_MOST_SLIPS]


def todays_items(mastery: Mastery, slips: Sequence[ReviewItem], now: float, rng: Random) -> list[TodayItem]:
    """Plans a day's questions from the due slips, and the skills that are new, being learned or going stale.

    A new skill is explained with its first question, and is asked again at the end without that help.
    """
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
    spare = cycle(solid[len(stale) :] + learning + new)
    worked_on = list(islice(chain(_in_need(learning, now), spare), room))

    told = [_told(each, Purpose.NEW, rng) for each in new]
    older = [each for each in worked_on if each not in new]
    others = [*_practised(older, rng), *_practised(stale, rng)]
    mixed = [item for two in zip_longest(told, others) for item in two if item]
    # A slip may need one of today's new ideas, so slips wait until all are told.
    again = (_asked(each, rng) for each in (*(each for each in worked_on if each in new), *new))
    return list(_with_known_names([*mixed, *review, *again], mastery))


def _with_known_names(items: Sequence[TodayItem], mastery: Mastery) -> Iterator[TodayItem]:
    """Yields the items, with the options of each "name this hand" cut to the names that the learner has met.

    The right answer always stays, and questions that review a slip are left whole.
    """
    met = {each.skill.key for each in mastery.path if each.state != State.NEW}
    met |= {f"spot-{category.key}" for category in (Category.HIGH_CARD, Category.ONE_PAIR)}
    for item in items:
        met.add(item.about)
        question = item.question
        if isinstance(question, NameQuestion) and item.purpose != Purpose.SLIP:
            right = question.options[question.answer[0]]
            options = tuple(
                each for each in question.options if each == right or f"spot-{each.stands_for}" in met
            )
            question = structs.replace(question, options=options, answer=(options.index(right),))
        yield structs.replace(item, question=question)


def _in_need(learning: Sequence[SkillLevel], now: float) -> Iterator[SkillLevel]:
    """Yields skills to practise, taking turns between the start of `learning` and the longest unasked.

    `learning` has the weakest first. A skill comes round once for each right answer that could still bring it
    nearer to solid at this sitting.
    """
    longest_unasked = sorted(learning, key=lambda each: each.strength.last_at)
    by_turns = {each.skill.key: each for two in zip(learning, longest_unasked, strict=True) for each in two}
    for turn in range(SOLID):
        yield from (each for each in by_turns.values() if each.strength.room(now) > turn)


def _practised(levels: Sequence[SkillLevel], rng: Random) -> Iterator[TodayItem]:
    """Yields a question on each skill. One that misses have set back to nothing is explained again, once."""
    for place, each in enumerate(levels):
        is_lost = each.state == State.LEARNING and not each.strength.steps and each not in levels[:place]
        yield _told(each, Purpose.REMINDER, rng) if is_lost else _asked(each, rng)


def _told(level: SkillLevel, purpose: Purpose, rng: Random) -> TodayItem:
    skill = level.skill
    return TodayItem(purpose, skill.key, skill.ask(rng, True), skill.tell(), skill.earlier)


def _asked(level: SkillLevel, rng: Random) -> TodayItem:
    purpose = Purpose.REFRESHER if level.state == State.SOLID else Purpose.PRACTICE
    return TodayItem(purpose, level.skill.key, level.skill.ask(rng, False))
