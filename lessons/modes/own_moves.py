"""A person's move at any table: what they asked for, its grade, and that grade as it is shown again."""

from msgspec import structs

from engine.cards.card import Cards
from engine.errors import Illegal
from engine.players.judging import goal_at_the_draw
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.hand import View, draw
from engine.table.play import Phase
from lessons.coach.advice import Advice
from lessons.grading.disguises import can_mislead, table_verdict
from lessons.modes.judged import Judged, JudgedChoice, goal_against, judged_choice, judged_keep
from lessons.questions.catalogue import require_pattern
from lessons.questions.marking import mark
from lessons.stored.decisions import Decision, keep_decision
from lessons.stored.events import Swap
from lessons.stored.games import Step
from lessons.stored.match import Acted, Bet
from lessons.stored.typed import whole_number
from lessons.stored.values import CardCodes, require


def action_asked_for(event: Swap | Bet, view: View) -> Action:
    drawing = view.play.phase == Phase.DRAW
    if drawing != isinstance(event, Swap):
        raise Illegal("It is time to draw." if drawing else "It is time to bet, not to draw.")
    if isinstance(event, Swap):
        return draw(event.unmarked(view.cards))
    options = view.options()
    if event.verb == Verb.FOLD and not options.to_call:
        raise Illegal("There is nothing to call, so check instead.")
    action = next((each for each in options.offered if each.verb == event.verb), Action(event.verb))
    if action.verb in BET_VERBS and options.least < options.most:
        amount = whole_number(event.amount, "The bet", "points", options.least, options.most)
        return action._replace(amount=amount)
    return action


def hint_carries_on(view: View) -> bool:
    """Says whether a hint for this move counts for the next too. Before the draw, it also names the keep."""
    return view.play.phase == Phase.BEFORE


def graded_move(
    view: View, action: Action, final: Cards, advice: Advice | None, *, hinted: bool, seconds: float | None
) -> Step[Acted]:
    """Returns the step to store for a person's move, with its grade. `final` is their hand after the move.

    The grade comes from `advice`, or from the cards' odds for a draw that has none. A bet with no advice
    has no grade, and nor has a move whose advice puts no cost on its options.
    """
    move = Acted.of(action)
    if advice:
        question, place = advice.question, advice.place_of(action)
        move = structs.replace(move, coach=question, option=place)
        if not question.unit:
            return Step(move)
        decision = structs.replace(mark(question, (place,)), opponents=len(view.opponents))
    elif action.verb == Verb.DRAW:
        decision = _graded_keep(view, action.keep, final)
    else:
        return Step(move)
    return Step(move, structs.replace(decision, hints=int(hinted), seconds=seconds))


def _graded_keep(view: View, keep: Cards, final: Cards) -> Decision:
    goal = goal_at_the_draw(view.play)
    verdict = table_verdict(view.cards, keep, view.rules, goal, betting=can_mislead(view, keep))
    return structs.replace(keep_decision(verdict), final=CardCodes.of(final))


def judged_move(move: Acted, decision: Decision | None, view: View, final: Cards) -> Judged:
    """Pairs a stored move and its decision with what it answered: the coach's question, or a plain draw.

    Raises `Unreadable` if they don't fit. A move that was stored with no grade is marked afresh.
    """
    if move.coach is None:
        require(move.verb == Verb.DRAW, "move.coach is missing")
        goal = goal_against(decision, len(view.opponents))
        return judged_keep(decision, view.cards, move.keep.value, view.rules, goal, final)
    picks = () if move.option is None else (move.option,)
    require(picks and move.coach.can_pick(picks), "move.option does not fit the options")
    require_pattern("move.coach.pattern", move.coach.pattern)
    if not move.coach.unit:
        require(decision is None, "decision is stored with a move that was not graded")
        return JudgedChoice(mark(move.coach, picks), move.coach, picks)
    return judged_choice(decision, move.coach, picks)
