"""A keep question's twin: nearly the same question, but with a different right answer."""

from collections.abc import Sequence
from random import Random

from engine.cards.card import HAND_SIZE, JOKER, Card, Cards, rank_of, suit_of, without
from engine.cards.ranking import core, made
from engine.cards.rules import Rules
from engine.odds.goals import Goal
from engine.odds.keeps import keep_number
from engine.table.betting import put
from lessons.grading.keep_kinds import keep_kind
from lessons.questions.keeps import Candidate, clear_candidate, pick
from lessons.stored.questions import KeepQuestion, Question

# From this difficulty on, which is a little under a newcomer's, a twin should defeat the plain rule.
_READY_FOR_SURPRISES = 1000
# In this share of twins the hand stays and the table changes, provided that the keep changes too.
_OTHER_TABLE_SHARE = 0.5


def twin_of(
    question: KeepQuestion, other_goals: Sequence[Goal], rng: Random, difficulty: float
) -> KeepQuestion | None:
    """Returns the question with one card or else the goal changed, so that another kind of keep is best.

    A new goal comes from `other_goals`. Twins near `difficulty` are favoured. Returns None if it finds none.
    """
    deal, rules, goal = question.deal.value, question.rules.value, question.goal.value
    keep = question.keeps[0].keep
    kind, marks = keep_kind(keep, rules.wild), keep_number(deal, keep)

    subtle, obvious = (
        [(other, goal) for other in deals] for deals in _with_one_card_changed(deal, rules, rng)
    )
    other_tables = [(deal, other) for other in other_goals] if rng.random() < _OTHER_TABLE_SHARE else []
    # Unless the learner is struggling, the plain rule should not get both hands of a pair right.
    wants_a_surprise = difficulty >= _READY_FOR_SURPRISES and set(keep) == set(core(deal, rules.wild))

    def is_across(each: Candidate) -> bool:
        return each.best != kind and keep_number(each.deal, each.keep) != marks

    fallback: list[Candidate] = []
    for terms in (other_tables, subtle, obvious):
        clear = filter(None, (clear_candidate(other, rules, aim) for other, aim in terms))
        found = list(filter(is_across, clear))
        fallback = fallback or found
        wanted = [each for each in found if each.is_a_surprise or not wants_a_surprise]
        if twin := pick(wanted, rules, rng, difficulty):
            return twin
    return pick(fallback, rules, rng, difficulty)


def _with_one_card_changed(deal: Cards, rules: Rules, rng: Random) -> tuple[list[Cards], list[Cards]]:
    """Returns the deals made by replacing one card with another of its rank or suit, as two shuffled lists.

    The first holds those that stay in the deal's category, which puzzle more, and the second holds the rest.
    A joker may replace, or be replaced by, any card.
    """
    changed = [
        put(deal, place, card)
        for place in range(HAND_SIZE)
        for card in without(rules.wild.deck, deal)
        if _are_alike(deal[place], card)
    ]
    rng.shuffle(changed)
    category = made(deal, rules.wild).category
    subtle = [other for other in changed if made(other, rules.wild).category == category]
    return subtle, [other for other in changed if other not in subtle]


def _are_alike(old: Card, new: Card) -> bool:
    return JOKER in (old, new) or rank_of(old) == rank_of(new) or suit_of(old) == suit_of(new)


def cards_changed(asked: Sequence[Question]) -> Cards | None:
    """Returns the one card in which the last question's deal differs from the one before it, as a tuple.

    It is () if the questions differ but their deals don't, and None if the last is no twin of the other.
    """
    if len(asked) < 2 or not isinstance(last := asked[-1], KeepQuestion):
        return None
    if not isinstance(before := asked[-2], KeepQuestion) or before == last:
        return None
    new = tuple(card for card, old in zip(last.deal.value, before.deal.value, strict=True) if card != old)
    return new if len(new) <= 1 else None
