"""The keeps that poker books advise. When the goal is to win at a table, they are never a miss."""

from engine.cards.card import HAND_SIZE, JACK, KING, Cards, rank_of
from engine.cards.ranking import Category, core, made
from engine.cards.rules import STANDARD, Rules, Wild
from engine.odds.goals import TABLE, Goal
from engine.odds.keeps import KEEPS_DRAWING, keep_cards
from engine.strategy.card import StrategyCard
from engine.strategy.holdings import closeness_with
from engine.strategy.lines import ANY_LEVEL, Hands, Line, Loose, Measure
from lessons.grading.keep_kinds import GOOD_DRAWS, keep_kind

_FOUR_IN_A_ROW = closeness_with(0, 4)

MADE_HAND = Line(Hands(), Hands.level(Category.STRAIGHT))
TRIPS = Line(Hands(), Hands.level(Category.THREE_OF_A_KIND, 2))
TWO_PAIR = Line(Hands(), Hands.level(Category.TWO_PAIR, 3))
PAIR = Line(Hands(), Hands.level(Category.ONE_PAIR, 2))
FLUSH_DRAW = Line(Loose(4, Measure.TOP_CARD, suited=True), ANY_LEVEL)
OPEN_STRAIGHT = Line(Loose(4, Measure.TOP_CARD, closeness=_FOUR_IN_A_ROW), ANY_LEVEL)
HIGH_CARD = Line(Loose(1, Measure.TOP_CARD), JACK)
NOTHING = Line(Loose(0, Measure.NONE), ANY_LEVEL)

BOOKS_RULES = {
    MADE_HAND: "With a straight or better, keep the cards that make it. Never break a made hand.",
    TRIPS: "With three of a kind, keep them and draw two.",
    TWO_PAIR: "With two pair, keep both and draw one.",
    PAIR: "With a pair, keep it and draw three.",
    FLUSH_DRAW: "With no pair, keep four of one suit and draw one. A fifth makes a flush.",
    OPEN_STRAIGHT: "With no pair, keep four ranks in a row (no ace) and draw one. A fifth makes a straight.",
    HIGH_CARD: "With no pair and no four to a flush or straight, keep just your highest card, "
    "if it is above a 10. From low to high, those are J, Q, K and A.",
    NOTHING: "With no pair, no four to a flush or straight, and nothing above a 10, swap all five.",
}
"""Each line of the books' card as a rule that stands by itself."""
BOOKS_CARD = StrategyCard(Wild.NONE, tuple(BOOKS_RULES))


def is_the_books_game(rules: Rules, goal: Goal) -> bool:
    """Says whether the books' advice serves as the short strategy card for these rules and this goal.

    It does at a table with one opponent, no wild cards, and no limit on the cards swapped.
    """
    return goal == TABLE and (rules.draw_limit, rules.wild) == (STANDARD.draw_limit, STANDARD.wild)


def books_keeps(deal: Cards, rules: Rules) -> list[Cards]:
    """Lists every keep that the usual advice allows.

    >>> from engine.cards.card import from_codes, to_codes
    >>> [to_codes(keep) for keep in books_keeps(from_codes("Ah Kd 9s 5c 3d"), STANDARD)]
    ['Ah', 'Kd', 'Ah Kd']
    """
    wild, category = rules.wild, made(deal, rules.wild).category
    if category == Category.HIGH_CARD:
        return _good_draws(deal, wild) or [_legal(keep, deal, rules) for keep in _from_nothing(deal)]
    # A wild card always makes a pair, and the books don't say whether such a pair goes before a draw.
    is_a_wild_pair = category == Category.ONE_PAIR and not set(deal).isdisjoint(wild.cards)
    return [core(deal, wild), *(_good_draws(deal, wild) if is_a_wild_pair else [])]


def books_allow(deal: Cards, keep: Cards, rules: Rules) -> bool:
    return set(keep) in map(set, books_keeps(deal, rules))


def _good_draws(deal: Cards, wild: Wild) -> list[Cards]:
    fours = (keep_cards(deal, number) for number in KEEPS_DRAWING[1].tolist())
    return [four for four in fours if keep_kind(four, wild) in GOOD_DRAWS]


def _from_nothing(deal: Cards) -> list[Cards]:
    """Lists the books' keeps for a deal with no pair and no draw, with the one in `BOOKS_CARD` first."""
    first, second, *_ = sorted(deal, key=rank_of, reverse=True)
    if rank_of(second) >= KING:
        return [(first,), (second,), (first, second)]
    if rank_of(first) >= KING:
        return [(first,)]
    return [(first,), ()] if rank_of(first) >= JACK else [(), (first,)]


def _legal(keep: Cards, deal: Cards, rules: Rules) -> Cards:
    """Returns the keep, with the deal's highest other cards added if the rules don't allow so big a swap."""
    others = sorted(set(deal) - set(keep), key=rank_of, reverse=True)
    longer = ((*keep, *others[:count]) for count in range(HAND_SIZE))
    return next(filter(rules.allows, longer))
