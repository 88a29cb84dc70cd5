"""The words after an answer to a ranking question: the reason, and what a wrong answer really is."""

from engine.cards.card import HAND_SIZE, Cards, symbols
from engine.cards.names import a_category, a_hand
from engine.cards.ranking import CATEGORY_BY_KEY, Category, strength
from engine.cards.rules import Rules
from engine.cards.showdown import showdown
from lessons.stored.questions import (
    ChoiceQuestion,
    CompleteQuestion,
    NameQuestion,
    Option,
    OrderQuestion,
    Response,
)
from lessons.wording.hands import MEANINGS


def explained(question: ChoiceQuestion, picks: Response) -> str:
    wrong = [(pick, right) for pick, right in zip(picks, question.answer, strict=True) if pick != right]
    if not wrong:
        return question.reason
    picked, right = (question.options[place] for place in wrong[0])
    rules, ours, theirs = question.rules.value, picked.cards.value, right.cards.value
    if isinstance(question, OrderQuestion) and _beats(theirs, ours, rules):
        return _misplaced(ours, theirs, rules)
    return f"{question.reason} {_what_was_picked(question, picked, right)}".strip()


def _is_hand(cards: Cards, rules: Rules) -> bool:
    """Says whether the cards are a whole hand of this game, since an imported question can show any cards."""
    return len(set(cards)) == len(cards) == HAND_SIZE and max(cards) < len(rules.wild.deck)


def _beats(first: Cards, second: Cards, rules: Rules) -> bool:
    are_hands = _is_hand(first, rules) and _is_hand(second, rules) and set(first).isdisjoint(second)
    return are_hands and strength(first, rules) > strength(second, rules)


def _misplaced(worse: Cards, better: Cards, rules: Rules) -> str:
    """Explains why `worse`, which the learner put above `better`, loses to it."""
    names = a_hand(worse, rules), a_hand(better, rules)
    if names[0] == names[1]:
        names = symbols(worse), symbols(better)
    return f"You put {names[0]} above {names[1]}. {showdown([better, worse], rules).reason}"


def _what_was_picked(question: ChoiceQuestion, picked: Option, right: Option) -> str:
    """Says what the wrong pick really is, or returns an empty string if the reason says it all."""
    rules, cards = question.rules.value, picked.cards.value
    if isinstance(question, NameQuestion) and (said := CATEGORY_BY_KEY.get(picked.stands_for)) is not None:
        if said == Category.HIGH_CARD:
            return "You said high card, which is a hand that makes nothing else."
        return f"You said {a_category(said)}, which is {MEANINGS[said]}."
    if isinstance(question, CompleteQuestion) and _is_hand(hand := question.cards.value + cards, rules):
        return f"You picked {symbols(cards)}, which makes only {a_hand(hand, rules)}."
    if question.compares_hands and _is_hand(cards, rules) and _is_hand(right.cards.value, rules):
        ours, theirs = a_hand(cards, rules), a_hand(right.cards.value, rules)
        return f"The hand that you put higher is {ours}, and the other is {theirs}." if ours != theirs else ""
    return ""
