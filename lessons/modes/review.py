"""Review: a new hand for each pattern that is due."""

from datetime import datetime
from random import Random

from engine.errors import Illegal
from engine.goals import Goal, PointsGoal, WinGoal
from engine.rules import Rules
from lessons.modes.game import Json, SolutionSource, no_solution
from lessons.modes.names import MODE_NAMES
from lessons.modes.rounds import Round
from lessons.progress.schedule import REVIEW_MODE, Plan, Scheduled
from lessons.questions.catalogue import question_on
from lessons.stored.questions import Question
from lessons.stored.scorings import goal_from_data, goal_to_data
from lessons.stored.settings import Settings
from lessons.wording.numbers import days_ago, plural


class Review(Round):
    mode = REVIEW_MODE

    @property
    def why(self) -> str:
        return "" if self.is_retry else str(self.setup["items"][len(self.questions) - 1]["why"])

    def make_question(self, rng: Random) -> Question:
        item = self.setup["items"][len(self.questions)]
        return question_on(
            item["pattern"], Rules.from_code(item["rules"]), goal_from_data(item["goal"]), rng, self.solution
        )


def why_asking(each: Scheduled, now: datetime) -> str:
    miss = each.last_miss
    when = f"{days_ago(datetime.fromtimestamp(miss.at, now.tzinfo), now)} ({MODE_NAMES[miss.mode].lower()})"
    if each.reviewed_since:
        return f"You missed one like this {when} and got it right since. Has it stuck?"
    if each.misses > 1:
        return f"You have missed {plural(each.misses, 'hand')} like this, the last {when}."
    return f"You missed one like this {when}."


def new_review(
    plan: Plan, settings: Settings, now: datetime, rng: Random, solution: SolutionSource = no_solution
) -> Json:
    if not plan.today:
        raise Illegal("Nothing is due for review now.")
    items = []
    for each in plan.today:
        miss = each.last_miss
        goal: Goal = WinGoal(miss.opponents or 1)
        if miss.goal == PointsGoal.name:
            fits = settings.scoring.fits(Rules.from_code(miss.rules).wild)
            goal = PointsGoal(settings.scoring) if fits else PointsGoal()
        items.append(
            {
                "pattern": miss.pattern,
                "rules": miss.rules,
                "goal": goal_to_data(goal),
                "why": why_asking(each, now),
            }
        )
    return Review.begin({"length": len(items), "items": items}, rng, solution)
