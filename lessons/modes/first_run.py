"""A newcomer's first five hands. Each comes with one of the poker books' rules for what to keep."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.cards.card import JACK, KING, RANKS, Cards, rank_of, suit_of
from engine.cards.names import short_name
from engine.cards.ranking import core
from engine.cards.rules import Rules
from engine.odds.goals import TABLE, Goal
from engine.strategy.words import line_name
from lessons.grading import dilemmas
from lessons.grading.books import BOOKS_CARD, BOOKS_RULES, FLUSH_DRAW, OPEN_STRAIGHT
from lessons.grading.dilemmas import KICKER, dilemma_of
from lessons.grading.explanations.advice import rule
from lessons.grading.verdicts import grade_keep, ranked_keeps
from lessons.questions.dilemma_deals import deal_posing
from lessons.questions.hands import until, with_ranks

_TRIES = 20
GUIDED_HANDS = 5


class GuideStep(Enum):
    """The steps of the first guided hand, which shows one idea for each tap."""

    MATCH = auto()
    MARK = auto()
    MADE = auto()


def first_deals(rules: Rules, goal: Goal, rng: Random) -> list[Cards]:
    """Returns five deals: a high pair, two pair, a flush draw, a straight draw and a lone high card.

    Returns an empty list if it finds no high pair that is best kept alone, as under some scorings.
    """
    pairs = (_high_pair(rng) for _ in range(_TRIES))
    first = next((deal for deal in pairs if _pair_is_the_keep(deal, rules, goal)), None)
    if first is None:
        return []
    return [
        first,
        deal_posing(dilemmas.TWO_PAIR, rng, rules.wild),
        deal_posing(dilemmas.FLUSH_DRAW, rng, rules.wild),
        until(lambda: deal_posing(dilemmas.OPEN_STRAIGHT, rng, rules.wild), _has_only_numbers),
        until(lambda: deal_posing(dilemmas.NOTHING, rng, rules.wild), _has_a_lone_high_card),
    ]


def _high_pair(rng: Random) -> Cards:
    paired = rng.choice([rank for rank in RANKS if rank >= JACK])
    return with_ranks((paired, paired, *rng.sample([rank for rank in RANKS if rank < JACK], 3)), rng)


def _pair_is_the_keep(deal: Cards, rules: Rules, goal: Goal) -> bool:
    """Says whether the deal is a pair with no draw beside it, and keeping just the pair is best.

    For the table goal that keep is always best, so the odds are not worked out.
    """
    is_plain = dilemma_of(deal, rules.wild) == KICKER
    return is_plain and (goal == TABLE or not grade_keep(deal, core(deal), rules, goal).loss)


def _has_only_numbers(deal: Cards) -> bool:
    """Says whether every card is below a jack, since a newcomer has yet to learn the pictures' order."""
    return max(map(rank_of, deal)) < JACK


def _has_a_lone_high_card(deal: Cards) -> bool:
    *_, second, first = sorted(map(rank_of, deal))
    suits = list(map(suit_of, deal))
    return first >= KING and second < JACK and max(map(suits.count, suits)) < 3


class Told(NamedTuple):
    heading: str
    rule: str


def told_before(deal: Cards, rules: Rules, goal: Goal) -> Told:
    """Returns a heading that names what a guided hand holds, and the rule that says what to keep from it."""
    name = short_name(deal, rules)
    if goal == TABLE and set(deal).isdisjoint(rules.wild.cards):
        place, keeps = BOOKS_CARD.read(deal)
        if rules.allows(keeps[0]):
            line = BOOKS_CARD.lines[place]
            heading = line_name(BOOKS_CARD, place) if line in (FLUSH_DRAW, OPEN_STRAIGHT) else name
            return Told(heading, BOOKS_RULES[line])
    return Told(name, rule(deal, ranked_keeps(deal, rules, goal)[0].keep, rules.wild, goal))
