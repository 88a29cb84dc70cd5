"""How good a hand is, on one scale from 0 to 1: its chance against one opponent who draws sensibly."""

from engine.cards import Cards
from engine.goals import WinGoal
from engine.keeps import KEEPS_DRAWING, PAT, keep_cards, legal_keeps
from engine.odds import keep_means, keep_values
from engine.rules import Rules, Wild
from engine.shapes import shapes
from engine.standings import HEADS_UP, made_hand_totals, standings
from engine.win import MAX_OPPONENTS

GOOD_DRAW = 0.16
"""Eight outs or more."""
DRAW_WORTH = 0.53
"""Before the draw, a good draw is played like a small pair."""


def standing(cards: Cards, rules: Rules) -> float:
    return float(standings(rules)[shapes(rules.wild).final_of(cards)])


def one_card_draw(deal: Cards, wild: Wild) -> tuple[Cards, float]:
    """The four cards that most often become a straight or better, and how often."""
    chances = keep_means(deal, wild, made_hand_totals(wild)).tolist()
    number = max(KEEPS_DRAWING[1].tolist(), key=chances.__getitem__)
    return keep_cards(deal, number), 0.0 if chances[PAT] else chances[number]


def promise(deal: Cards, rules: Rules) -> tuple[float, bool]:
    """A deal's worth before the draw, and whether that rests on a one-card draw."""
    values = keep_values(deal, rules, HEADS_UP).tolist()
    best = max(values[number] for number in legal_keeps(deal, rules))
    drawing = best < DRAW_WORTH and one_card_draw(deal, rules.wild)[1] >= GOOD_DRAW
    return (DRAW_WORTH if drawing else best), drawing


def winning_keep(deal: Cards, rules: Rules, opponents: int) -> Cards:
    values = keep_values(deal, rules, WinGoal(min(opponents, MAX_OPPONENTS))).tolist()
    return keep_cards(deal, max(reversed(legal_keeps(deal, rules)), key=values.__getitem__))
