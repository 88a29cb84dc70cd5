"""Follows a hand of the learner's choice through the solved game."""

from engine.cards.names import a_hand
from engine.cards.rules import STANDARD
from engine.solver.solution import Solution
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advising import advise
from lessons.questions.moments import usual_company
from lessons.stored.events import Event
from trainer.felt.cards import prose, sorted_minis
from trainer.felt.inputs import button, entry
from trainer.felt.nodes import Child, Node, actions, details, el, note
from trainer.parts.moments import moves_listed
from trainer.parts.solution_address import SpotChoice

SEATS = "First player", "Dealer"
_MOSTLY = 0.5
_PLAIN_MOVE = "Moves that the solution mixes are worth about the same, so the coach picks the plain one."


class FollowHand(Event, tag="follow"):
    hand: str = ""
    any_hand: bool = False


def own_hand(choice: SpotChoice, solution: Solution) -> Node | None:
    """Draws the hand that the learner is following through the solved game, and a form to enter one.

    When it is that hand's turn, the coach's advice is shown too.
    """
    play = choice.play
    form = None if play.actor is None else _form(SEATS[play.actor])
    if not choice.cards:
        return el(".panel.yours", form) if form else None
    whose = f"{SEATS[choice.seat]}: {a_hand(choice.cards)}"
    return el(
        ".panel.yours",
        el(".row.apart", el("h3", whose), sorted_minis(choice.cards)),
        _advice(choice, solution) if play.actor == choice.seat else None,
        details("Another hand", form) if form else None,
    )


def _form(seat: str) -> Node:
    return el(
        ".fields.stack",
        entry("hand", f"Follow a hand for the {seat.lower()}", placeholder="Ks Kd 9c 5h 3d"),
        actions(button("Follow it", FollowHand()), button("Deal me one", FollowHand(any_hand=True))),
    )


def _advice(choice: SpotChoice, solution: Solution) -> Child:
    """Draws the coach's advice for the followed hand, with the same figures as in a match against Hard."""
    view = View(STANDARD, choice.play, choice.seat, choice.cards)
    chosen = draw(choice.keep) if choice.keep is not None and view.play.phase == Phase.DRAW else None
    advice = advise(view, usual_company(view)._replace(names=SEATS), solution, chosen)
    assert advice
    question = advice.question
    return [
        el("p.rule", prose(question.reason)),
        el("p", prose(question.advanced)) if question.advanced else None,
        moves_listed(question),
        note(_PLAIN_MOVE) if (question.options[question.answer[0]].share or 0) < _MOSTLY else None,
    ]
