from dataclasses import replace

from engine.cards.card import Cards
from engine.cards.names import sentence_case
from engine.strategy.card import StrategyCard
from engine.strategy.words import line_name
from lessons.grading.card.report import Difference, differences
from lessons.wording.numbers import deals_in, plural
from trainer.felt.inputs import link
from trainer.felt.nodes import Node, Scene, actions, el, note
from trainer.parts.card_lines import card_of, kept_of
from trainer.parts.strategy_address import CardChoice

COMPARISON = "Where the two goals differ"


def comparison(choice: CardChoice) -> Scene:
    """Shows the commonest deals on which the strategy cards for winning and for points disagree."""
    for_points, for_winning = (card_of(replace(choice, for_points=each)) for each in (True, False))
    chance, found = differences(for_points, for_winning, choice.rules, choice.points, choice.people)

    def row(each: Difference) -> Node:
        both = (
            _side("Against people", for_winning, each.deal, each.for_winning),
            _side("For points", for_points, each.deal, each.for_points),
        )
        return el(".panel", el(".sides", both), note(sentence_case(deals_in(each.chance))))

    against = f"playing against {plural(choice.people.opponents, 'opponent')}"
    words = f"The cards for {against} and for {choice.points.scoring.name} "
    words += (
        f"really disagree on {deals_in(chance)}. These are the commonest."
        if found
        else "never really disagree."
    )
    back = link("Back to the card", "strategy", ".action", query=replace(choice, compared=False).query)
    felt = el(".felt", el("h1", COMPARISON), el("p", words), actions(back))
    deals = el(".halves", map(row, found))
    return Scene(el(".stack", felt, deals), announce=COMPARISON)


def _side(title: str, card: StrategyCard, deal: Cards, keep: Cards) -> Node:
    line = line_name(card, card.read(deal).place)
    return el(".stack", el("b", title), kept_of(deal, keep), el("span.note", line))
