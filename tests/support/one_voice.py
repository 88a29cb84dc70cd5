"""Reads feedback as a learner would, by its words and figures alone."""

import re
from functools import partial

from engine.cards.card import symbols
from lessons.grading.card.shelf import cards_for
from lessons.grading.explanations.contenders import contenders
from lessons.grading.explanations.feedback import rule_line, why_line
from lessons.grading.verdicts import grade_keep, ranked_keeps
from lessons.questions.hands import until
from tests.support.usual_cards import usual_games

_FIGURE = re.compile(r"every time|never|hardly ever|(?<!in )(?<![\d,.])\d[\d,]*(?:\.\d+)?(?![\d,.]*[♠♥♦♣])")
_TEMPTING, _MOST_WORDS = 10, 40


def seeded_misses(rng, count, one_game_in=1):
    """Across the rule sets, wild cards, scorings and table sizes, a game at a time."""
    games = usual_games()[::one_game_in]
    for rules, goal in sorted(rng.choices(games, k=count), key=games.index):
        yield until(partial(_any_verdict, rules, goal, rng), lambda verdict: not verdict.grade.right)


def _any_verdict(rules, goal, rng):
    """Half are dealt from the high cards."""
    deal = tuple(rng.sample(rng.choice([rules.wild.deck, rules.wild.deck[-25:]]), 5))
    keeps = ranked_keeps(deal, rules, goal)
    return grade_keep(deal, rng.choice(rng.choice([keeps, keeps[:_TEMPTING]])).keep, rules, goal)


def _amount(figure):
    return float({"every time": "inf", "never": "0", "hardly ever": "0"}.get(figure, figure.replace(",", "")))


def check_one_voice(miss):
    deal, rules, goal = miss.deal, miss.rules, miss.goal
    why = why_line(miss)
    for_best, for_yours = re.split(", (?:against|and) ", why.rpartition(": ")[2])
    [best], [yours] = (_FIGURE.findall(half) for half in (for_best, for_yours))
    assert "your" in for_yours and _amount(best) > _amount(yours), why
    assert len(f"{miss.grade.label} {rule_line(miss)} {why}".split()) <= _MOST_WORDS, (rule_line(miss), why)
    assert not re.search(r"%|\d\.\d| in 1", rule_line(miss)), rule_line(miss)

    shown = contenders(deal, rules, goal)
    highest = max(_amount(each.figure.rstrip("%")) for each in shown)
    followed = [each.keep for each in shown if _amount(each.figure.rstrip("%")) == highest]
    followed += [keep for card in cards_for(rules, goal) for keep in card.read(deal).keeps]
    for keep in followed:
        assert grade_keep(deal, keep, rules, goal).grade.right, (symbols(deal), symbols(keep), rules, goal)
