from collections.abc import Iterable, Sequence

from engine.cards.card import symbols
from engine.cards.names import uncapitalised
from engine.table.betting import Action
from engine.table.hand import View
from lessons.grading.explanations.advice import instruction
from lessons.grading.explanations.feedback import keep_to_learn
from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.match import TableGame
from lessons.modes.match_review import Decided, costliest
from lessons.stored.questions import SeatedQuestion
from lessons.wording.table_talk import outcome
from trainer.felt.cards import prose
from trainer.felt.nodes import Child, Node, details, el, note, panel
from trainer.parts.controls import grade_badge
from trainer.parts.moments import advanced_note, coach_says, every_move, spot_link, where_from
from trainer.parts.replay import in_brief, move_title, replay
from trainer.parts.verdicts import all_the_numbers, feedback


def worst_miss(decided: Sequence[Decided]) -> Node | None:
    """Draws a short comment on the costliest mistake in these decisions, or returns None if there is none."""
    misses = costliest(decided)
    if not misses:
        return None
    if not isinstance(judged := misses[0].judged, JudgedKeep):
        return el("p.verdict", in_brief(judged))
    verdict = judged.verdict
    better = uncapitalised(instruction(verdict.deal, keep_to_learn(verdict).keep, verdict.rules.wild))
    dealt = symbols(sorted(verdict.deal, reverse=True))
    return el("p.verdict", grade_badge(verdict.grade), " ", prose(f"With {dealt}, {better}"))


def coach_note(judged: Judged, title: Child = None) -> list[Child]:
    """Draws the coach's comment on one decision."""
    if isinstance(judged, JudgedKeep):
        return [feedback(judged.verdict, title), details("Why?", all_the_numbers(judged.verdict))]
    question = judged.question
    if not (isinstance(question, SeatedQuestion) and question.unit and question.moment):
        return [el("p", title, in_brief(judged))]
    spot = spot_link(question, judged.decision)
    more = note(spot) if spot else None, every_move(question, where_from(question, linked=False))
    if verdict := judged.missed_keep:
        return [feedback(verdict, title), advanced_note(question), more]
    return [coach_says(question, judged, title), more]


def coach_notes(moves: Iterable[tuple[View, Action, Judged]]) -> Node | None:
    """Draws the coach's comment on each of a hand's moves, given with what the learner knew before it."""
    notes = [el("li", coach_note(judged, move_title(view.play, action))) for view, action, judged in moves]
    return panel("The coach", el("ol.lines", notes), style=".coach") if notes else None


def step_through(game: TableGame) -> Node:
    """Draws a replay of the hand, one move at a time, with every card face up."""
    steps = []
    for step in range(len(game.states)):
        seen, said = game.seen_at(step, all_face_up=True), None
        if step:
            judged = game.judgements[step - 1]
            said = in_brief(judged) if judged else f"“{game.moves[step - 1].reason}”"
        steps.append((seen, said))
    at_the_end, _ = steps[-1]
    return replay(steps, game.seat_names, outcome(at_the_end, game.names)[0])
