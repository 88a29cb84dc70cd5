from typing import Annotated, Literal

import typer

from data.shipped.scorings import find_scoring
from engine.cards.rules import RULE_SETS, Rules, Wild
from engine.odds.goals import Goal, PointsGoal, TableGoal, WinGoal
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.scoring import Scoring

GoalOption = Annotated[
    Literal["points", "table", "win"],
    typer.Option(
        "--goal",
        case_sensitive=False,
        help="Points (exact), pots won from players who paid to draw, or the chance at a showdown.",
    ),
]
OpponentsOption = Annotated[
    int, typer.Option("--opponents", help=f"For --goal table or win: 1 to {MAX_OPPONENTS}.")
]
AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a line, for scripts.")]
RulesOption = Annotated[
    Literal["standard", "japanese", "classic"],
    typer.Option("--rules", case_sensitive=False, help="How ties are settled and cards swapped."),
]
WildOption = Annotated[
    Wild | None,
    typer.Option("--wild", case_sensitive=False, help="Wild cards. Default: the scoring's, or none."),
]
ScoringOption = Annotated[
    str,
    typer.Option(
        "--scoring",
        metavar="NAME_OR_FILE",
        help="default, jacks-or-better, double-double-bonus, deuces-wild or a TOML file.",
    ),
]
_DATABASE_HELP = "Where learners are stored. Default: POKER_TRAINER_DATABASE, or else your data folder."
DatabaseOption = Annotated[str | None, typer.Option("--database", metavar="PATH_OR_URL", help=_DATABASE_HELP)]


def chosen_game(rule_set: str, wild: Wild | None, scoring_name: str = "default") -> tuple[Rules, Scoring]:
    scoring = find_scoring(scoring_name, wild or Wild.NONE)
    return RULE_SETS[rule_set].with_wild(wild or scoring.wild or Wild.NONE), scoring


def chosen_goal(name: str, opponents: int, scoring: Scoring) -> Goal:
    to_win = WinGoal(opponents)  # A bad number is refused whatever the goal.
    if name == "win":
        return to_win
    if name == "table":
        return TableGoal(opponents)
    if to_win != WinGoal():
        typer.echo("The goal is points, so --opponents changes nothing. Add --goal table.", err=True)
    return PointsGoal(scoring)
