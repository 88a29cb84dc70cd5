"""What the strategy card says about a graded deal."""

from typing import NamedTuple

from engine.cards.card import Cards
from engine.cards.rules import Rules
from engine.odds.goals import Goal, opponents_in
from engine.odds.keep_odds import KeepOdds
from engine.strategy.card import StrategyCard
from engine.strategy.words import line_name
from lessons.grading.card.shelf import ready_cards
from lessons.grading.explanations.feedback import keep_to_learn
from lessons.grading.grades import grade_loss, scale
from lessons.grading.verdicts import Verdict, odds_of
from lessons.wording.goals import keeping


class CardKeep(NamedTuple):
    """The line of a strategy card that plays a deal, and the odds of the best keep that it advises."""

    place: int
    odds: KeepOdds
    alike: list[Cards]
    """The keeps that the line advises, which differ only in their suits."""


class Citation(NamedTuple):
    """A line of a strategy card as feedback quotes it. `place` is its index on the short or `full` card."""

    goal: Goal
    full: bool
    place: int
    words: str
    """The text that is shown after `source`."""

    @property
    def source(self) -> str:
        return line_label(self.full, self.place, opponents_in(self.goal))

    def __str__(self) -> str:
        return f"{self.source}: {self.words}"


def line_label(full: bool, place: int, opponents: int = 1) -> str:
    """Names a line of a card: "Strategy card, line 3"."""
    table = f" for {opponents} opponents" if opponents > 1 else ""
    return f"{'Full strategy' if full else 'Strategy'} card{table}, line {place + 1}"


def card_keep(card: StrategyCard, deal: Cards, rules: Rules, goal: Goal) -> CardKeep:
    place, keeps = card.read(deal)
    best = max((odds_of(keep, deal, rules, goal) for keep in keeps), key=lambda each: each.value)
    return CardKeep(place, best, keeps)


def citation(verdict: Verdict) -> Citation | None:
    """Quotes the line of a strategy card that gives the keep to learn, trying the short card first.

    Failing that, it quotes a line whose keep is just as good, or says that the deal is an exception. Returns
    None if the game's cards are not ready.
    """
    cards = ready_cards(verdict.rules, verdict.goal)
    if cards is None:
        return None
    meant = keep_to_learn(verdict)
    said = [card_keep(card, verdict.deal, verdict.rules, verdict.goal) for card in cards]
    for full, card, (place, _, keeps) in zip((False, True), cards, said, strict=True):
        if meant.keep in keeps:
            return Citation(verdict.goal, full, place, f"{line_name(card, place)}.")
    for full, card, (place, odds, _) in zip((False, True), cards, said, strict=True):
        if grade_loss(verdict.best.value - odds.value, scale(verdict.rules, verdict.goal)).right:
            words = f"{line_name(card, place)}. That means {keeping(odds.keep)}, which is just as good."
            return Citation(verdict.goal, full, place, words)
    place, odds, _ = said[-1]
    words = f"This deal is an exception. The line would mean {keeping(odds.keep)}."
    return Citation(verdict.goal, True, place, words)
