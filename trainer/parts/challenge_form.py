"""The form that makes a challenge, for a friend or for a class."""

import secrets
from typing import Literal

from engine.cards.notation import parse_hands
from engine.odds.goals import PointsGoal
from lessons.grading.dilemmas import WILD_CARD
from lessons.modes.challenges import new_challenge, word_for, word_from_name
from lessons.stored.challenges import (
    ANY_DEAL,
    FOR_POINTS,
    LONGEST_WORD,
    THEMES,
    TRICKY,
    Challenge,
    ChallengeMode,
)
from lessons.stored.events import Event
from lessons.stored.practice import LENGTHS
from lessons.stored.settings import Settings
from lessons.wording.goals import GOAL_NAMES
from trainer.felt.inputs import button, chips, dropdown, entry, lines_entry
from trainer.felt.nodes import Node, details, el, note

_MODES = {"practice": "Swap and score", "quiz": "Keeps only, no draw"}


class MakeChallenge(Event, tag="make"):
    mode: ChallengeMode = "practice"
    length: int = LENGTHS[0]
    deals: str = ANY_DEAL
    goal: Literal["table", "points"] = "table"
    word: str = ""
    hands: str = ""

    def challenge(self, settings: Settings) -> Challenge:
        """Makes the challenge that the form describes, under its maker's rules and scoring."""
        rules = settings.rules.value
        return new_challenge(
            word_from_name(self.word) or word_for(secrets.token_hex()),
            self.mode,
            length=self.length,
            theme=self.deals,
            opponents=[FOR_POINTS if self.goal == PointsGoal.name else 1],
            rules=rules,
            scoring=settings.scoring.value,
            hands=parse_hands(self.hands, rules),
        )


def challenge_form(settings: Settings, action: str) -> Node:
    rules = settings.rules.value
    themes = {key: title for key, title in THEMES.items() if key != WILD_CARD.key or rules.wild.cards}
    typed = lines_entry(
        "hands", "One hand a line. They take the place of the deals above.", "Ks Kd 9c 5h 3d\n5h 6h 7h 8h Kd"
    )
    return el(
        ".stack.making",
        el(
            ".row",
            dropdown("deals", "Deals", themes, TRICKY),
            chips("length", "Hands", {each: str(each) for each in LENGTHS}, LENGTHS[0]),
        ),
        el(
            ".row",
            chips("mode", "Game", _MODES, "practice"),
            chips("goal", "Goal", GOAL_NAMES, settings.goal.name),
        ),
        details("Type your own hands", typed),
        el(
            ".fields",
            entry("word", "A name for it, if you like", maxlength=LONGEST_WORD, placeholder="friday-club"),
            button(action, MakeChallenge(), style=".primary"),
        ),
        note(f"Everyone plays it under your settings: {rules.label}, {settings.scoring.name}."),
    )
