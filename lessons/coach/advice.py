"""What the coach thinks of a moment. The hint and the grade both come from it, so they can't disagree."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.players.reading import Level
from engine.table.betting import Action
from engine.table.hand import View
from engine.table.play import Phase
from lessons.coach.betting_spots import betting_spot
from lessons.grading.dilemmas import dilemma_of
from lessons.stored.moments import Moment
from lessons.stored.questions import BetQuestion, DrawQuestion, Option, TableQuestion
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.numbers import percent
from lessons.wording.table_talk import story
from lessons.wording.units import Unit

_TOO_SMALL_TO_SHOW = 0.005


class Company(NamedTuple):
    names: Sequence[str]
    """The players' names, by position."""
    level: Level


class Said(NamedTuple):
    """The texts of a question's feedback: the reason, a figure to back it, and an advanced note."""

    reason: str
    figure: str = ""
    advanced: str = ""


@dataclass(frozen=True)
class Advice:
    actions: list[Action]
    question: TableQuestion
    """The moment as a graded question, with an option for each of `actions` in the same order."""

    @property
    def best(self) -> Action:
        return self.actions[self.question.answer[0]]

    def place_of(self, action: Action) -> int:
        return [(each.verb, set(each.keep)) for each in self.actions].index((action.verb, set(action.keep)))


def option_note(share: float | None, loss: float) -> str:
    notes = []
    if share and share >= _TOO_SMALL_TO_SHOW:
        notes.append(f"solution: {percent(round(share, 2), 0)}")
    if loss:
        notes.append(f"costs about {loss:.1f}")
    return ", ".join(notes)


def as_question(
    view: View, company: Company, options: Sequence[Option], best: int, said: Said, unit: Unit
) -> TableQuestion:
    drawing, names = view.play.phase == Phase.DRAW, company.names
    seat = {0: ["You act first."], len(names) - 1: ["You deal, so you act last."]}.get(view.position, [])
    return (DrawQuestion if drawing else BetQuestion)(
        pattern=dilemma_of(view.cards, view.rules.wild).key if drawing else betting_spot(view).key,
        rules=RulesCode.of(view.rules),
        prompt="Your draw" if drawing else "Your move",
        options=tuple(options),
        answer=(best,),
        reason=said.reason,
        cards=CardCodes.of(view.cards),
        story=(*seat, *story(view.play, names, view.position), f"The pot holds {view.play.pot}."),
        unit=unit,
        moment=Moment.of(view.play, names, company.level),
        figure=said.figure,
        advanced=said.advanced,
    )
