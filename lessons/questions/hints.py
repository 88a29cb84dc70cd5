"""A question's hints, each giving away a little more than the last."""

from engine.cards.card import HAND_SIZE
from lessons.coach.betting_spots import BETTING_SPOTS
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.explanations.advice import rule
from lessons.grading.grades import Grade
from lessons.stored.questions import KeepQuestion, ReadQuestion, SeatedQuestion

WHAT_TO_LOOK_FOR, RULE, FIGURES, FRAMES = range(1, 5)


def hint_words(question: KeepQuestion, step: int) -> str:
    deal, wild, best = question.deal.value, question.rules.value.wild, question.keeps[0].keep
    if step == WHAT_TO_LOOK_FOR:
        return dilemma_of(deal, wild).look_for
    if step == RULE:
        return rule(deal, best, wild, question.goal.value)
    if step == FIGURES:
        return "Below is what the likeliest keeps are worth. The longest bar is best."
    if len(best) in (0, HAND_SIZE):
        return "Keep all five." if best else "Keep none of them."
    return "Keep the cards in green frames."


def is_success(grade: str, hints: int) -> bool:
    """Says whether an answer was right with one hint at most, since every later hint tells the answer."""
    return Grade(grade).right and hints < RULE


def seated_hint(question: SeatedQuestion, step: int) -> str:
    """Returns a hint for a question set at a table: first what to look for, then the deciding figure."""
    if step > WHAT_TO_LOOK_FOR and question.figure:
        return question.figure
    if isinstance(question, ReadQuestion):
        return "Start from the number of cards drawn. Then ask whether that hand would have bet like this."
    spots = (spot.look_for for spot in BETTING_SPOTS if spot.key == question.pattern)
    return next(spots, "Think what the others hold, if they have paid to draw.")
