"""The two shapes of question: which cards to keep, and a choice among options."""

from typing import Annotated, ClassVar

import msgspec
from msgspec import UNSET, UnsetType

from engine.cards.card import HAND_SIZE, JOKER
from engine.cards.ranking import Category
from engine.odds.keep_odds import KeepOdds
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.grading.grades import Grade
from lessons.grading.verdicts import ranked_keeps
from lessons.stored.decisions import BET, DRAW, KEEP, MOST_HINTS, Difficulty, Points, joined_hands
from lessons.stored.moments import Moment
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import (
    NO_CARDS,
    CardCodes,
    Key,
    RulesCode,
    Stored,
    Words,
    between,
    how_many,
    require,
    require_hand,
)
from lessons.wording.units import Unit

MOST_OPTIONS = len(Category)
# A share is a sum of floats, and may pass its bounds by a rounding error.
_ROUNDING = 1e-6
_SEATED_HINTS = 2
_OF_KEEPS = (Unit.POINTS, Unit.WIN, Unit.TABLE)

OptionIndex = Annotated[int, between(0, MOST_OPTIONS - 1)]
Response = Annotated[tuple[Annotated[int, between(0, JOKER)], ...], how_many(0, MOST_OPTIONS)]
"""A learner's answer: the cards kept, or the indexes of the options picked."""


class KeepQuestion(Stored, tag_field="kind", tag=KEEP):
    deal: CardCodes
    rules: RulesCode
    goal: StoredGoal
    difficulty: Difficulty
    moment: Moment | UnsetType = UNSET
    """The hand at the table that the draw comes from, if it is one from a match with betting."""
    hint_steps: ClassVar[int] = MOST_HINTS

    def __post_init__(self) -> None:
        require_hand("deal", self.deal.value, self.rules.value)

    @property
    def keeps(self) -> tuple[KeepOdds, ...]:
        """Every legal keep, best first."""
        return ranked_keeps(self.deal.value, self.rules.value, self.goal.value)


class Option(Stored):
    label: Words
    stands_for: Words
    """The key that a decision stores if this is picked, so that mix-ups can be counted."""
    cards: CardCodes = NO_CARDS
    note: Words = ""
    """A remark that is shown beside the option once the question is answered."""
    share: Annotated[float, between(-_ROUNDING, 1 + _ROUNDING)] | None = None
    """A share that is drawn as a bar once the question is answered."""
    loss: Points = 0.0
    grade: Grade = Grade.MISTAKE
    """The grade for picking this option when it is not the answer."""
    excuse: Words | UnsetType = UNSET
    """The reason that picking it is no miss, where its grade says so."""


class ChoiceQuestion(Stored, tag_field="kind", kw_only=True):
    """A question with options. It is stored with all its words, so that it can always be shown again."""

    pattern: Key
    rules: RulesCode
    prompt: Words
    options: Annotated[tuple[Option, ...], how_many(1, MOST_OPTIONS)]
    answer: Response
    """The right option; or all of them in order, if they are to be sorted."""
    reason: Words
    cards: CardCodes = NO_CARDS
    deciding: CardCodes = NO_CARDS
    story: Annotated[tuple[Words, ...], how_many(0, 20)] = ()
    """What has happened in the hand so far."""
    unit: Unit = msgspec.field(default=Unit.NONE, name="goal")
    """The unit of the options' losses."""
    compares_hands: ClassVar[bool] = False
    """Whether the question sets hands against each other. If so, the rule for ties is shown with it."""

    def __post_init__(self) -> None:
        require(self.can_pick(self.answer), "answer does not fit the options")
        require(self.unit not in _OF_KEEPS, "goal is a keep's, and this is no keep")
        require(len(self.cards.value) <= HAND_SIZE, "cards holds more than a hand")
        for place, option in enumerate(self.options):
            require(len(option.cards.value) <= HAND_SIZE, f"options[{place}].cards holds more than a hand")

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def hint_steps(self) -> int:
        return 0

    @property
    def cards_shown(self) -> str:
        return str(self.cards) or joined_hands(option.cards for option in self.options if option.cards)

    @property
    def ordered(self) -> bool:
        return len(self.answer) > 1

    def can_pick(self, picks: Response) -> bool:
        places = list(range(len(self.options)))
        return sorted(picks) == places if self.ordered else len(picks) == 1 and picks[0] in places


class NameQuestion(ChoiceQuestion, tag="name"):
    """Asks what a hand is called."""


class WinsQuestion(ChoiceQuestion, tag="wins"):
    """Asks which of two hands wins."""

    compares_hands = True


class OrderQuestion(ChoiceQuestion, tag="order"):
    """Asks for hands to be put in order."""

    compares_hands = True


class CompleteQuestion(ChoiceQuestion, tag="complete"):
    """Asks which card completes a hand."""


class OutsQuestion(ChoiceQuestion, tag="outs"):
    """Asks how many cards would make a hand."""


class PotOddsQuestion(ChoiceQuestion, tag="pot-odds"):
    """Asks how often a call must win."""


class SeatedQuestion(ChoiceQuestion, kw_only=True):
    """A question about a moment of a hand at the table. Its `reason` is the rule in words.

    Older ones have none of these fields. An unset field is not written, so they are exported as they came.
    """

    moment: Moment | UnsetType = UNSET
    figure: Words | UnsetType = UNSET
    """A sentence with the figure behind the reason. Shown as a hint, it gives the answer away."""
    advanced: Words | UnsetType = UNSET
    """What the solution does instead, and why."""
    difficulty: Difficulty | UnsetType = UNSET

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.moment and self.cards:
            require_hand("cards", self.cards.value, self.rules.value)

    @property
    def hint_steps(self) -> int:
        return _SEATED_HINTS if self.figure else 0


class ReadQuestion(SeatedQuestion, tag="read"):
    """Asks what an opponent holds."""


class BetQuestion(SeatedQuestion, tag=BET):
    """Asks whether to check, bet, call or fold."""

    usual: Verb | UnsetType = UNSET
    """The move that would be right against most players, where an opponent's habit makes another better."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.moment:
            require(self.moment.play.phase != Phase.DRAW, "moment is a draw, and this is a bet")


class DrawQuestion(SeatedQuestion, tag=DRAW):
    """Asks what to keep, with betting still to come."""


class IdeaQuestion(ChoiceQuestion, tag="idea"):
    """Asks what a word means, or how a rule of the table applies."""


DrillQuestion = NameQuestion | WinsQuestion | OrderQuestion | CompleteQuestion
TableQuestion = BetQuestion | DrawQuestion
CountingQuestion = OutsQuestion | PotOddsQuestion
Question = KeepQuestion | DrillQuestion | CountingQuestion | ReadQuestion | TableQuestion | IdeaQuestion
