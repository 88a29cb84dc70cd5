"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from data.shipped.scorings import find_scoring
from engine.rules import RULE_SETS, Rules, Wild
from engine.scoring import Scoring


class RuleSet(StrEnum):
    STANDARD = "standard"
    JAPANESE = "japanese"
    CLASSIC = "classic"


AsJson = Annotated[bool, typer.Option("--json", help="One JSON object a line, for scripts.")]
RulesOption = Annotated[
    RuleSet, typer.Option("--rules", case_sensitive=False, help="How ties are settled and cards swapped.")
]
WildOption = Annotated[
    Wild | None,
    typer.Option("--wild", case_sensitive=False, help="Wild cards. Default: the scoring's, or none."),
]
ScoringOption = Annotated[
    str,
    typer.Option(
        "--scoring", metavar="NAME_OR_FILE", help="default, jacks-or-better, deuces-wild or a TOML file."
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="PATH_OR_URL",
        envvar="POKER_TRAINER_DATABASE",
        help="Where learners are stored. Default: your data folder.",
    ),
]


def chosen_game(rule_set: RuleSet, wild: Wild | None, scoring_name: str = "default") -> tuple[Rules, Scoring]:
    scoring = find_scoring(scoring_name)
    return RULE_SETS[rule_set].with_wild(wild or scoring.wild or Wild.NONE), scoring
