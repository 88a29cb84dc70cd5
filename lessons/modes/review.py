"""Review: a new hand for each slip that is due. `lessons.progress.schedule` says which those are."""

from collections.abc import Sequence
from random import Random

from engine.errors import Illegal
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.slips import Slip
from lessons.modes.focus import goal_of, question_like
from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.match_review import Decided
from lessons.modes.rounds import Round, require_known
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource, no_solution, require_pattern
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.review import REVIEW_FORMAT, ReviewItem, ReviewSetup
from lessons.stored.rounds import RoundResult
from lessons.stored.scorings import StoredGoal

_FROM_A_MATCH = "This is from your match. What would you do now?"


class Review(Round[ReviewSetup, RoundResult]):
    mode = "review"
    title = "Review"
    format = REVIEW_FORMAT

    def set_up(self, setup: ReviewSetup) -> None:
        super().set_up(setup)
        for number, item in enumerate(setup.items):
            require_pattern(f"items[{number}].pattern", item.pattern, or_slip=item.question is not None)
            require_known(f"items[{number}].question", item.question)

    @property
    def why(self) -> str:
        if self.setup.of_a_match:
            return _FROM_A_MATCH
        return "" if self.is_retry else self.setup.items[len(self.questions) - 1].why

    @property
    def tested_slip(self) -> str | None:
        return None if self.is_retry else self.setup.items[len(self.questions) - 1].pattern

    def make_question(self, rng: Random) -> Question:
        item = self.setup.items[len(self.questions)]
        asking = Asking(item.rules.value, item.goal.value, rng, self.solution)
        return item.question or CATALOGUE[item.pattern].ask(asking)


def review_item(
    slip: Slip, misses: Sequence[Judged], why: str, rng: Random, solution: SolutionSource
) -> ReviewItem:
    """Makes a review item, with a question that tests a slip. `misses` are the slip's, latest first.

    The question is modelled on the first miss that allows it, under that miss's rules and goal. Failing that,
    it is a fresh one on the same topic.
    """
    for judged in misses:
        if question := question_like(judged, rng, solution):
            return ReviewItem(slip.key, judged.decision.rules, StoredGoal.of(goal_of(judged)), why, question)
    last = misses[0]
    rules, goal = last.decision.rules, goal_of(last)
    if slip.key in CATALOGUE:
        pattern = CATALOGUE[slip.key]
    elif isinstance(last, JudgedKeep):  # None would be a miss today, so a deal of the same sort is asked.
        pattern = CATALOGUE[dilemma_of(last.verdict.deal, rules.value.wild).key]
    else:
        pattern = CATALOGUE[last.question.pattern]
    # A choice with no story of a hand was one for a rule of thumb.
    if pattern.by_rule and not isinstance(last, JudgedKeep) and not last.question.story:
        question = pattern.by_rule(rng)
    else:
        question = pattern.ask(Asking(rules.value, goal, rng, solution))
    return ReviewItem(slip.key, rules, StoredGoal.of(goal), why, question)


def new_review(
    items: Sequence[ReviewItem], rng: Random, solution: SolutionSource = no_solution
) -> ReviewSetup:
    if not items:
        raise Illegal("Nothing is due for review now.")
    return Review.begin(ReviewSetup(length=len(items), seed=new_seed(rng), items=tuple(items)), solution)


def second_tries(decided: Sequence[Decided], rng: Random, *, with_friends: bool) -> ReviewSetup:
    """Sets up a round that asks these decisions of a match again, or raises `Illegal` if there are none.

    Like any retry, it counts toward no rating or trend.
    """
    if not decided:
        raise Illegal("That match has no such decision to try again.")
    again = tuple(each.question for each in decided)
    items = tuple(
        ReviewItem(each.decision.pattern, each.decision.rules, StoredGoal.of(goal_of(each)), _FROM_A_MATCH)
        for each in (one.judged for one in decided)
    )
    return ReviewSetup(
        length=len(again),
        seed=new_seed(rng),
        first=again[0],
        again=again,
        items=items,
        of_a_match=True,
        with_friends=with_friends,
    )
