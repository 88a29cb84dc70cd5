"""The options of a question at the table. Each is stored by its key, and shown in words."""

from engine.cards.card import HAND_SIZE, Cards, symbols
from engine.cards.names import sentence_case
from engine.table.betting import Action
from lessons.stored.decisions import BET, DRAW, bet_in, bet_key, hands_in, keep_key, keeps_by_key
from lessons.stored.questions import Option
from lessons.wording.table_talk import deed


def bet_option(action: Action) -> Option:
    return Option(sentence_case(deed(action, third_person=False)), bet_key(action))


def keep_option(deal: Cards, keep: Cards) -> Option:
    return Option(sentence_case(_keep_in_words(deal, keep)), keep_key(deal, keep))


def choice_in_words(kind: str, cards: str, key: str) -> str:
    """Puts a stored bet or draw into words. Any other choice is returned as it is.

    >>> choice_in_words("bet", "", "raise:20"), choice_in_words("draw", "7d Qh 7h 3c 2s", "7d 7h")
    ('raise to 20', 'keep 7♥ 7♦')
    """
    if kind == BET and (bet := bet_in(key)):
        return deed(bet, third_person=False)
    if kind == DRAW and (hands := hands_in(cards)):
        deal = hands[0]
        if len(deal) == HAND_SIZE and key in (keeps := keeps_by_key(deal)):
            return _keep_in_words(deal, keeps[key])
    return key


def _keep_in_words(deal: Cards, keep: Cards) -> str:
    if len(keep) == len(deal):
        return "stand pat"
    return f"keep {symbols(sorted(keep, reverse=True)) or 'nothing'}"
