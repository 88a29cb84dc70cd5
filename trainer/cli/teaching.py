"""The commands that teach the draw: strategy and judge."""

from typing import Annotated

import typer

from engine.cards.card import Cards, symbols
from engine.cards.notation import parse_cards, parse_hand
from engine.cards.rules import Rules
from engine.errors import Unreadable
from engine.strategy.card import StrategyCard
from engine.strategy.search import find_card
from engine.strategy.words import HOW_TO_READ, group_heading, line_choice, line_draw, line_name
from lessons.grading.card.report import report
from lessons.grading.card.shelf import cards_for
from lessons.grading.explanations.citing import card_keep, citation
from lessons.grading.explanations.feedback import cost_line, rule_line, slip_of, verdict_in_words, why_line
from lessons.grading.verdicts import Verdict, grade_keep
from lessons.wording.goals import goal_text, keeping
from lessons.wording.numbers import deals_in, share_kept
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
from trainer.cli.output import answer_each, codes, emit, grade_keys, print_table


def strategy(
    most_lines: Annotated[
        int | None,
        typer.Option(
            "--lines", metavar="N", help='At most N lines, with "otherwise". Default: the full card.'
        ),
    ] = None,
    goal_name: GoalOption = "points",
    opponents: OpponentsOption = 1,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    scoring_name: ScoringOption = "default",
    as_json: AsJson = False,
) -> None:
    """Print a strategy card.

    Take the first line that your deal can make.

    Example: poker-trainer strategy --goal table --opponents 3 --lines 8
    """
    rules, scoring = chosen_game(rule_set, wild, scoring_name)
    goal = chosen_goal(goal_name, opponents, scoring)
    card = cards_for(rules, goal).full if most_lines is None else find_card(rules, goal, most_lines)
    priced, exact = report(card, rules, goal), goal_name == "points"
    texts = [_line_text(card, place, about.has_choice) for place, about in enumerate(priced.lines)]
    if as_json:
        lines = [
            {"text": text, "wilds": line.held, "chance": about.chance}
            for text, line, about in zip(texts, card.lines, priced.lines, strict=True)
        ]
        worth = {"value": priced.value, "perfect": priced.perfect, "right": priced.right}
        emit({"lines": lines, **worth, "exact": exact})
        return
    terms = f"{rules.label}; {scoring.name}" if exact else rules.label
    rows = [
        (str(place + 1), text, deals_in(about.chance))
        for place, (text, about) in enumerate(zip(texts, priced.lines, strict=True))
    ]
    print_table(f"To {goal_text(goal)} ({terms}). {HOW_TO_READ}", ("Line", "Keep", "How often"), rows, left=2)
    print(priced.notes)
    print(f"These lines are worth {share_kept(priced.kept)} of perfect play{'' if exact else ' (estimate)'}.")


def _line_text(card: StrategyCard, place: int, has_choice: bool) -> str:
    line = card.lines[place]
    text = f"{line_name(card, place)}: {line_draw(card, place)}."
    if heading := group_heading(line.held, card.wild):
        text = f"{heading}. {text}"
    return f"{text} {line_choice(line)}".strip() if has_choice else text


def judge(
    case: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="DEAL / KEEP", help="Five cards, a slash, and those kept. Or one case a line on input."
        ),
    ] = None,
    goal_name: GoalOption = "points",
    opponents: OpponentsOption = 1,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    scoring_name: ScoringOption = "default",
    as_json: AsJson = False,
) -> None:
    """Grade a keep, and say why, as the app does.

    Example: poker-trainer judge "8h 8d Ts Ac 2d / 8h 8d Ac"
    """
    rules, scoring = chosen_game(rule_set, wild, scoring_name)
    goal = chosen_goal(goal_name, opponents, scoring)

    def answer(text: str) -> None:
        deal, keep = _deal_and_keep(text, rules)
        full_card = cards_for(rules, goal).full  # First, since the grade allows for the card.
        verdict = grade_keep(deal, keep, rules, goal)
        if as_json:
            emit(_verdict_data(verdict, full_card))
            return
        print(f"{symbols(deal)}, {keeping(keep)}. Goal: {goal_text(goal)}.")
        for words in (verdict_in_words(verdict), why_line(verdict), citation(verdict), cost_line(verdict)):
            print(f"  {words}")

    answer_each(case, as_json, answer)


def _deal_and_keep(text: str, rules: Rules) -> tuple[Cards, Cards]:
    dealt, *kept = text.split("/")
    if len(kept) != 1:
        raise Unreadable('Write the deal, one slash, and the cards that you keep: "8h 8d Ts Ac 2d / 8h 8d".')
    deal, keep = parse_hand(dealt, rules), parse_cards(kept[0]) if kept[0].strip() else ()
    rules.check_keep(deal, keep)
    return deal, keep


def _verdict_data(verdict: Verdict, full_card: StrategyCard) -> dict[str, object]:
    slip, advised = slip_of(verdict), card_keep(full_card, verdict.deal, verdict.rules, verdict.goal)
    return {
        **grade_keys(verdict.grade),
        "loss": verdict.loss,
        "best": codes(verdict.best.keep),
        "slip": slip.key if slip else None,
        "title": slip.title if slip else None,
        "rule": rule_line(verdict),
        "why": why_line(verdict),
        "card_keep": codes(advised.odds.keep),
        "line": advised.place + 1,
    }
