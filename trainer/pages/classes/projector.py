from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import structs

from data.store.teaching import OpenedHand
from engine.cards.card import from_codes, without
from lessons.grading.explanations.feedback import for_a_class
from lessons.grading.grades import Grade
from lessons.modes.judged import JudgedChoice, JudgedKeep
from lessons.progress.class_figures import PupilAnswer
from lessons.wording.numbers import plural
from trainer.felt.nodes import Child, Node, Scene, el, hand, meter, minis, prose, sorted_minis
from trainer.pages.classes.address import class_link
from trainer.parts.choices import choice_parts
from trainer.parts.controls import grade_badge
from trainer.parts.verdicts import goal_line

_MOST_KEEPS_SHOWN = 5


def projected(
    class_id: int, came_from: Mapping[str, str], opened: OpenedHand, *, shows_answer: bool
) -> Scene:
    """Shows one hand large, with how the class answered. It names nobody, and sends no answer until asked."""

    def to_hand(label: str, turn: int, *, is_main: bool, **more: str) -> Node:
        style, key = (".action.primary", "Enter") if is_main else (".action", "")
        return class_link(label, class_id, style, key, **came_from, game=opened.game_id, turn=turn, **more)

    actions = [
        to_hand("Hide the answer", opened.turn, is_main=False)
        if shows_answer
        else to_hand("Show the answer", opened.turn, is_main=True, answer="shown"),
        None if opened.next_turn is None else to_hand("Next hand", opened.next_turn, is_main=shows_answer),
        class_link("Back to the class", class_id, ".action", "", **came_from),
    ]
    judged = opened.judged
    body = (
        _keep(judged, opened.answers, shows_answer)
        if isinstance(judged, JudgedKeep)
        else _choice(judged, shows_answer)
    )
    return Scene(
        el(".felt.projector", body, el(".actions", actions)), f"{opened.game_id}:{opened.turn}:{shows_answer}"
    )


def _keep(judged: JudgedKeep, answers: Sequence[PupilAnswer], shows_answer: bool) -> list[Child]:
    verdict = judged.verdict
    rules, best = verdict.rules, verdict.best.keep if shows_answer else ()
    thrown = without(verdict.deal, best) if shows_answer else ()
    words: Child = el("h2", "Which cards would you keep?")
    if shows_answer:
        rule, figure = for_a_class(verdict)
        words = el(".feedback", el("p.rule", rule), el("p.explanation", prose(figure)))
    return [
        el(".row.apart", goal_line(verdict.goal), el("span.note", rules.label)),
        hand(verdict.deal, ".big", wild=rules.wild, framed=best, dimmed=thrown),
        el(".halves", words, _how_they_kept(answers, shows_answer)),
    ]


def _how_they_kept(answers: Sequence[PupilAnswer], shows_answer: bool) -> Node:
    grades = {each.choice: Grade(each.grade) for each in answers}
    shown = Counter(each.choice for each in answers).most_common(_MOST_KEEPS_SHOWN)
    others = len(answers) - sum(count for _, count in shown)
    rows = (
        el(
            "li",
            el(
                ".row.apart",
                el(
                    "span.row",
                    sorted_minis(from_codes(choice)),
                    grade_badge(grades[choice]) if shows_answer else None,
                ),
                el("b", str(count)),
            ),
            meter(count / len(answers)),
        )
        for choice, count in shown
    )
    return el(
        ".panel",
        el("h3", f"What {plural(len(answers), 'pupil')} kept"),
        el("ol.votes", rows),
        el("p.note", f"{others} kept something else.") if others else None,
    )


def _choice(judged: JudgedChoice, shows_answer: bool) -> list[Child]:
    """Draws a multiple-choice question, with the pick of the one pupil for whom it was made."""
    question = judged.question
    # Shown as if it had been answered right, so that the reason speaks to everyone and not of the miss.
    model = JudgedChoice(structs.replace(judged.decision, grade=Grade.BEST), question, question.answer)
    picks = (question.options[place] for place in judged.picks)
    said = (
        [", then " if at else None, minis(each.cards.value) if each.cards else prose(each.label)]
        for at, each in enumerate(picks)
    )
    return [
        choice_parts(question, model if shows_answer else None, can_answer=False),
        el("p", "One pupil had this question, and picked: ", said),
    ]
