"""Works out the slip behind a stored miss. Where none can be told, as in pot odds, its pattern stands in."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, Cards, from_codes
from engine.cards.ranking import CATEGORY_BY_KEY, made, strength
from engine.cards.rules import Rules
from engine.odds.goals import TableGoal
from lessons.grading.disguises import is_right_at_a_table
from lessons.grading.slips import Slip
from lessons.grading.slips.bets import bet_slip
from lessons.grading.slips.keeps import keep_slip
from lessons.grading.slips.rankings import WRAPPED, failed_to_make, naming_slip, showdown_slip
from lessons.grading.verdicts import remedy
from lessons.questions.big_bets import BET_SIZE
from lessons.questions.catalogue import title_of
from lessons.questions.facts import WORD_SLIPS, outs_slip
from lessons.questions.rankings import SPLIT
from lessons.questions.topics import WRAP
from lessons.stored.decisions import BET, DRAW, KEEP, Decision, hands_in, keeps_by_key, verb_in
from lessons.stored.values import RulesCode
from lessons.wording.units import Unit


class Miss(NamedTuple):
    """The fields of a decision that its slip follows from."""

    kind: str
    pattern: str
    rules: str
    cards: str
    choice: str
    answer: str
    unit: str
    opponents: int

    @classmethod
    def of(cls, decision: object) -> "Miss":
        """Takes the fields from a decision, or from any row that names them alike."""
        return cls(*(getattr(decision, name) for name in cls._fields))

    @property
    def game(self) -> Rules:
        return RulesCode(self.rules).value

    def hands(self) -> list[Cards]:
        """Returns the hands that the question showed, or an empty list if any is not five cards of this deck.

        An imported decision can hold any cards.
        """
        hands, deck_size = hands_in(self.cards), len(self.game.wild.deck)
        return hands if all(len(hand) == HAND_SIZE and max(hand) < deck_size for hand in hands) else []


class Drawn(NamedTuple):
    deal: Cards
    keep: Cards
    best: Cards


class Confused(NamedTuple):
    picked: Cards
    other: Cards


# The cache holds all that one visit to Progress looks at. A busy server fills it, at about 600 bytes each.
@lru_cache(maxsize=8192)
def slip_in(miss: Miss) -> Slip:
    return _slip(miss) or Slip(miss.pattern, title_of(miss.pattern))


@lru_cache(maxsize=8192)
def is_forgiven(miss: Miss) -> bool:
    """Says whether a draw that was graded a miss is right for the table goal, and so not held against anyone.

    A draw that was graded for points, or for the table itself, is never forgiven.
    """
    drawn = drawn_in(miss) if miss.unit not in (Unit.POINTS, Unit.TABLE) else None
    if drawn is None or not miss.game.allows(drawn.keep):
        return False
    return is_right_at_a_table(drawn.deal, drawn.keep, miss.game, miss.opponents or 1)


def slip_made(decision: Decision) -> Slip | None:
    return None if decision.right else slip_in(Miss.of(decision))


def _slip(miss: Miss) -> Slip | None:
    rules = miss.game
    if drawn := drawn_in(miss):
        deal, keep, best = drawn
        if miss.unit == Unit.TABLE:
            best = remedy(deal, keep, best, rules, TableGoal(miss.opponents or 1))
        return keep_slip(deal, keep, best, rules.wild, for_points=miss.unit == Unit.POINTS)
    if confused := confused_in(miss):
        return showdown_slip(*confused, rules, said_split=miss.choice == SPLIT)
    if miss.kind == "name" and miss.choice in CATEGORY_BY_KEY and (hands := miss.hands()):
        return naming_slip(hands[0], CATEGORY_BY_KEY[miss.choice], rules.wild)
    if miss.kind == "complete" and miss.answer in CATEGORY_BY_KEY:
        return WRAPPED if miss.pattern == WRAP.key else failed_to_make(CATEGORY_BY_KEY[miss.answer])
    if miss.kind == "outs":
        return outs_slip(from_codes(miss.cards))
    if miss.kind == "idea":
        return WORD_SLIPS.get(miss.answer)
    if miss.kind != BET:
        return None
    chosen, right = verb_in(miss.choice), verb_in(miss.answer)
    return Slip(BET_SIZE, title_of(BET_SIZE)) if chosen and chosen == right else bet_slip(chosen, right)


def drawn_in(miss: Miss) -> Drawn | None:
    if miss.kind == KEEP:
        return Drawn(from_codes(miss.cards), from_codes(miss.choice), from_codes(miss.answer))
    if miss.kind != DRAW or not (hands := miss.hands()):
        return None
    deal = hands[0]
    keeps = keeps_by_key(deal)
    if miss.choice not in keeps or miss.answer not in keeps:
        return None
    return Drawn(deal, keeps[miss.choice], keeps[miss.answer])


def confused_in(miss: Miss) -> Confused | None:
    """Returns the two hands confused in a "which wins" or "put in order" miss: the weaker, then the stronger.

    Returns None for any other question, or if the stored categories match no such two hands.
    """
    if miss.kind not in ("wins", "order"):
        return None
    rules = miss.game
    hands = sorted(miss.hands(), key=lambda hand: strength(hand, rules))
    if len(hands) == 2:
        return Confused(*hands)
    picked, right = (
        [hand for hand in hands if made(hand, rules.wild).category.key == key]
        for key in (miss.choice, miss.answer)
    )
    pairs = (Confused(*pair) for pair in product(picked, right))
    return next((pair for pair in pairs if hands.index(pair.picked) < hands.index(pair.other)), None)
