"""The mastery map: each skill as new, learning or solid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from propcache import cached_property

from engine.odds.goals import PointsGoal
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.quiz import Quiz
from lessons.progress.strength import State, Strength
from lessons.progress.suggestions import Suggestion
from lessons.questions.skills import BETTING, Area, Skill
from lessons.stored.quiz import StartQuiz

_FULLER_TABLE = 3


class SkillLevel(NamedTuple):
    skill: Skill
    strength: Strength

    @property
    def state(self) -> State:
        return self.strength.state


@dataclass(frozen=True)
class Mastery:
    areas: Sequence[Area]
    strengths: Mapping[str, Strength]

    def of(self, area: Area) -> list[SkillLevel]:
        return [SkillLevel(skill, self.strengths.get(skill.key, Strength())) for skill in area.skills]

    @cached_property
    def path(self) -> list[SkillLevel]:
        """Every skill, in the order of learning.

        Areas go two at a time and take turns, so that no day is all of one kind. Within a strategy card, the
        most used lines come first.
        """
        path = []
        for start in range(0, len(self.areas), 2):
            two = (
                sorted(self.of(area), key=lambda each: -each.skill.share)
                for area in self.areas[start : start + 2]
            )
            turns = zip_longest(*two)
            path += [each for turn in turns for each in turn if each]
        return path

    def having(self, state: State) -> list[SkillLevel]:
        return [each for each in self.path if each.state == state]

    def is_solid(self, area: Area) -> bool:
        return all(each.state == State.SOLID for each in self.of(area))


def after_a_mastered_card(mastery: Mastery) -> Suggestion | None:
    """Suggests what to learn next once every line of the strategy card is solid; until then, returns None."""
    card = next((area for area in mastery.areas if area.goal), None)
    if card is None or not mastery.is_solid(card):
        return None
    if isinstance(card.goal, PointsGoal):
        why = "You know the card for points. Against people, other keeps are best."
        return Suggestion("Learn to keep at a table", why, Quiz.mode, StartQuiz(goal="table"))
    if not mastery.is_solid(BETTING):
        why = "You know what to keep. Betting is next."
        return Suggestion("Go on to betting", why, LessonRound.mode, query={"lesson": "betting"})
    why = "You know what to keep, and when to bet. With more players in the pot, draws are worth more."
    start = StartQuiz(goal="table", opponents=_FULLER_TABLE)
    return Suggestion(f"Take on {_FULLER_TABLE} opponents", why, Quiz.mode, start)
