from random import Random
from typing import NamedTuple

from engine.cards.card import HAND_SIZE, without
from engine.cards.names import a_category
from engine.cards.ranking import Category
from engine.strategy.words import COUNTS
from lessons.modes.course.chances import TRIES, Chance
from lessons.modes.course.reading import Example
from lessons.questions.counting import UNSEEN, outs_of
from lessons.stored.course import TryDraws
from lessons.wording.numbers import percent
from trainer.felt.cards import minis, tally_marks
from trainer.felt.inputs import button
from trainer.felt.nodes import Child, Node, details, el, note, table
from trainer.parts.odds_tables import lit_deck


class Tries(NamedTuple):
    """How many times the learner has run the trial draws, and a seed that repeats them after a reload."""

    times: int
    seed: str


def chance_panel(shown: Example, tries: Tries | None) -> Node:
    """Draws a keep's chance of making a hand, and how it is counted. `tries` adds trial draws to run."""
    [[deal, keep]] = shown.hands
    chance = Chance(deal, keep, Category[shown.words[0].upper()])
    aim = a_category(chance.least) + (" or better" if len(chance.ways) > 1 else "")
    cards = minis(deal, faded=without(deal, keep))
    return el(
        ".stack.example",
        el("p", cards, f" makes {aim} ", el("b", percent(chance.share)), " of the time."),
        details("How that is counted", el(".stack.example", _counted(chance))),
        _tried(chance, tries) if tries else None,
    )


def _counted(chance: Chance) -> list[Child]:
    drawn, hits, draws = HAND_SIZE - len(chance.keep), sum(chance.ways.values()), chance.odds.draws
    result = el(
        "p", f"{hits:,} out of {draws:,} is {percent(chance.share)}. Every draw is as likely as any other."
    )
    if drawn == 1:
        return [lit_deck(chance.deal, outs_of(chance.keep)), result]
    rows = [[category.label, f"{ways:,}"] for category, ways in chance.ways.items()]
    lead = f"From {UNSEEN} unseen cards, {COUNTS[drawn]} can be drawn in {draws:,} ways. These ones help:"
    return [el("p", lead), table(("It makes", "Ways"), rows), result]


def _tried(chance: Chance, tries: Tries) -> list[Child]:
    label = f"Draw {TRIES:,} times" + (" again" if tries.times else "")
    action = el(".row", button(label, TryDraws(), "D", soft=True))
    if not tries.times:
        return [action]
    hits, last_hit = chance.tried(Random(f"{tries.seed}:{tries.times}"))
    words = f"The odds say {chance.share * TRIES:,.0f} on average. The rest is luck."
    return [
        tally_marks(hits),
        el("p", el("b", f"{sum(hits):,} of {TRIES:,} draws hit. "), words, role="status"),
        note("The last that did: ", minis(last_hit)) if last_hit else None,
        action,
    ]
