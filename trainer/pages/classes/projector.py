from collections import Counter
from collections.abc import Mapping, Sequence

from data.store.teaching import OpenedHand
from engine.cards.card import from_codes
from lessons.grading.grades import Grade
from lessons.modes.judged import JudgedChoice, JudgedKeep
from lessons.progress.class_figures import PupilAnswer
from lessons.wording.numbers import plural
from trainer.felt.cards import sorted_minis
from trainer.felt.nodes import Child, Node, Scene, actions, el
from trainer.pages.classes.address import class_link
from trainer.pages.classes.boards import choice_board, keep_board, picks_in_words, votes
from trainer.parts.controls import grade_badge


def projected(
    class_id: int, came_from: Mapping[str, str], opened: OpenedHand, *, shows_answer: bool
) -> Scene:
    """Shows one past hand for the projector, with how the class answered but no names.

    The right answer reaches the browser only with `shows_answer`. `came_from` is the query to go back to.
    """

    def to_hand(label: str, turn: int, *, is_main: bool, **more: str) -> Node:
        style, key = (".action.primary", "Enter") if is_main else (".action", "")
        return class_link(label, class_id, style, key, **came_from, game=opened.game_id, turn=turn, **more)

    links = [
        to_hand("Hide the answer", opened.turn, is_main=False)
        if shows_answer
        else to_hand("Show the answer", opened.turn, is_main=True, answer="shown"),
        None if opened.next_turn is None else to_hand("Next hand", opened.next_turn, is_main=shows_answer),
        class_link("Back to the class", class_id, ".action", "", **came_from),
    ]
    if isinstance(opened.judged, JudgedKeep):
        body = _keep(opened.judged, opened.answers, shows_answer)
    else:
        body = _choice(opened.judged, opened.answers, shows_answer)
    felt = el(".felt.projector", body, actions(links))
    return Scene(felt, f"{opened.game_id}:{opened.turn}:{shows_answer}")


def _keep(judged: JudgedKeep, answers: Sequence[PupilAnswer], shows_answer: bool) -> list[Child]:
    verdict, grades = judged.verdict, {each.choice: Grade(each.grade) for each in answers}

    def kept(choice: str) -> Child:
        return [sorted_minis(from_codes(choice)), grade_badge(grades[choice]) if shows_answer else None]

    split = votes(
        f"What {plural(len(answers), 'pupil')} kept", Counter(each.choice for each in answers), kept
    )
    return keep_board(verdict.deal, verdict.rules, verdict.goal, verdict if shows_answer else None, split)


def _choice(judged: JudgedChoice, answers: Sequence[PupilAnswer], shows_answer: bool) -> list[Child]:
    wrong = sum(not each.right for each in answers)
    who = f"{wrong} of {len(answers)} missed it. One"
    if len(answers) <= 1:
        who = "One pupil had this question, and"
    return [
        choice_board(judged.question, judged if shows_answer else None),
        el("p", f"{who} picked: ", picks_in_words(judged.question, judged.picks)),
    ]
