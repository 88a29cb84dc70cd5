"""Chooses between the solution and the estimate, or weighs both."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from engine.players.reading import Level
from engine.solver.solution import Solution
from engine.solver.spots import find_spot
from engine.table.betting import Action
from engine.table.hand import View
from engine.table.play import Phase
from lessons.coach.advice import Advice
from lessons.coach.estimated import estimated_advice
from lessons.coach.solved import solved_bet, solved_draw
from lessons.grading.grades import Grade


def advise(
    view: View, names: Sequence[str], levels: Sequence[Level], solution: Solution, taken: Action | None = None
) -> Advice | None:
    """`names` and `levels` are by position. None for an unsolved draw, which the keep grader takes."""
    spot = find_spot(view, solution)
    if view.play.phase == Phase.DRAW:
        return solved_draw(view, spot, names, taken) if spot else None
    if spot is None:
        return estimated_advice(view, names, levels)
    advice, opponent = solved_bet(view, spot, names), 1 - view.position
    if levels[opponent] == Level.HARD:
        return advice
    return _allowing_for(advice, estimated_advice(view, names, levels, odds_told=True), names[opponent])


def _allowing_for(solved: Advice, estimate: Advice, name: str) -> Advice:
    """An opponent who is far from perfect can make another move right, and the coach accepts that too."""
    question, place = solved.question, estimate.question.answer[0]
    options, reason = list(question.options), f"{question.reason} {estimate.question.reason}"
    if place not in estimate.unsure and place != question.answer[0]:
        safe, greedy = options[question.answer[0]].stands_for, options[place].stands_for
        reason += (
            f" So either is right: {safe}, which is safe against anyone, or {greedy}, which suits how "
            f"{name} plays."
        )
        if options[place].loss:
            options[place] = structs.replace(
                options[place], loss=0.0, grade=Grade.GOOD, note=f"fine against {name}"
            )
    elif place in estimate.unsure:
        reason += " So go with the solution."
    return replace(solved, question=structs.replace(question, options=tuple(options), reason=reason))
