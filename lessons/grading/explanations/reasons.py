"""Why one keep beats another, from the engine's numbers for this very deal."""

from itertools import pairwise
from typing import NamedTuple

from engine.cards import HAND_SIZE
from engine.goals import PointsGoal
from engine.names import a_category, a_hand, sentence_case
from engine.odds import KeepOdds, category_worths
from engine.ranking import Category
from lessons.grading.dilemmas import dilemma_of
from lessons.grading.explanations.feedback import keeping
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.verdicts import Verdict, ranked_keeps
from lessons.wording.numbers import percent

_NEW_CARDS = ("", "one card", "two cards", "three cards", "four cards", "five cards")
# These say no more than the cards do.
_UNNAMED = (KeepKind.NOTHING, KeepKind.LOW_CARD, KeepKind.LOOSE_CARDS, KeepKind.WILD_ALONE)
# What each kind of draw is trying to make.
_AIMS = {
    KeepKind.STRAIGHT_FLUSH_DRAW: Category.STRAIGHT_FLUSH,
    KeepKind.FLUSH_DRAW: Category.FLUSH,
    KeepKind.OPEN_STRAIGHT: Category.STRAIGHT,
    KeepKind.GUTSHOT: Category.STRAIGHT,
    KeepKind.THREE_TO_STRAIGHT_FLUSH: Category.STRAIGHT,
    KeepKind.THREE_TO_FLUSH: Category.FLUSH,
    KeepKind.THREE_TO_STRAIGHT: Category.STRAIGHT,
}


def contrasted_keeps(verdict: Verdict) -> tuple[KeepOdds, KeepOdds]:
    """The best keep and the one to set it against: the learner's, or else the most tempting."""
    return verdict.best, verdict.chosen if verdict.loss else _most_tempting(verdict)


def _most_tempting(verdict: Verdict) -> KeepOdds:
    wild = verdict.rules.wild
    own_kind = keep_kind(verdict.best.keep, wild)
    keeps = ranked_keeps(verdict.deal, verdict.rules, verdict.goal)
    others = [each for each in keeps if keep_kind(each.keep, wild) != own_kind]
    contenders = dilemma_of(verdict.deal, wild).contenders
    tempting = [each for each in others if keep_kind(each.keep, wild) in contenders]
    # Where the deal offers a draw that is not taken, the draw is the temptation.
    draws = [] if own_kind in _AIMS else [each for each in tempting if keep_kind(each.keep, wild) in _AIMS]
    return (draws or tempting or others)[0]


def explain(verdict: Verdict) -> str:
    better, worse = contrasted_keeps(verdict)
    return " ".join(
        (_prospects(better, verdict), _prospects(worse, verdict), _difference(better, worse, verdict))
    )


def _reached(odds: KeepOdds) -> list[Category]:
    return [category for category in Category if odds.counts[category]]


def _or_better(category: Category, *keeps: KeepOdds) -> str:
    higher = any(max(_reached(each)) > category for each in keeps)
    return f"{a_category(category)} or better" if higher else a_category(category)


def _how_often(odds: KeepOdds, category: Category) -> str:
    share = percent(odds.at_least(category))
    if len(odds.keep) == HAND_SIZE - 1:
        return f"with {sum(odds.counts[category:])} of the {odds.draws} cards left ({share})"
    return f"{share} of the time"


def _aim(odds: KeepOdds, verdict: Verdict) -> Category | None:
    """What a keep is drawing to, if it can improve at all. A hand that scores nothing is no aim."""
    above = _reached(odds)[1:]
    if isinstance(verdict.goal, PointsGoal) and not verdict.goal.scoring.is_plain:
        worths = category_worths(verdict.deal, odds, verdict.rules, verdict.goal)
        above = [category for category in above if worths[category]] or above
    wanted = _AIMS.get(keep_kind(odds.keep, verdict.rules.wild), Category.HIGH_CARD)
    return next((category for category in above if category >= wanted), above[0] if above else None)


def _label(odds: KeepOdds, verdict: Verdict) -> str:
    wild, floor = verdict.rules.wild, _reached(odds)[0]
    kind = keep_kind(odds.keep, wild)
    if kind in _UNNAMED:
        return ""
    if kind in _AIMS and floor > Category.HIGH_CARD:
        return f" ({kind}, and at worst {a_category(floor)} with what is wild)"
    return f" ({kind}, counting what is wild)" if set(odds.keep) & set(wild.cards) else f" ({kind})"


def _names(verdict: Verdict) -> tuple[str, str]:
    """For the better keep and the worse."""
    return ("the best keep", "yours") if verdict.loss else ("your keep", "the other")


def _prospects(odds: KeepOdds, verdict: Verdict) -> str:
    floor, aim = _reached(odds)[0], _aim(odds, verdict)
    if len(odds.keep) == HAND_SIZE:
        held = a_hand(verdict.deal, verdict.rules)
        if floor >= Category.STRAIGHT:
            return f"Standing pat makes sure of {held}."
        return f"Standing pat leaves you with {held} and no chance to improve."
    kind = keep_kind(odds.keep, verdict.rules.wild)
    subject = sentence_case(keeping(odds.keep)) + _label(odds, verdict)
    draws = f" draws {_NEW_CARDS[HAND_SIZE - len(odds.keep)]} and" if odds.keep else ""
    if aim is None:
        return f"{subject}{draws} stays {a_category(floor)} whatever comes."
    verb = "makes" if kind in _AIMS or floor == Category.HIGH_CARD else "improves to"
    sentence = f"{subject}{draws} {verb} {_or_better(aim, odds)} {_how_often(odds, aim)}"
    if kind == KeepKind.STRAIGHT_FLUSH_DRAW and odds.at_least(Category.STRAIGHT) > odds.at_least(aim):
        sentence += f", and a straight or better with {sum(odds.counts[Category.STRAIGHT :])} of them"
    elif kind in _AIMS and len(odds.keep) == 3 and floor == Category.HIGH_CARD:
        sentence += f", and a pair or better {percent(odds.at_least(Category.ONE_PAIR))}"
    return f"{sentence}."


def _difference(better: KeepOdds, worse: KeepOdds, verdict: Verdict) -> str:
    """The gap is exactly "gets there more often" plus "is worth more once there". Tells the largest part."""
    if better.value == worse.value:
        return "For this goal the two come out exactly even."
    if better.value < worse.value:
        return "That grade stands as it was given, but today's figures put the two the other way round."
    worths = _worths(better, worse, verdict)
    # What it adds to reach each category from the one below.
    steps = {high: worths[high].mean - worths[low].mean for low, high in pairwise(worths)}
    oftener = {each: (better.at_least(each) - worse.at_least(each)) * step for each, step in steps.items()}
    richer = {
        each: (better.chance(each) + worse.chance(each)) / 2 * (worth.after_better - worth.after_worse)
        for each, worth in worths.items()
    }
    by_rank = max(richer, key=richer.__getitem__)
    if not oftener or richer[by_rank] > max(oftener.values()):
        return _worth_more(by_rank, worths[by_rank], verdict)
    category = max(oftener, key=oftener.__getitem__)
    if steps[category] > 0:
        target = next(each for each in _reached(better) if each >= category)
        return _gets_there(target, better, worse, verdict)
    # Here a lower hand is worth more than a higher one, as some scorings have it.
    category = max(worths, key=lambda each: (better.chance(each) - worse.chance(each)) * worths[each].mean)
    first, second = _told_apart(better.chance(category), worse.chance(category))
    name, _ = _names(verdict)
    return f"What counts most: {name} ends as {a_category(category)} more often, {first} against {second}."


class _Worth(NamedTuple):
    """What ending in one category is worth on average, after each of the two keeps."""

    after_better: float
    after_worse: float

    @property
    def mean(self) -> float:
        return (self.after_better + self.after_worse) / 2


def _worths(better: KeepOdds, worse: KeepOdds, verdict: Verdict) -> dict[Category, _Worth]:
    """Lowest category first. Where only one keep gets there, its worth stands for both."""
    ours = category_worths(verdict.deal, better, verdict.rules, verdict.goal)
    theirs = category_worths(verdict.deal, worse, verdict.rules, verdict.goal)
    ours, theirs = theirs | ours, ours | theirs
    return {each: _Worth(ours[each], theirs[each]) for each in sorted(ours)}


def _told_apart(first: float, second: float) -> tuple[str, str]:
    """Two percentages, with as many places as it takes to see that they differ."""
    places = next((places for places in (1, 2, 3) if percent(first, places) != percent(second, places)), 4)
    return percent(first, places), percent(second, places)


def _gets_there(category: Category, better: KeepOdds, worse: KeepOdds, verdict: Verdict) -> str:
    ours, theirs = better.at_least(category), worse.at_least(category)
    points, (name, other) = isinstance(verdict.goal, PointsGoal), _names(verdict)
    target = _or_better(category, better, worse)
    if ours == 1:
        short = f"falls short {percent(1 - theirs)} of the time" if theirs else "never gets there"
        return f"The sure thing counts most: {name} always ends with {target}, and {other} {short}."
    if theirs and category == _aim(better, verdict) == _aim(worse, verdict):
        if points:
            return (
                f"Getting there more often is the main difference: {better.value:,.3f} points on average, "
                f"against {worse.value:,.3f}."
            )
        first, second = _told_apart(better.value, worse.value)
        return (
            f"Getting there more often is the main difference: about {first} of showdowns won, "
            f"against {second}."
        )
    opening = "The big scores decide it" if points and category >= Category.STRAIGHT else "What counts most"
    if not theirs:
        return f"{opening}: only {name} can reach {target}."
    first, second = _told_apart(ours, theirs)
    return f"{opening}: {name} ends with {target} more often, {first} against {second}."


def _worth_more(category: Category, worth: _Worth, verdict: Verdict) -> str:
    name, other = _names(verdict)
    if isinstance(verdict.goal, PointsGoal):
        return (
            f"This scoring pays {a_category(category)} only if it has the right cards: that averages "
            f"{worth.after_better:,.2f} points after {name}, and {worth.after_worse:,.2f} after {other}."
        )
    first, second = _told_apart(*worth)
    ending = "with no pair" if category == Category.HIGH_CARD else f"as {a_category(category)}"
    return (
        f"The ranks decide it: when the hand ends {ending}, {name} wins about {first} of showdowns, and "
        f"{other} {second}."
    )
