"""The commands that answer questions about cards: rank, compare, odds and par."""

from typing import Annotated

import typer

from engine.cards.card import symbols
from engine.cards.names import short_name, showdown_call
from engine.cards.notation import parse_hand, parse_hands
from engine.cards.ranking import categories, made
from engine.cards.rules import Rules
from engine.cards.showdown import showdown
from engine.odds import goals
from engine.odds.keep_odds import KeepOdds
from engine.odds.keep_odds import odds as keep_odds
from lessons.wording.goals import goal_text, worth_heading, worth_text
from lessons.wording.numbers import percent
from trainer.cli.options import (
    AsJson,
    GoalOption,
    OpponentsOption,
    RulesOption,
    ScoringOption,
    WildOption,
    chosen_game,
    chosen_goal,
)
from trainer.cli.output import answer_each, codes, emit, print_table, printable

Hand = Annotated[
    list[str] | None,
    typer.Argument(metavar="HAND", help="Five cards. Without it: one hand a line on standard input."),
]


def rank(
    hand: Hand = None,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    as_json: AsJson = False,
) -> None:
    """Name a hand.

    Example: poker-trainer rank "As Kd 10h Qc Js"
    """
    rules, _ = chosen_game(rule_set, wild)

    def answer(text: str) -> None:
        cards = parse_hand(text, rules)
        name = short_name(cards, rules)
        if as_json:
            emit({"cards": codes(cards), "category": made(cards, rules.wild).category.key, "name": name})
        else:
            print(f"{symbols(cards)}  {name}")

    answer_each(hand, as_json, answer)


def compare(
    hands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="HANDS", help="Two to eight hands with | between. Or one case a line on input."
        ),
    ] = None,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    as_json: AsJson = False,
) -> None:
    """Say which hand wins, and why.

    Example: poker-trainer compare "As Ad 9c 5h 3d | Ah Ac 8d 7s 2c"
    """
    rules, _ = chosen_game(rule_set, wild)

    def answer(text: str) -> None:
        shown = parse_hands(text, rules)
        result = showdown(shown, rules)
        if as_json:
            emit({"winners": list(result.winners), "reason": result.reason})
            return
        rows = [(str(seat), symbols(hand), showdown_call(hand, rules)) for seat, hand in enumerate(shown, 1)]
        print_table(f"{result.headline}. {result.reason}", ("Hand", "Cards", "Call"), rows, left=3)

    answer_each(hands, as_json, answer)


def odds(
    hand: Hand = None,
    goal_name: GoalOption = "points",
    opponents: OpponentsOption = 1,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    scoring_name: ScoringOption = "default",
    as_json: AsJson = False,
) -> None:
    """List every legal keep of a deal, best first.

    Example: poker-trainer odds "Ah Kd 9s 5c 3d" --goal table
    """
    rules, scoring = chosen_game(rule_set, wild, scoring_name)
    goal = chosen_goal(goal_name, opponents, scoring)
    exact = goal_name == "points"

    def answer(text: str) -> None:
        deal = parse_hand(text, rules)
        keeps = keep_odds(deal, rules, goal)
        if as_json:
            about = {"cards": codes(deal), "goal": goal.name, "exact": exact}
            emit(about | {"keeps": [_keep_data(each, rules) for each in keeps]})
            return
        title = f"{symbols(deal)}: {short_name(deal, rules)}. {rules.label}. Goal: {goal_text(goal)}."
        headings = "Keep", "Draws", "Improves", worth_heading(goal)
        print_table(title, headings, [_keep_row(each, goal) for each in keeps])

    answer_each(hand, as_json, answer)


def _keep_row(each: KeepOdds, goal: goals.Goal) -> tuple[str, ...]:
    keep = symbols(each.keep) or "nothing"
    return keep, f"{each.draws:,}", percent(each.improve), worth_text(each.value, goal)


def _keep_data(each: KeepOdds, rules: Rules) -> dict[str, object]:
    return {
        "keep": codes(each.keep),
        "draws": each.draws,
        "counts": {category.key: each.counts[category] for category in categories(rules.wild)},
        "improve": each.improve,
        "value": each.value,
    }


def par(
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    scoring_name: ScoringOption = "default",
    as_json: AsJson = False,
) -> None:
    """The mean score of a hand under perfect play, over every deal.

    Example: poker-trainer par --scoring jacks-or-better
    """
    rules, scoring = chosen_game(rule_set, wild, scoring_name)
    expected = goals.par(rules, goals.PointsGoal(scoring))
    if as_json:
        emit({"expected": expected, "scoring": scoring.name, "rules": rules.name, "wild": rules.wild})
    else:
        terms = f"{scoring.name}; {rules.label}"
        print(printable(f"Perfect play averages {expected:.8f} points a hand ({terms})."))
