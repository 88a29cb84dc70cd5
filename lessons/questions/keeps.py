"""Makes questions on what to keep, which pose a wanted dilemma and are near a wanted difficulty.

Only "clear" deals are asked: those where the best kind of keep beats every other by `CLEAR_LEAD`.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import exp, log2
from random import Random
from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.ranking import core
from engine.cards.rules import STANDARD, Rules, Wild
from engine.odds.goals import POINTS, Goal, TableGoal
from engine.odds.keep_odds import keep_values
from engine.odds.keeps import keep_cards, legal_keeps
from lessons.grading import dilemmas
from lessons.grading.card.shelf import ready_cards
from lessons.grading.dilemmas import Dilemma, dilemma_of
from lessons.grading.grades import NEGLIGIBLE, scale
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.rating import FIRST_RATING
from lessons.questions.dilemma_deals import likely_deal
from lessons.stored.questions import KeepQuestion
from lessons.stored.scorings import StoredGoal
from lessons.stored.values import CardCodes, RulesCode

CLEAR_LEAD = 2 * NEGLIGIBLE
"""How far the best kind of keep must be ahead of the next, as a share of the goal's scale."""
_CANDIDATES = 18
_TRIES = 220
# In a mix, a dilemma that has given nothing after this many tries makes way for another.
_TRIES_IN_A_MIX = 20
# A mix draws on this many dilemmas, so that there is a range of difficulties to choose from.
_DILEMMAS_IN_A_MIX = 3
# A question this many rating points from the wanted difficulty is about a third as likely to be picked.
_DIFFICULTY_SPREAD = 170
# In these dilemmas the plain rule (keep what you have made, or else your highest card) often fails.
_SURPRISING = (
    dilemmas.NOTHING, dilemmas.PAIR_OR_FLUSH, dilemmas.FLUSH_DRAW, dilemmas.OPEN_STRAIGHT,
    dilemmas.FLUSH_OR_STRAIGHT, dilemmas.GUTSHOT, dilemmas.WILD_CARD,
)  # fmt: skip


class _Scale(NamedTuple):
    """The difficulty when the best keep leads by the goal's whole scale, and what each halving adds."""

    easiest: int
    per_halving: int


# A deal that the plain rule gets right stays easy, however close its keeps are.
_PLAIN, _SURPRISE = _Scale(800, 45), _Scale(1350, 110)


class Candidate(NamedTuple):
    deal: Cards
    goal: Goal
    keep: Cards
    best: KeepKind
    difficulty: float

    @property
    def is_a_surprise(self) -> bool:
        return self.difficulty >= _SURPRISE.easiest


class NoClearQuestion(Exception):
    """Under these rules and this goal, the keeps of a dilemma are all too close."""


def dilemmas_for(rules: Rules) -> list[Dilemma]:
    return [each for each in dilemmas.DILEMMAS if each != dilemmas.WILD_CARD or rules.wild.cards]


def keep_question(
    among: Sequence[Dilemma], rules: Rules, goal: Goal, rng: Random, difficulty: float | None = None
) -> KeepQuestion:
    if question := pick(_candidates(among, rules, goal, rng, difficulty), rules, rng, difficulty):
        return question
    raise NoClearQuestion


def pick(
    found: Sequence[Candidate], rules: Rules, rng: Random, difficulty: float | None
) -> KeepQuestion | None:
    """Asks about a random candidate, favouring those near `difficulty`. Returns None if none will do.

    Rare kinds of best keep get as much weight as common ones, so the theme does not give the answer away.
    Deals that the strategy card gets wrong are passed over.
    """
    left, alike = list(found), Counter(each.best for each in found)

    def weight(each: Candidate) -> float:
        distance = 0 if difficulty is None else abs(each.difficulty - difficulty)
        return exp(-distance / _DIFFICULTY_SPREAD) / alike[each.best]

    while left:
        [chosen] = rng.choices(left, list(map(weight, left)))
        # Reading the card is slow, so only the one that is picked gets checked.
        if not _is_an_exception(chosen, rules):
            deal, goal = CardCodes.of(chosen.deal), StoredGoal.of(chosen.goal)
            return KeepQuestion(deal, RulesCode.of(rules), goal, chosen.difficulty)
        left.remove(chosen)
    return None


def set_keep_question(deal: Cards, rules: Rules, goal: Goal) -> KeepQuestion:
    """Asks about a given deal. The question is never rated, so its difficulty is not worked out."""
    return KeepQuestion(CardCodes.of(deal), RulesCode.of(rules), StoredGoal.of(goal), FIRST_RATING.value)


def _candidates(
    among: Sequence[Dilemma], rules: Rules, goal: Goal, rng: Random, difficulty: float | None
) -> list[Candidate]:
    wanted = min(_DILEMMAS_IN_A_MIX, len(among))
    patience = _TRIES if len(among) == 1 else _TRIES_IN_A_MIX
    in_turn = rng.sample(among, len(among))
    if difficulty is not None and difficulty >= _SURPRISE.easiest:
        in_turn.sort(key=lambda dilemma: dilemma not in _SURPRISING)
    batches = (
        list(islice(_clear_deals(dilemma, rules, goal, rng, patience), _CANDIDATES // wanted))
        for dilemma in in_turn
    )
    return [each for batch in islice(filter(None, batches), wanted) for each in batch]


def clear_keep_question(
    among: Sequence[Dilemma], rules: Rules, goal: Goal, rng: Random, difficulty: float | None = None
) -> KeepQuestion:
    """Asks what to keep from a deal that poses one of the dilemmas, and has one kind of keep well ahead.

    If these rules and this goal give no such deal, it asks under standard rules and for points instead.
    """
    try:
        return keep_question(among, rules, goal, rng, difficulty)
    except NoClearQuestion:
        dilemma = rng.choice(among)
        return keep_question([dilemma], rules_posing(dilemma, STANDARD), POINTS, rng)


def rules_posing(dilemma: Dilemma, rules: Rules) -> Rules:
    return rules if dilemma in dilemmas_for(rules) else rules.with_wild(Wild.JOKER)


def _clear_deals(
    dilemma: Dilemma, rules: Rules, goal: Goal, rng: Random, patience: int
) -> Iterator[Candidate]:
    """Yields random deals that pose the dilemma and have one kind of keep well ahead of the rest.

    It stops after `_TRIES` tries, or after `patience` tries if it has found none by then.
    """
    for tried in range(_TRIES):
        if tried == patience:
            return
        deal = likely_deal(dilemma, rng, rules.wild)
        if dilemma_of(deal, rules.wild) is dilemma and (found := clear_candidate(deal, rules, goal)):
            patience = _TRIES
            yield found


def clear_candidate(deal: Cards, rules: Rules, goal: Goal) -> Candidate | None:
    """Returns the deal with its best keep and a difficulty, or None if it is too close to ask about.

    It is too close unless the best keep leads every other kind of keep by `CLEAR_LEAD`.
    """
    if not (level := scale(rules, goal)):  # A scoring may pay for nothing that this deck can make.
        return None
    values = (keep_values(deal, rules, goal) / level).tolist()
    order = sorted(legal_keeps(deal, rules), key=values.__getitem__, reverse=True)
    kinds = ((keep_kind(keep_cards(deal, number), rules.wild), values[number]) for number in order)
    best, top = next(kinds)
    lead = top - next(value for kind, value in kinds if kind != best)
    if lead < CLEAR_LEAD:
        return None
    keep = keep_cards(deal, order[0])
    # The difficulty is a formula, not a measurement: surprises are harder, and so are close calls.
    slope = _PLAIN if set(keep) == set(core(deal, rules.wild)) else _SURPRISE
    return Candidate(deal, goal, keep, best, round(slope.easiest - slope.per_halving * log2(min(lead, 1))))


def _is_an_exception(candidate: Candidate, rules: Rules) -> bool:
    """Says whether the strategy card picks the wrong kind of keep here, so that the deal teaches no rule.

    It reads the short card for the table goal, and otherwise the full one. With no card ready, it says no.
    """
    if (cards := ready_cards(rules, candidate.goal)) is None:
        return False
    card = cards.short if isinstance(candidate.goal, TableGoal) else cards.full
    return keep_kind(card.read(candidate.deal).keeps[0], rules.wild) != candidate.best
