"""Questions made from a miss: new cards, the same rules and goal, and the same trap."""

from collections.abc import Hashable
from itertools import chain, combinations
from random import Random

from engine.cards.card import ACE, HAND_SIZE, JACK, KING, Cards, rank_of, shuffled
from engine.cards.ranking import STRAIGHTS, Category, leading_suit, made, strength
from engine.cards.rules import Rules
from engine.odds.goals import Goal
from lessons.grading.explanations.feedback import slip_of
from lessons.grading.grades import scale
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.slips.rankings import TIE_RULE, naming_slip, showdown_slip
from lessons.grading.verdicts import grade_keep
from lessons.questions.hands import all_different
from lessons.questions.keeps import CLEAR_LEAD, set_keep_question
from lessons.questions.lookalikes import ACES_APART, Bands, Hands, lookalike, resuited
from lessons.questions.misses import Confused, Drawn, Miss, slip_in
from lessons.questions.rankings import SPLIT, Gap, complete_question, name_question, wins_question
from lessons.questions.topics import WRAP
from lessons.stored.questions import ChoiceQuestion, DrillQuestion, KeepQuestion

# Habits turn on whether a card is low, middling, a picture, a king or an ace. A run of cards needs more room.
_HABIT_BANDS: Bands = (7, JACK, KING, ACE)
_RUN_BANDS: Bands = (KING, ACE)
_WRAP_BANDS: Bands = (3, KING, ACE)
_RUNS = (KeepKind.OPEN_STRAIGHT, KeepKind.GUTSHOT, KeepKind.MADE_HAND)
_TRIES = 8


def keep_again(miss: Miss, drawn: Drawn, goal: Goal, rng: Random) -> KeepQuestion | None:
    """Asks about a deal like the missed one, on which the same slip would be made again.

    Returns None if it finds none, as when today's grader no longer counts that keep as this slip.
    """
    rules = miss.game
    first = grade_keep(drawn.deal, drawn.keep, rules, goal)
    least_loss = min(first.loss, CLEAR_LEAD * scale(rules, goal))

    def kinds(hands: Hands) -> Hashable:
        fours = combinations(hands[0], HAND_SIZE - 1)
        return tuple(keep_kind(cards, rules.wild) for cards in (*hands, *fours))

    def is_same_trap(hands: Hands) -> bool:
        verdict = grade_keep(hands[0], hands[1], rules, goal)
        return verdict.loss >= least_loss and slip_of(verdict) == slip_in(miss)

    about_a_run = any(keep_kind(cards, rules.wild) in _RUNS for cards in drawn)
    bands = _RUN_BANDS if about_a_run else _HABIT_BANDS
    tries = (lookalike(drawn, kinds, bands, rules.wild, rng) for _ in range(_TRIES))
    new = (hands for hands in tries if _ranks(hands[0]) != _ranks(drawn.deal))
    for hands in chain(new, [resuited(drawn, rng)]):
        if is_same_trap(hands):
            return set_keep_question(shuffled(hands[0], rng), rules, goal)
    return None


def _ranks(cards: Cards) -> list[int]:
    return sorted(map(rank_of, cards))


def _look(hand: Cards, rules: Rules) -> Hashable:
    """Returns a hand's category, and the most ranks that it has of any one straight."""
    ranks = set(map(rank_of, hand))
    return made(hand, rules.wild).category, max(len(ranks.intersection(each)) for each in STRAIGHTS)


def _sign(first: int, second: int) -> int:
    return (first > second) - (first < second)


def naming_again(miss: Miss, hand: Cards, said: Category, pattern: str, rng: Random) -> DrillQuestion:
    rules = miss.game

    def traits(hands: Hands) -> Hashable:
        return _look(hands[0], rules), naming_slip(hands[0], said, rules.wild)

    [new] = lookalike((hand,), traits, ACES_APART, rules.wild, rng)
    return name_question(pattern, shuffled(new, rng), rules)


def showdown_again(miss: Miss, confused: Confused, pattern: str, rng: Random) -> DrillQuestion | None:
    rules = miss.game

    def traits(hands: Hands) -> Hashable:
        if not all_different(hands):
            return None
        first, second = (made(hand, rules.wild) for hand in hands)
        slip = showdown_slip(hands[0], hands[1], rules, said_split=miss.choice == SPLIT)
        places = HAND_SIZE if first.category == second.category else 1
        by_place = tuple(map(_sign, first.ranks[:places], second.ranks))
        top_card = _sign(max(_ranks(hands[0])), max(_ranks(hands[1])))
        winner = _sign(strength(hands[0], rules), strength(hands[1], rules))
        suits_decide = slip == TIE_RULE and rules.suits_break_ties
        suits = (leading_suit(hands[0], first), leading_suit(hands[1], second)) if suits_decide else None
        return slip, first.category, second.category, by_place, top_card, winner, suits

    if not all_different(confused):
        return None
    hands = lookalike(confused, traits, ACES_APART, rules.wild, rng, apart=True)
    return wins_question(pattern, [shuffled(hand, rng) for hand in rng.sample(hands, 2)], rules)


def completing_again(question: ChoiceQuestion, rng: Random) -> DrillQuestion | None:
    rules, four = question.rules.value, question.cards.value
    offered = [option.cards.value for option in question.options]
    last = offered.pop(question.answer[0])
    old: Hands = (four, last, *offered)
    if any(len(four + cards) != HAND_SIZE or max(four + cards) >= len(rules.wild.deck) for cards in old[1:]):
        return None

    def gap(hands: Hands) -> Gap:
        return Gap(hands[0], hands[1][-1], [cards[-1] for cards in hands[2:]])

    def traits(hands: Hands) -> Hashable:
        return tuple(_look(hands[0] + cards, rules) for cards in hands[1:])

    if len(four) != HAND_SIZE - 1 or not gap(old).has_one_answer(rules):
        return None
    bands = _WRAP_BANDS if question.pattern == WRAP.key else ACES_APART
    new = lookalike(old, traits, bands, rules.wild, rng)
    return complete_question(question.pattern, gap(new), rules, rng)
