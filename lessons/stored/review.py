"""A round of review."""

from typing import Annotated

from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.questions import Question
from lessons.stored.rounds import LONGEST_ROUND, RoundEvent, RoundMove, RoundResult, RoundSetup
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import Count, Key, RulesCode, Stored, Words, how_many


class ReviewItem(Stored, omit_defaults=True):
    pattern: Key
    """The key of a slip, or of a pattern in the catalogue."""
    rules: RulesCode
    goal: StoredGoal
    why: Words
    question: Question | None = None
    """The question to ask. If it is None, one is made from the catalogue when its turn comes."""


class StartReview(Start):
    match: Count | None = None
    """The id of a finished match, whose costliest decisions are to be tried again."""
    place: Count | None = None
    """The index of the one such decision to try; None for all of them."""


class ReviewSetup(RoundSetup, kw_only=True):
    items: Annotated[tuple[ReviewItem, ...], how_many(1, LONGEST_ROUND)]
    of_a_match: bool = False
    with_friends: bool = False
    """Whether that match was at a table for friends."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_length("items", self.items)


REVIEW_FORMAT = Format(ReviewSetup, RoundMove, RoundResult, StartReview | RoundEvent)
