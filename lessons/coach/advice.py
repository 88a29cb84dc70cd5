"""What the coach thinks of a moment. The hint and the grade both come from it, so they can't disagree."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import to_codes
from engine.table.betting import Action
from engine.table.hand import View
from engine.table.play import Phase
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.grades import Grade
from lessons.stored.decisions import Decision
from lessons.stored.questions import ChoiceQuestion, Option
from lessons.wording.numbers import percent
from lessons.wording.table_talk import story
from lessons.wording.units import UNITS

BETTING_TITLES = {
    "opening": "Open or check?",
    "facing-open": "Facing a bet before the draw",
    "betting-after": "Bet or check after the draw?",
    "facing-bet": "Facing a bet after the draw",
}


@dataclass(frozen=True)
class Advice:
    actions: list[Action]
    question: ChoiceQuestion
    """Its options are the actions."""
    unsure: frozenset[int] = frozenset()
    """The options that an estimate can't call right or wrong. They get no grade."""

    @property
    def best(self) -> Action:
        return self.actions[self.question.answer[0]]

    def place_of(self, action: Action) -> int:
        return [(each.verb, set(each.keep)) for each in self.actions].index((action.verb, set(action.keep)))


def betting_pattern(view: View) -> str:
    return list(BETTING_TITLES)[2 * (view.play.phase == Phase.AFTER) + bool(view.options().to_call)]


def pot_offers(view: View) -> str:
    cost, pot = view.options().to_call, view.play.pot
    return f"A call pays {cost} to win {pot}, so it must win {percent(cost / (pot + cost), 0)} of the time."


def as_question(
    view: View, names: Sequence[str], options: list[Option], best: int, reason: str, goal: str
) -> ChoiceQuestion:
    drawing = view.play.phase == Phase.DRAW
    seat = {0: ["You act first."], len(names) - 1: ["You deal, so you act last."]}.get(view.position, [])
    return ChoiceQuestion(
        "draw" if drawing else "bet",
        dilemma_of(view.cards).key if drawing else betting_pattern(view),
        view.rules.code,
        "Your draw" if drawing else "Your move",
        options,
        [best],
        reason,
        cards=to_codes(view.cards),
        story=[*seat, *story(view.play, names), f"The pot holds {view.play.pot}."],
        goal=goal,
    )


def cost_line(decision: Decision) -> str:
    """For a choice that the coach graded."""
    if not decision.loss:
        return "" if decision.choice == decision.answer else f"You could also {decision.answer}."
    cost = UNITS[decision.goal].text(decision.loss)
    if decision.grade == Grade.DISGUISE:
        return f"Your draw misleads, at a price of {cost}."
    if decision.grade == Grade.GOOD:
        return f"Best was to {decision.answer}, but only by {cost}."
    return f"It gives up {cost}: best was to {decision.answer}."
