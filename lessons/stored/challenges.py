"""A challenge: a practice run or a quiz round whose cards are the same for everyone."""

from typing import Annotated, Literal

from engine.cards.card import HAND_SIZE
from engine.odds.goals import Goal, PointsGoal, TableGoal
from engine.odds.opponents import MAX_OPPONENTS
from lessons.grading.dilemmas import DILEMMAS, WILD_CARD
from lessons.stored.rounds import LONGEST_ROUND
from lessons.stored.scorings import StoredScoring
from lessons.stored.values import (
    CardCodes,
    Key,
    RulesCode,
    Stored,
    between,
    how_many,
    require,
    require_hand,
    text,
)

LONGEST_WORD = 40
ANY_DEAL = "any"
"""The theme whose deals come from a plain shuffle."""
TRICKY = "mixed"
"""The theme whose deals each pose a dilemma, of mixed kinds."""
THEMES = {ANY_DEAL: "As they come", TRICKY: "Tricky ones, mixed"} | {
    each.key: each.title for each in DILEMMAS
}
FOR_POINTS = 0
"""The number of opponents that marks a hand as played for points."""

ChallengeMode = Literal["practice", "quiz"]


class Challenge(Stored, kw_only=True):
    word: Annotated[str, text(1, LONGEST_WORD)]
    mode: ChallengeMode
    rules: RulesCode
    scoring: StoredScoring
    opponents: Annotated[
        tuple[Annotated[int, between(FOR_POINTS, MAX_OPPONENTS)], ...], how_many(1, LONGEST_ROUND)
    ]
    """The number of opponents in each hand, or `FOR_POINTS`."""
    theme: Key = ANY_DEAL
    hands: Annotated[tuple[CardCodes, ...], how_many(0, LONGEST_ROUND)] = ()
    """Chosen deals, used instead of those that `word` seeds.

    In a practice run, each may be followed by the five cards that can be drawn.
    """

    def __post_init__(self) -> None:
        require(len(self.hands) in (0, self.length), "hands does not have the challenge's length")
        can_be_dealt = self.theme in THEMES and (self.theme != WILD_CARD.key or self.rules.value.wild.cards)
        require(can_be_dealt, "theme is none that this deck can deal")
        for number, codes in enumerate(self.hands):
            deal, stock = codes.value[:HAND_SIZE], codes.value[HAND_SIZE:]
            for cards in (deal, stock) if stock else (deal,):
                require_hand(f"hands[{number}]", cards, self.rules.value)

    @property
    def length(self) -> int:
        return len(self.opponents)

    @property
    def goals(self) -> list[Goal]:
        return [TableGoal(count) if count else PointsGoal(self.scoring.value) for count in self.opponents]


class ChallengeTry(Stored):
    """The part of a setup that marks a game as a try at a challenge."""

    challenge: Challenge
    key: Key
    """A hash that is equal for challenges with the same cards and terms."""
    is_first: bool
