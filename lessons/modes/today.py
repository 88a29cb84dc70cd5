"""Today: a short round with a finish line. `lessons.progress.daily` says what is in it."""

from collections.abc import Sequence
from random import Random

from lessons.modes.rounds import Round, require_known
from lessons.questions.catalogue import require_pattern
from lessons.stored.games import new_seed
from lessons.stored.questions import Question
from lessons.stored.rounds import RoundResult
from lessons.stored.today import TODAY_FORMAT, Purpose, TodayItem, TodaySetup


class Today(Round[TodaySetup, RoundResult]):
    mode = "today"
    title = "Today"
    format = TODAY_FORMAT

    def set_up(self, setup: TodaySetup) -> None:
        super().set_up(setup)
        for number, item in enumerate(setup.items):
            require_known(f"items[{number}].question", item.question)
            if item.purpose == Purpose.SLIP:
                require_pattern(f"items[{number}].about", item.about, or_slip=True)

    @property
    def item(self) -> TodayItem | None:
        """The day's plan for the current question, which says why it is asked; None in a retry."""
        return None if self.is_retry else self.setup.items[len(self.questions) - 1]

    @property
    def tested_slip(self) -> str | None:
        return self.item.about if self.item and self.item.purpose == Purpose.SLIP else None

    @property
    def is_foretold(self) -> bool:
        return self.item is not None and self.item.purpose in (Purpose.NEW, Purpose.REMINDER)

    def make_question(self, rng: Random) -> Question:
        return self.setup.items[len(self.questions)].question


def new_today(items: Sequence[TodayItem], rng: Random) -> TodaySetup:
    return Today.begin(TodaySetup(length=len(items), seed=new_seed(rng), items=tuple(items)))
