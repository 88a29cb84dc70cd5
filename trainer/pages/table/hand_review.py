from engine.cards.card import symbols
from engine.cards.names import uncapitalised
from engine.table.hand import View
from lessons.grading.explanations.advice import instruction
from lessons.grading.explanations.feedback import keep_to_learn, rule_line
from lessons.modes.judged import Judged, JudgedKeep
from lessons.modes.match import TableGame
from lessons.modes.match_review import costliest
from lessons.stored.questions import SeatedQuestion
from lessons.wording.table_talk import deed, outcome, told
from trainer.felt.nodes import Child, Node, details, el, prose, stepper
from trainer.pages.table.seats import table_top
from trainer.parts.controls import grade_badge
from trainer.parts.moments import advanced_note, coach_says, every_move, verdict_badge, where_from
from trainer.parts.solution_address import solution_link
from trainer.parts.verdicts import all_the_numbers, feedback, verdict_head


def _in_brief(judged: Judged) -> Child:
    if isinstance(judged, JudgedKeep):
        return [verdict_head(judged.verdict), " ", rule_line(judged.verdict)]
    if len(judged.question.options) == 1:
        return el("span.note", "You had no choice.")
    # A match from an earlier version may hold bets that were not graded.
    badge = [verdict_badge(judged), el("br")] if judged.question.unit else None
    return [badge, prose(judged.question.reason)]


def worst_miss(game: TableGame) -> Node | None:
    """Draws a line for the felt on the hand's costliest miss, since on a phone the coach is out of view."""
    misses = costliest([each for each in game.decided if each.deal == game.deals])
    if not misses:
        return None
    if not isinstance(judged := misses[0].judged, JudgedKeep):
        return el("p.verdict", _in_brief(judged))
    verdict = judged.verdict
    better = uncapitalised(instruction(verdict.deal, keep_to_learn(verdict).keep, verdict.rules.wild))
    dealt = symbols(sorted(verdict.deal, reverse=True))
    return el("p.verdict", grade_badge(verdict.grade), " ", prose(f"With {dealt}, {better}"))


def coach_note(judged: Judged, view: View, title: Child = None) -> list[Child]:
    """Draws the coach's comment on one decision. `view` is what the learner saw when they made it."""
    if isinstance(judged, JudgedKeep):
        said = feedback(judged.verdict, title)
        return [said, details("Why?", all_the_numbers(judged.verdict))]
    question = judged.question
    if not (isinstance(question, SeatedQuestion) and question.unit and question.moment):
        return [el("p", title, _in_brief(judged), " ", solution_link(view))]
    spot = solution_link(view)
    more = el("p.note", spot) if spot else None, every_move(question, where_from(question, linked=False))
    if (verdict := judged.verdict) and not judged.decision.right:  # A plain slip of the draw.
        return [feedback(verdict, title), advanced_note(question), more]
    return [coach_says(question, judged, title), more]


def coach_notes(game: TableGame) -> Node | None:
    notes = []
    for step, (move, judged) in enumerate(zip(game.moves, game.judgements, strict=True)):
        if judged:
            view = game.seen_at(step).hand
            title = el("b", f"{view.play.phase.capitalize()}: you {deed(move.action, third_person=False)}. ")
            notes.append(el("li", coach_note(judged, view, title)))
    return el(".panel.coach", el("h3", "The coach"), el("ol.lines", notes)) if notes else None


def step_through(game: TableGame) -> Node:
    """Draws a replay of the hand, one move at a time, with every card face up."""
    steps = []
    for step in range(len(game.states)):
        seen = game.seen_at(step, all_face_up=True)
        words: list[Child] = [el("p", "The cards are dealt.")]
        if turn := seen.hand.play.last:
            judged = game.judgements[step - 1]
            said = _in_brief(judged) if judged else f"“{game.moves[step - 1].reason}”"
            words = [el("p", el("b", f"{told(turn, game.names, seen.hand.position)}. "), said)]
        if seen.hand.play.actor is None:
            words.append(el("p.note", f"{outcome(seen, game.names)[0]}."))
        steps.append(
            el(".stack", table_top(seen, game.seat_names, with_own_seat=True), el(".talk.roomy", words))
        )
    return stepper(steps)
