"""What the coach thinks of a moment. The hint and the grade both come from it, so they can't disagree."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from engine.cards import Cards, symbols
from engine.goals import WinGoal
from engine.table.betting import Action, Verb
from engine.table.hand import View
from engine.table.play import Phase
from lessons.coach.spots import betting_spot
from lessons.grading.card.shelf import follows_a_card
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.disguises import is_disguise
from lessons.grading.grades import Grade
from lessons.stored.decisions import Decision
from lessons.stored.questions import BetQuestion, DrawQuestion, Option, TableQuestion
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.numbers import percent
from lessons.wording.table_talk import story
from lessons.wording.units import UNIT_WORDS, Unit


@dataclass(frozen=True)
class Advice:
    actions: list[Action]
    question: TableQuestion
    """Its options are the actions."""
    unsure: frozenset[int] = frozenset()
    """The options that an estimate can't call right or wrong. They get no grade."""

    @property
    def best(self) -> Action:
        return self.actions[self.question.answer[0]]

    def place_of(self, action: Action) -> int:
        return [(each.verb, set(each.keep)) for each in self.actions].index((action.verb, set(action.keep)))

    def as_taken(self, action: Action, view: View) -> TableQuestion:
        """The question to store with an action. It has no unit if the action gets no grade."""
        question, place = self.question, self.place_of(action)
        if action.verb == Verb.DRAW:
            if follows_a_card(view.cards, action.keep, view.rules, WinGoal(len(view.opponents))):
                question = question.excusing(place, Grade.CARD)
            elif is_disguise(view.cards, action.keep, view.rules.wild):
                question = question.excusing(place, Grade.DISGUISE)
        return structs.replace(question, unit=Unit.NONE) if place in self.unsure else question


def keep_label(deal: Cards, keep: Cards) -> str:
    """How the coach's options name a keep. Decisions are stored with it."""
    if len(keep) == len(deal):
        return "stand pat"
    return f"keep {symbols(sorted(keep, reverse=True)) or 'nothing'}"


def price_of_calling(view: View) -> float:
    """How often a call must win to break even."""
    cost = view.options().to_call
    return cost / (view.play.pot + cost)


def pot_offers(view: View) -> str:
    needed = percent(price_of_calling(view), 0)
    return (
        f"A call pays {view.options().to_call} to win {view.play.pot}, so it must win {needed} of the time."
    )


def as_question(
    view: View, names: Sequence[str], options: Sequence[Option], best: int, reason: str, unit: Unit
) -> TableQuestion:
    drawing = view.play.phase == Phase.DRAW
    seat = {0: ["You act first."], len(names) - 1: ["You deal, so you act last."]}.get(view.position, [])
    return (DrawQuestion if drawing else BetQuestion)(
        pattern=dilemma_of(view.cards).key if drawing else betting_spot(view).key,
        rules=RulesCode.of(view.rules),
        prompt="Your draw" if drawing else "Your move",
        options=tuple(options),
        answer=(best,),
        reason=reason,
        cards=CardCodes.of(view.cards),
        story=(*seat, *story(view.play, names), f"The pot holds {view.play.pot}."),
        unit=unit,
    )


def cost_line(decision: Decision) -> str:
    """For a choice that the coach graded."""
    if not decision.loss:
        return "" if decision.choice == decision.answer else f"You could also {decision.answer}."
    cost = UNIT_WORDS[decision.unit].text(decision.loss)
    if decision.grade == Grade.DISGUISE:
        return f"Your draw misleads, at a price of {cost}."
    if decision.grade == Grade.CARD:
        return f"You followed the card. With betting to come, the solution would {decision.answer}."
    if decision.grade == Grade.GOOD:
        return f"Best was to {decision.answer}, but only by {cost}."
    return f"It gives up {cost}: best was to {decision.answer}."
