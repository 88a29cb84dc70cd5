"""Why one keep beats another, from the engine's numbers for this very deal."""

from itertools import pairwise

from engine.cards import HAND_SIZE
from engine.goals import PointsGoal
from engine.names import a_category, a_hand, sentence_case
from engine.odds import KeepOdds, category_worths
from engine.ranking import Category
from lessons.dilemmas import dilemma_of
from lessons.feedback import keeping
from lessons.figures import percent
from lessons.grading import Verdict, ranked_keeps
from lessons.patterns import P, keep_pattern

_NEW_CARDS = ("", "one card", "two cards", "three cards", "four cards", "five cards")
_AIMS = {
    P.STRAIGHT_FLUSH_DRAW: Category.STRAIGHT_FLUSH,
    P.FLUSH_DRAW: Category.FLUSH,
    P.OPEN_STRAIGHT: Category.STRAIGHT,
    P.GUTSHOT: Category.STRAIGHT,
    P.THREE_TO_STRAIGHT_FLUSH: Category.STRAIGHT,
    P.THREE_TO_FLUSH: Category.FLUSH,
    P.THREE_TO_STRAIGHT: Category.STRAIGHT,
}


def rivals(verdict: Verdict) -> tuple[KeepOdds, KeepOdds]:
    """The best keep and the one to set it against: the learner's, or else the most tempting."""
    if verdict.loss:
        return verdict.best, verdict.chosen
    wild = verdict.rules.wild
    own = keep_pattern(verdict.best.keep, wild)
    others = [
        (keep_pattern(each.keep, wild), each)
        for each in ranked_keeps(verdict.deal, verdict.rules, verdict.goal)
    ]
    others = [(pattern, each) for pattern, each in others if pattern != own]
    contenders = dilemma_of(verdict.deal, wild).contenders
    # Where the deal offers a draw that is not taken, the draw is the temptation.
    tempting = sorted(
        ((pattern, each) for pattern, each in others if pattern in contenders),
        key=lambda rival: own not in _AIMS and rival[0] not in _AIMS,
    )
    return verdict.best, (tempting or others)[0][1]


def explain(verdict: Verdict) -> str:
    better, worse = rivals(verdict)
    return " ".join(
        (_prospects(better, verdict), _prospects(worse, verdict), _difference(better, worse, verdict))
    )


def _reached(odds: KeepOdds) -> list[Category]:
    return [category for category in Category if odds.counts[category]]


def _or_better(category: Category, *keeps: KeepOdds) -> str:
    higher = any(max(_reached(each)) > category for each in keeps)
    return a_category(category) + " or better" * higher


def _how_often(odds: KeepOdds, category: Category) -> str:
    share = percent(odds.at_least(category))
    if len(odds.keep) == HAND_SIZE - 1:
        return f"with {sum(odds.counts[category:])} of the {odds.draws} cards left ({share})"
    return f"{share} of the time"


def _prospects(odds: KeepOdds, verdict: Verdict) -> str:
    if len(odds.keep) == HAND_SIZE:
        held = a_hand(verdict.deal, verdict.rules)
        if _reached(odds)[0] >= Category.STRAIGHT:
            return f"Standing pat makes sure of {held}."
        return f"Standing pat leaves you with {held} and no chance to improve."
    pattern = keep_pattern(odds.keep, verdict.rules.wild)
    subject = sentence_case(keeping(odds.keep)) + f" ({pattern})" * (pattern not in (P.NOTHING, P.LOW_CARD))
    draws = f" draws {_NEW_CARDS[HAND_SIZE - len(odds.keep)]} and" if odds.keep else ""
    floor, *above = _reached(odds)
    if not above:
        return f"{subject}{draws} stays {a_category(floor)} whatever comes."
    aim = next((category for category in above if category >= _AIMS.get(pattern, floor)), above[0])
    verb = "makes" if pattern in _AIMS or floor == Category.HIGH_CARD else "improves to"
    sentence = f"{subject}{draws} {verb} {_or_better(aim, odds)} {_how_often(odds, aim)}"
    if pattern == P.STRAIGHT_FLUSH_DRAW and odds.at_least(Category.STRAIGHT) > odds.at_least(aim):
        sentence += f", and at least a straight with {sum(odds.counts[Category.STRAIGHT :])}"
    return f"{sentence}."


def _difference(better: KeepOdds, worse: KeepOdds, verdict: Verdict) -> str:
    """Splits the gap exactly into "gets there more often" and "is worth more once there"; tells the largest."""
    if better.value == worse.value:
        return "For this goal the two come out exactly even."
    worths = [category_worths(verdict.deal, each, verdict.rules, verdict.goal) for each in (better, worse)]
    reached = sorted({*worths[0], *worths[1]})
    both = {
        c: (worths[0].get(c, worths[1].get(c, 0)), worths[1].get(c, worths[0].get(c, 0))) for c in reached
    }
    steps = {high: (sum(both[high]) - sum(both[low])) / 2 for low, high in pairwise(reached)}
    oftener = {c: (better.at_least(c) - worse.at_least(c)) * step for c, step in steps.items()}
    richer = {c: (better.chance(c) + worse.chance(c)) / 2 * (both[c][0] - both[c][1]) for c in reached}
    by_rank = max(richer, key=richer.__getitem__)
    if not oftener or richer[by_rank] > max(oftener.values()):
        return _worth_more(by_rank, both[by_rank], better, verdict)
    category = max(oftener, key=oftener.__getitem__)
    if steps[category] < 0:
        # Only under a scoring that pays a lower hand more.
        category = max(reached, key=lambda c: (better.chance(c) - worse.chance(c)) * sum(both[c]))
        ours, theirs = _told_apart(better.chance(category), worse.chance(category))
        return (
            f"This scoring pays well for {a_category(category)}: {keeping(better.keep)} ends there {ours} "
            f"of the time, against {theirs}."
        )
    return _gets_there(category, better, worse, verdict)


def _told_apart(first: float, second: float) -> tuple[str, str]:
    places = next((places for places in (1, 2, 3) if percent(first, places) != percent(second, places)), 4)
    return percent(first, places), percent(second, places)


def _gets_there(category: Category, better: KeepOdds, worse: KeepOdds, verdict: Verdict) -> str:
    ours, theirs = better.at_least(category), worse.at_least(category)
    name, other = keeping(better.keep), keeping(worse.keep)
    if ours == 1:
        return (
            f"What counts most is the sure thing: {name} never ends below {a_category(category)}, while "
            f"{other} does {percent(1 - theirs) + ' of the time' if theirs else 'every time'}."
        )
    target = _or_better(category, better, worse)
    big = isinstance(verdict.goal, PointsGoal) and category >= Category.STRAIGHT
    opening = "The big scores decide it" if big else "What counts most"
    if not theirs:
        return f"{opening}: only {name} can reach {target}."
    shares = _told_apart(ours, theirs)
    return f"{opening}: {name} ends with {target} more often, {shares[0]} against {shares[1]}."


def _worth_more(category: Category, worths: tuple[float, float], better: KeepOdds, verdict: Verdict) -> str:
    name = keeping(better.keep)
    if isinstance(verdict.goal, PointsGoal):
        return (
            f"Which cards make the hand matters in this scoring: after {name}, {a_category(category)} "
            f"scores {worths[0]:,.2f} on average, against {worths[1]:,.2f}."
        )
    ours, theirs = _told_apart(*worths)
    if category == Category.HIGH_CARD:
        return (
            f"High cards decide it: even with no pair, {name} wins about {ours} of showdowns, "
            f"against {theirs}."
        )
    return (
        f"Rank decides it: when the hand ends as {a_category(category)}, it is a stronger one after {name}, "
        f"and wins about {ours} of showdowns against {theirs}."
    )
