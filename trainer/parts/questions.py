"""Draws a round's question, before and after it is answered."""

from typing import NamedTuple

from engine.cards.card import Cards, card_name
from engine.cards.names import short_name
from engine.cards.rules import Rules
from lessons.grading.explanations.feedback import verdict_in_words
from lessons.modes.judged import JudgedKeep
from lessons.modes.rounds import AnyRound
from lessons.questions import hints
from lessons.questions.twins import cards_changed
from lessons.stored.events import Hint, Next
from lessons.stored.questions import ChoiceQuestion, KeepQuestion, SeatedQuestion
from trainer.felt.cards import hand, prose
from trainer.felt.inputs import button, primary, sort_button
from trainer.felt.nodes import Child, Node, Scene, actions, el, when
from trainer.parts.choices import answer_words, choice_parts, rules_note, rules_warning
from trainer.parts.controls import footer, grade_word, status, swap_button
from trainer.parts.moments import moment_table
from trainer.parts.odds_tables import contenders_table
from trainer.parts.verdicts import goal_line, graded_keep, why_panel


class Framing(NamedTuple):
    """The parts around a question that a mode can replace with its own."""

    top: Node | None = None
    lead: Child = None
    onward: str = ""
    """The label of the button after the answer."""
    leave: str = "End this round"
    leave_warning: str = ""


def question_scene(
    round_: AnyRound, own: Rules, corner: Child = None, framing: Framing | None = None
) -> Scene:
    """Returns the scene for a round's current question, with any hints, or its grade once it is answered.

    `own` is the learner's usual rules, to warn if the question's differ. `corner` goes at the top right.
    """
    top, lead, onward, leave, leave_warning = framing or Framing()
    question, number = round_.question, len(round_.questions)
    answer = round_.answers[-1] if round_.answered else None
    step = round_.hints if round_.hint_shown else 0
    below: Child = None
    if answer:
        if isinstance(answer, JudgedKeep):
            body, below = graded_keep(answer, just_now=True), why_panel(answer.verdict)
            said = verdict_in_words(answer.verdict)
        else:
            body = choice_parts(answer.question, answer)
            said = f"{grade_word(answer.decision)}. {answer_words(answer)}"
        onward = onward or ("Next" if round_.may_ask else "See the result")
        body.append(el(".actions.onward", primary(onward, Next())))
    elif isinstance(question, ChoiceQuestion):
        body, said = choice_parts(question, None), question.prompt
        if isinstance(question, SeatedQuestion) and question.hint_steps and round_.offers_hints:
            told = [hints.seated_hint(question, each + 1) for each in range(step)]
            body += _seated_hints(told, question.hint_steps)
            said = told[-1] if told else said
    else:
        hint = _hint_button(step, question.hint_steps) if round_.offers_hints else None
        body = keep_asked(question, step, hint, cards_changed(round_.questions))
        below = _hint_panel(question, step)
        said = hints.hint_words(question, step) if step else ", ".join(map(card_name, question.deal.value))
    if top is None:
        answers = [each.decision.right for each in round_.answers]
        top = status(f"{number} of {round_.length}", answers, round_.length, corner, asking=not answer)
    if (focus := round_.setup.focus) and not round_.challenge_in(round_.setup):
        idea = el("p.note.lead", prose(focus.idea)) if focus.idea and (number == 1 or round_.missed) else None
        lead = [lead_line(f"Drilling “{focus.title}”"), None if answer else idea]
    felt = el(".felt", top, lead, rules_warning(question, own), body)
    tree = el(".stack", felt, below, footer(rules_note(question), leave, leave_warning))
    return Scene(tree, f"{number}:{bool(answer)}", said)


def lead_line(words: str) -> Node | None:
    """Draws a small line above a question, such as why it is asked. Returns None for no words."""
    return el("p.note.lead", words) if words else None


def _hint_button(step: int, steps: int) -> Node:
    return button({0: "Hint", steps: "Hide hints"}.get(step, "Next hint"), Hint(), "T", soft=True)


def _seated_hints(told: list[str], steps: int) -> list[Child]:
    words = el(".feedback.hint", (el("p", each) for each in told)) if told else None
    return [words, actions(_hint_button(len(told), steps))]


def keep_asked(
    question: KeepQuestion, step: int = 0, hint: Node | None = None, changed: Cards | None = None
) -> list[Child]:
    """Draws a question on which cards to swap, with hint number `step` (0 for none) and the `hint` button.

    If the deal nearly repeats the last one, `changed` holds the new cards, and only they fly in.
    """
    deal, rules = question.deal.value, question.rules.value
    framed = question.keeps[0].keep if step == hints.FRAMES else ()
    style, fresh = ".big" + when(changed, "drawn"), deal if changed is None else changed
    return [
        moment_table(question.moment) if question.moment else goal_line(question.goal.value),
        el("h2", short_name(deal, rules) if step else "Which cards would you swap?"),
        hand(deal, style, wild=rules.wild, framed=framed, fresh=fresh, markable=True),
        el(".talk", el("p", hints.hint_words(question, step) if step else "Tap the cards to swap.")),
        actions(swap_button(deal, rules), hint, sort_button()),
    ]


def _hint_panel(question: KeepQuestion, step: int) -> Node | None:
    if step <= hints.WHAT_TO_LOOK_FOR:
        return None
    earlier = (el("p", hints.hint_words(question, each)) for each in range(1, min(step, hints.FIGURES)))
    terms = question.deal.value, question.rules.value, question.goal.value
    figures = contenders_table(*terms) if step >= hints.FIGURES else None
    return el(".panel.hint", figures, el("h3", "Hints so far"), earlier)
