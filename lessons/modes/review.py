"""Review: a new hand for each pattern that is due. `lessons.progress.schedule` says which those are."""

from collections.abc import Sequence
from random import Random

from engine.errors import Illegal
from lessons.modes.game import no_solution
from lessons.modes.rounds import Round
from lessons.questions.catalogue import CATALOGUE, Asking, SolutionSource, require_pattern
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.review import REVIEW_FORMAT, ReviewItem, ReviewSetup
from lessons.stored.rounds import RoundResult


class Review(Round[ReviewSetup, RoundResult]):
    mode = "review"
    title = "Review"
    format = REVIEW_FORMAT

    def __init__(self, setup: ReviewSetup, solution: SolutionSource = no_solution) -> None:
        super().__init__(setup, solution)
        for number, item in enumerate(setup.items):
            require_pattern(f"items[{number}].pattern", item.pattern)

    @property
    def why(self) -> str:
        return "" if self.is_retry else self.setup.items[len(self.questions) - 1].why

    def make_question(self, rng: Random) -> Question:
        item = self.setup.items[len(self.questions)]
        return CATALOGUE[item.pattern].ask(Asking(item.rules.value, item.goal.value, rng, self.solution))


def new_review(
    items: Sequence[ReviewItem], rng: Random, solution: SolutionSource = no_solution
) -> ReviewSetup:
    if not items:
        raise Illegal("Nothing is due for review now.")
    return Review.begin(ReviewSetup(length=len(items), seed=new_seed(rng), items=tuple(items)), solution)
