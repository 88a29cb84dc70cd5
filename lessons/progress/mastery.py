"""The mastery map: each skill as new, learning or solid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from engine.goals import PointsGoal, WinGoal
from engine.tables import own_property
from lessons.modes.course.checks import Check
from lessons.modes.match import TableGame
from lessons.modes.quiz import Quiz
from lessons.progress.strength import State, Strength
from lessons.progress.suggestions import Suggestion
from lessons.questions.skills import BETTING, Area, Skill
from lessons.stored.quiz import StartQuiz
from lessons.wording.numbers import plural


class Standing(NamedTuple):
    skill: Skill
    strength: Strength

    @property
    def state(self) -> State:
        return self.strength.state


@dataclass(frozen=True)
class Mastery:
    areas: Sequence[Area]
    strengths: Mapping[str, Strength]

    def of(self, area: Area) -> list[Standing]:
        return [Standing(skill, self.strengths.get(skill.key, Strength())) for skill in area.skills]

    @own_property
    def path(self) -> list[Standing]:
        """In the order of learning. The areas go two at a time, so that no day is all of one kind."""
        path = []
        for start in range(0, len(self.areas), 2):
            two = (
                sorted(self.of(area), key=lambda each: -each.skill.share)
                for area in self.areas[start : start + 2]
            )
            turns = zip_longest(*two)
            path += [each for turn in turns for each in turn if each]
        return path

    def having(self, state: State) -> list[Standing]:
        return [each for each in self.path if each.state == state]

    def is_solid(self, area: Area) -> bool:
        return all(each.state == State.SOLID for each in self.of(area))


def after_a_mastered_card(mastery: Mastery) -> Suggestion | None:
    """What to say, and where to lead, once every line of the first card is solid."""
    cards = [area for area in mastery.areas if area.goal]
    if not cards or not mastery.is_solid(cards[0]):
        return None
    if isinstance(cards[0].goal, PointsGoal):
        why = "You have mastered the card for points. Against people, other keeps are best."
        return Suggestion("Learn to keep for winning", why, Quiz.mode, StartQuiz(goal="win", opponents=1))
    goal = next((area.goal for area in cards if not mastery.is_solid(area)), None)
    if isinstance(goal, WinGoal):
        why = "You have mastered the card for one opponent. At a fuller table, it takes a better hand to win."
        start = StartQuiz(goal="win", opponents=goal.opponents)
        return Suggestion(f"Take on {plural(goal.opponents, 'opponent')}", why, Quiz.mode, start)
    why = "You have mastered the cards for winning."
    if mastery.is_solid(BETTING):
        return Suggestion("Play a match", f"{why} Your betting rules are solid too.", TableGame.mode)
    return Suggestion("Go on to betting", f"{why} Betting is next.", Check.mode, query={"lesson": "betting"})
