"""Deals to a keep a thousand times, and shows the results beside the exact odds."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from statistics import fmean

from engine.cards.card import HAND_SIZE, PLAIN_DECK, Cards, without
from engine.cards.names import a_category
from engine.cards.ranking import Category, made
from engine.cards.rules import STANDARD, Wild
from engine.odds.goals import POINTS, Goal, PointsGoal
from engine.odds.keep_odds import KeepOdds
from lessons.grading.verdicts import odds_of
from lessons.modes.course.chances import TRIES, drawn_many_times
from lessons.questions.counting import outs_of
from trainer.felt.cards import sorted_minis, tally_marks
from trainer.felt.nodes import Child, Node, el, note, table


def outs_trial(keep: Cards, rng: Random) -> Node:
    """Draws one card to a four-card keep 1,000 times, and shows how often it hit, beside the exact odds.

    The card that was thrown away is taken to be one that would not have helped.
    """
    deal = (*keep, without(PLAIN_DECK, (*keep, *outs_of(keep)))[0])
    endings = [made(final).category for final in drawn_many_times(deal, keep, Wild.NONE, rng)]
    return el(".trial", _dots(deal, odds_of(keep, deal, STANDARD, POINTS), endings, Wild.NONE))


def trial(deal: Cards, keeps: Sequence[KeepOdds], wild: Wild, goal: Goal, rng: Random) -> Node:
    """Plays out each keep's draw 1,000 times, and shows a table of the final hands beside the exact odds.

    The first keep that draws any card also gets a dot for each try, lit if it hit.
    """
    finals = [drawn_many_times(deal, each.keep, wild, rng) for each in keeps]
    endings = [[made(final, wild).category for final in hands] for hands in finals]
    counts = list(map(Counter, endings))

    def cell(happened: str, expected: str) -> Child:
        return [el("b", happened), el("span.note", f" ({expected})")]

    def row(category: Category) -> list[Child]:
        cells = (
            cell(f"{count[category]:,}", f"{TRIES * each.chance(category):,.0f}")
            for each, count in zip(keeps, counts, strict=True)
        )
        return [category.label, *cells]

    rows = [row(category) for category in reversed(Category) if any(count[category] for count in counts)]
    if isinstance(goal, PointsGoal):
        means = (fmean(goal.scoring.points(final, wild) for final in hands) for hands in finals)
        cells = (cell(f"{mean:.2f}", f"{each.value:.2f}") for each, mean in zip(keeps, means, strict=True))
        rows.append([el("b", "Points, on average"), *cells])
    drawing = next(place for place, each in enumerate(keeps) if len(each.keep) < HAND_SIZE)
    numbers = [
        table(("Ends as", *(sorted_minis(each.keep) for each in keeps)), rows),
        note("In brackets is what the exact odds expect. Hands that never came are left out."),
    ]
    return el(".halves.trial", _dots(deal, keeps[drawing], endings[drawing], wild), el(".panel", numbers))


def _dots(deal: Cards, odds: KeepOdds, endings: Sequence[Category], wild: Wild) -> Node:
    outs, held = outs_of(odds.keep), made(deal, wild).category
    better = (each for each in Category if each > held and odds.counts[each])
    aim = made((*odds.keep, outs[0]), wild).category if outs else next(better, held)
    hits = [ending >= aim for ending in endings]
    name = a_category(aim) + (" or better" if any(odds.counts[aim + 1 :]) else "")
    times = el("b", f"{name} {sum(hits):,} times in {TRIES:,}")
    return el(
        ".panel",
        el("p", "Keeping ", sorted_minis(odds.keep), " made ", times, "."),
        tally_marks(hits),
        note(f"The odds say {TRIES * odds.at_least(aim):,.0f} on average. The rest is luck."),
    )
