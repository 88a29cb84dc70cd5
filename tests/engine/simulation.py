"""Real deals from one deck, against which the win model is measured."""

import numpy as np

from engine.cards.card import after_draw
from engine.cards.ranking import strength
from engine.odds.goals import WinGoal
from engine.odds.keep_odds import keep_values
from engine.odds.keeps import keep_cards, legal_keeps


def best_keep(deal, rules, goal):
    values = keep_values(deal, rules, goal).tolist()
    number = max(legal_keeps(deal, rules), key=values.__getitem__)
    return keep_cards(deal, number), values[number]


def simulated_share(deal, keep, rules, opponents, trials, rng):
    rest = [card for card in rules.wild.deck if card not in deal]
    goal, won = WinGoal(opponents), 0
    for _ in range(trials):
        cards = rng.sample(rest, 5 + 10 * opponents)
        strengths = [strength(after_draw(deal, keep, cards[:5]), rules)]
        for start in range(5, len(cards), 10):
            theirs = tuple(cards[start : start + 5])
            strengths.append(
                strength(after_draw(theirs, best_keep(theirs, rules, goal)[0], cards[start + 5 :]), rules)
            )
        won += (strengths[0] == max(strengths)) / strengths.count(max(strengths))
    return won / trials


def model_errors(rules, opponents, deals, trials, rng):
    errors = []
    for _ in range(deals):
        deal = tuple(rng.sample(rules.wild.deck, 5))
        keep, estimate = best_keep(deal, rules, WinGoal(opponents))
        errors.append(abs(estimate - simulated_share(deal, keep, rules, opponents, trials, rng)))
    return np.array(errors)
