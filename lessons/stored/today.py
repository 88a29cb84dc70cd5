"""A round of Today, the daily five minutes of questions."""

from enum import StrEnum
from typing import Annotated

from lessons.stored.events import Start
from lessons.stored.games import Format
from lessons.stored.questions import Question
from lessons.stored.rounds import LONGEST_ROUND, RoundEvent, RoundMove, RoundResult, RoundSetup
from lessons.stored.values import Key, Stored, Words, how_many


class Purpose(StrEnum):
    """Why a question is asked. The values are stored."""

    SLIP = "slip"
    NEW = "new"
    REMINDER = "reminder"
    PRACTICE = "practice"
    REFRESHER = "refresher"


class TodayItem(Stored, omit_defaults=True):
    purpose: Purpose
    about: Key
    """The key of the slip or the skill that the question is about."""
    question: Question
    words: Words = ""
    """The words before the question: the idea, or why a slip is back."""
    earlier: Annotated[tuple[Words, ...], how_many(0, 60)] = ()
    """The lines of the card that come before the one being taught."""


class TodaySetup(RoundSetup, kw_only=True):
    items: Annotated[tuple[TodayItem, ...], how_many(1, LONGEST_ROUND)]

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require_length("items", self.items)


TODAY_FORMAT = Format(TodaySetup, RoundMove, RoundResult, Start | RoundEvent)
