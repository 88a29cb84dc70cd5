"""What a wrong answer to a ranking question really is."""

from engine.cards import HAND_SIZE, Cards, symbols
from engine.names import a_category, a_hand
from engine.ranking import Category
from lessons.questions.misses import CATEGORIES
from lessons.stored.questions import ChoiceQuestion, CompleteQuestion, NameQuestion, Response
from lessons.wording.hands import MEANINGS


def what_was_picked(question: ChoiceQuestion, picks: Response) -> str:
    """Empty for a right answer, and where the reason says it all."""
    wrong = [(pick, right) for pick, right in zip(picks, question.answer, strict=True) if pick != right]
    if not wrong:
        return ""
    picked, right = (question.options[place] for place in wrong[0])
    rules, cards = question.rules.value, picked.cards.value

    def is_hand(hand: Cards) -> bool:
        return len(set(hand)) == len(hand) == HAND_SIZE and max(hand) < len(rules.wild.deck)

    if isinstance(question, NameQuestion) and (said := CATEGORIES.get(picked.stands_for)) is not None:
        if said == Category.HIGH_CARD:
            return "You said high card, which is a hand that makes nothing else."
        return f"You said {a_category(said)}, which is {MEANINGS[said]}."
    if isinstance(question, CompleteQuestion) and is_hand(hand := question.cards.value + cards):
        return f"You picked {symbols(cards)}, which makes only {a_hand(hand, rules)}."
    if question.compares_hands and is_hand(cards) and is_hand(right.cards.value):
        ours, theirs = a_hand(cards, rules), a_hand(right.cards.value, rules)
        return f"The hand that you put higher is {ours}, and the other is {theirs}." if ours != theirs else ""
    return ""
